from typing import ClassVar

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.model.records import Amount


class ToyCharacter(Character, frozen=True, kw_only=True, tag="toy"):
    ruleset: ClassVar[str] = "toy"
    pluck: Amount = 3

    @property
    def kind_name(self):
        return "Toy"

    @property
    def is_player_character(self):
        return True

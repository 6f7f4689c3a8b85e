"""The picker, for the characters who have Rustbelt Abilities."""

from collections.abc import Iterable

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.root import Campaign, Cast
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.cast import can_roll, rustbelt_cast, rustbelt_character
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.picker import Picker


def _able(campaign: Campaign) -> Iterable[RustbeltCharacter]:
    return filter(can_roll, campaign.characters)


class CharacterChoice(Picker):
    changed = Signal()
    """Another is chosen, or the chosen one has been edited."""

    def __init__(self, desk: Desk, characters: Part[Cast], name: str) -> None:
        self.character: RustbeltCharacter | None = None
        super().__init__(desk, name, _able)
        characters.watch(self, lambda _: self.pick(self.chosen))
        self.activated.connect(lambda: self.pick(self.chosen))

    def choose(self, value: str | None) -> None:
        """With no such character, it is the first in the scene, or else in the cast."""
        campaign = self._desk.document.shown
        if not can_roll(rustbelt_character(campaign, value)):
            value = next((each.id for each in rustbelt_cast(campaign) if not each.archived), None)
        super().choose(value)

    def pick(self, character_id: str | None) -> None:
        self.choose(character_id)
        character = rustbelt_character(self._desk.document.shown, self.chosen)
        if character is not self.character:
            self.character = character
            self.changed.emit()

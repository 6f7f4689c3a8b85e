"""Who rolls, with which Ability, and what they call on."""

from collections.abc import Collection
from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.performance import Pool, abilities_of, aids_of, pool_of
from ui.games.rustbelt.pickers.ability_tiles import AbilityTiles
from ui.games.rustbelt.pickers.character_choice import CharacterChoice
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.layouts import column
from ui.widgets.tick_list import TickList

MOST_OFFERED = 100


class PoolPicker(QWidget):
    changed = Signal()
    """The pool is different, whether by the user's picking or by an edit to the character."""

    def __init__(self, desk: Desk, characters: Part[Cast], role: str) -> None:
        super().__init__()
        self.who, self.ability = CharacterChoice(desk, characters, role), AbilityTiles()
        self.aids = TickList()
        self.body = column(self.who, self.ability, self.aids, spacing=4)
        self.setLayout(self.body)
        self._show_character()
        self.who.changed.connect(self._show_character)
        self.ability.activated.connect(self.changed)
        self.aids.changed.connect(self.changed)

    @property
    def character(self) -> RustbeltCharacter | None:
        return self.who.character

    @property
    def pool(self) -> Pool | None:
        who = self.character
        return pool_of(who, self.ability.chosen, self.aids.ticked) if who else None

    def pick(
        self,
        character_id: str | None = None,
        ability: str | None = None,
        aids: Collection[str] | None = None,
    ) -> None:
        """Whatever is left out stays as it is."""
        if character_id:
            self.who.pick(character_id)
        if ability:
            self.ability.choose(ability)
        if aids is not None:
            self.aids.tick(aids)
        self.changed.emit()

    def _show_character(self) -> None:
        who = self.character
        abilities = dict(islice(abilities_of(who).items(), MOST_OFFERED)) if who else {}
        self.ability.offer(abilities)
        self.aids.offer(
            [
                (aid.id, aid.name, aid.worth)
                for aid in islice(aids_of(who) if who else (), MOST_OFFERED)
            ]
        )
        self.changed.emit()

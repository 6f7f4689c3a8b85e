"""A drop-down list of the characters who have Rustbelt Abilities."""

from itertools import compress, count
from operator import is_not
from typing import Any

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.model.records import find
from ui.state.part import Part
from ui.widgets.inputs import ChoiceInput


class CharacterChoice(ChoiceInput):
    changed = Signal()
    """Another is chosen, or the chosen one has been edited."""

    def __init__(self, characters: Part[Cast], name: str, nobody: str = "") -> None:
        """With `nobody`, that is the text of a last choice, which is no character."""
        super().__init__(name)
        self.character: RustbeltCharacter | None = None
        self._cast: tuple[Any, ...] = ()
        self._nobody = [(None, nobody)] if nobody else []
        characters.watch(self, self._follow)
        self.activated.connect(self._look_up)

    def pick(self, character_id: str | None) -> None:
        self.choose(character_id)
        self._look_up()

    def _follow(self, cast: tuple[Any, ...]) -> None:
        """The tray is in view beside the form, so an edit must not cost a whole new list."""
        old, self._cast = self._cast, cast
        edits = [(old[at], cast[at]) for at in compress(count(), map(is_not, old, cast))]
        if (
            not cast
            or len(old) != len(cast)
            or any(was.id != now.id or can_roll(was) != can_roll(now) for was, now in edits)
        ):
            self.offer([*((each.id, each.title) for each in cast if can_roll(each)), *self._nobody])
        else:
            for was, now in edits:
                if was.name != now.name and can_roll(now):
                    self.rename(now.id, now.title)
        self._look_up()

    def _look_up(self) -> None:
        character = find(self._cast, self.chosen)
        if character is not self.character:
            self.character = character
            self.changed.emit()

"""Who makes a check, against what target, and how hard it is."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS, HIGHEST_RATING
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.degrees import DIFFICULTIES, SIDES, Difficulty
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.hundred_lite.checks import Check, roll_check
from rustbelt_desktop.model.records import find
from ui.state.desk import Desk
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import show_if
from ui.widgets.layouts import Flow, captioned, holding, row

USUAL_TARGET = 50


def check_dice(check: Check) -> list[Die]:
    """If the swapped reading counts, it stands beside the face that was rolled."""
    as_rolled = [Die(check.face, SIDES, dropped=True)] if check.roll != check.face else []
    return [*as_rolled, Die(check.roll, SIDES, marked=True)]


class CheckPicker(QWidget):
    """An NPC of this game offers its attributes. For anyone else the target is typed."""

    changed = Signal()

    def __init__(self, desk: Desk, role: str) -> None:
        super().__init__()
        self._desk = desk
        self._cast: tuple[Any, ...] | None = None
        self.character: Character | None = None
        self.who = ChoiceInput(role)
        self._attribute = ChoiceInput("Attribute")
        self.target = NumberInput("Target", 0, HIGHEST_RATING, USUAL_TARGET, suffix="%")
        self.difficulty = ChoiceInput("Difficulty", ((key, key.title()) for key in DIFFICULTIES))
        self.difficulty.choose("normal")
        who = captioned(role, row((self.who, 1), self._attribute, spacing=4))
        how = row(captioned("Target", self.target), (captioned("Difficulty", self.difficulty), 1))
        self.setLayout(Flow(holding(who), holding(how), column_width=190))
        self.who.activated.connect(self._show_character)
        self._attribute.activated.connect(self._take_attribute)
        self.target.valueChanged.connect(self.changed)
        self.difficulty.activated.connect(self.changed)
        desk.document.changed.connect(self._offer_if_visible)
        self._offer()

    @property
    def attribute_name(self) -> str:
        """Of the attribute that is being rolled, unless its number has been typed over."""
        npc, key = self.character, self._attribute.chosen
        if (
            isinstance(npc, HundredLiteCharacter)
            and npc.attributes[key].current == self.target.value()
        ):
            return str(key.title())
        return ""

    def pick(self, character_id: str) -> None:
        self._offer()
        self.who.choose(character_id)
        self._show_character()

    def set_difficulty(self, difficulty: Difficulty) -> None:
        self.difficulty.choose(difficulty)
        self.changed.emit()

    def roll(self, dice: Dice) -> Check:
        purpose = self.character.title if self.character else "the check"
        return roll_check(dice, self.target.value(), self.difficulty.chosen, purpose)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._offer()

    def _offer_if_visible(self) -> None:
        if self.isVisible():
            self._offer()

    def _offer(self) -> None:
        cast = self._desk.document.shown.characters
        if cast is not self._cast:
            self._cast = cast
            self.who.offer([(None, "Anyone"), *((each.id, each.title) for each in cast)])
            self._show_character()

    def _show_character(self) -> None:
        character = find(self._cast or (), self.who.chosen)
        show_if(self._attribute, isinstance(character, HundredLiteCharacter))
        if character is not self.character:
            another = not (character and self.character and character.id == self.character.id)
            follows = another or bool(self.attribute_name)
            self.character = character
            if isinstance(character, HundredLiteCharacter):
                self._attribute.offer(
                    (key, f"{key.title()} {character.attributes[key].current}")
                    for key in ATTRIBUTE_KEYS
                )
            if follows:
                self._take_attribute()
            self.changed.emit()

    def _take_attribute(self) -> None:
        if isinstance(self.character, HundredLiteCharacter):
            self.target.setValue(self.character.attributes[self._attribute.chosen].current)

"""Who makes a check, against what target, and how hard it is."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hundred_lite.attributes import HIGHEST_RATING
from rustbelt_desktop.campaign.hundred_lite.character import USUAL_TARGET
from rustbelt_desktop.campaign.hundred_lite.degrees import DIFFICULTIES, Difficulty
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.hundred_lite.checks import Check
from rustbelt_desktop.games.hundred_lite.people import Target, everyone, person
from rustbelt_desktop.games.hundred_lite.plans import Plan, roll_plan
from ui.state.desk import Desk
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.layouts import Flow, captioned, holding, row
from ui.widgets.picker import Picker


class CheckPicker(QWidget):
    """It offers the roller's skills and attributes. Any target can be typed."""

    changed = Signal()

    def __init__(self, desk: Desk, role: str) -> None:
        super().__init__()
        self._desk = desk
        self._targets: dict[str, Target] = {}
        self.who = Picker(desk, role, everyone, "Anyone")
        self._rolls = ChoiceInput("Skill or attribute")
        self.target = NumberInput("Target", 0, HIGHEST_RATING, USUAL_TARGET, suffix="%")
        self.difficulty = ChoiceInput("Difficulty", ((key, key.title()) for key in DIFFICULTIES))
        self.difficulty.choose("normal")
        who = captioned(role, row((self.who, 1), (self._rolls, 1), spacing=4))
        how = row(captioned("Target", self.target), (captioned("Difficulty", self.difficulty), 1))
        self.setLayout(Flow(holding(who), holding(how), column_width=220))
        self._rolls.hide()
        self.who.activated.connect(lambda: self._offer(afresh=True))
        self._rolls.activated.connect(self._take_target)
        self.target.valueChanged.connect(self.changed)
        self.difficulty.activated.connect(self.changed)
        desk.document.changed.connect(self._offer_if_visible)

    @property
    def plan(self) -> Plan:
        return Plan(
            self.who.chosen, self._rolls.chosen or "", self.target.value(), self.difficulty.chosen
        )

    def take(self, plan: Plan) -> None:
        self.who.choose(plan.roller)
        self._offer()
        self._rolls.choose(plan.rolls)
        self.target.show_value(plan.target)
        self.set_difficulty(plan.difficulty)

    def set_difficulty(self, difficulty: Difficulty) -> None:
        self.difficulty.choose(difficulty)
        self.changed.emit()

    def roll(self, dice: Dice) -> Check:
        return roll_plan(self.plan, self.who.currentText(), dice).check

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._offer()

    def _offer_if_visible(self) -> None:
        if self.isVisible():
            self._offer()

    def _offer(self, afresh: bool = False) -> None:
        """A target that was not typed over keeps up with the sheet."""
        who = person(self._desk.document.shown, self.who.chosen)
        before = self._targets.get(self._rolls.chosen)
        self._targets = who.targets if who else {}
        self._rolls.offer((key, f"{it.name} {it.rating}") for key, it in self._targets.items())
        self._rolls.setVisible(bool(self._targets))
        if afresh or before is None or before.rating == self.target.value():
            self._take_target()

    def _take_target(self) -> None:
        if target := self._targets.get(self._rolls.chosen):
            self.target.setValue(target.rating)

"""The GM's judgement of how an attack was described."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.games.rustbelt.combat.damage import (
    FULLY_HARDENED,
    HARDENING_STEP,
    Hardening,
    hardening_criteria,
)
from rustbelt_desktop.model.wording import signed
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import quiet, set_tip
from ui.widgets.layouts import Flow, captioned, column, holding


class HardeningPicker(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._largest = 0
        self._marks = []
        cells = Flow(column_width=104)
        for each in hardening_criteria().values():
            words = {0: "Plain", 1: "Good", 2: "Great", -1: "Jarring"}
            mark = ChoiceInput(
                each.name,
                (
                    (steps * HARDENING_STEP, f"{word} {signed(steps * HARDENING_STEP)}%")
                    for steps, word in words.items()
                ),
            )
            mark.setMinimumContentsLength(6)
            set_tip(mark, f"Good: {each.good}.\nGreat: {each.great}.")
            mark.activated.connect(self._show)
            cells.addWidget(holding(captioned(each.name, mark)))
            self._marks.append(mark)
        self._points = NumberInput("Hardened floor", 0, 999)
        self._points.setSpecialValueText("–")
        self._points.valueChanged.connect(self._show)
        cells.addWidget(holding(captioned("Or a floor of", self._points)))
        self._result = quiet()
        self.setLayout(column(cells, self._result, spacing=4))

    @property
    def hardening(self) -> Hardening:
        percent = sum(mark.chosen for mark in self._marks)
        return Hardening(max(0, min(FULLY_HARDENED, percent)), self._points.value())

    def show_largest(self, largest: int) -> None:
        """The most that the dice can roll, which the percentage is taken of."""
        self._largest = largest
        hardening = self.hardening
        floor = hardening.floor(largest)
        how = "Hardened" if hardening.points else f"Hardened {hardening.percent}% of {largest}"
        self._result.setText(
            f"{how}: the roll counts as at least {floor}."
            if floor
            else "A good description Hardens the damage, raising the least that it can be."
        )

    def reset(self) -> None:
        for mark in self._marks:
            mark.choose(0)
        self._points.show_value(0)
        self._show()

    def _show(self) -> None:
        self.show_largest(self._largest)
        self.changed.emit()

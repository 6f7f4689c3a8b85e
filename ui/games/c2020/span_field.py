"""A length of time in a form."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.c2020.task import LONGEST_TASK
from rustbelt_desktop.campaign.clock import DAY, HOUR, MINUTE
from ui.games.c2020.numbers import narrow
from ui.state.part import Part
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.layouts import row

UNITS = ((MINUTE, "minutes"), (HOUR, "hours"), (DAY, "days"))


class SpanField(QWidget):
    """A number and its unit, bound to a count of seconds."""

    def __init__(self, part: Part[int], name: str) -> None:
        super().__init__()
        self.part, self._name, self._gesture = part, name, Gesture()
        self._number = narrow(NumberInput(name, 0, LONGEST_TASK // DAY), "000")
        self._unit = ChoiceInput(f"{name}, unit", UNITS)
        self._unit.setMinimumContentsLength(5)
        self.setLayout(row(self._number, self._unit, spacing=2))
        part.watch(self, self._show)
        self._number.valueChanged.connect(self._store)
        self._unit.activated.connect(self._store)

    def _show(self, seconds: int) -> None:
        if seconds == self._number.value() * self._unit.chosen:
            return
        fitting = [unit for unit, _ in UNITS if seconds // unit <= self._number.maximum()]
        unit = max((it for it in fitting if seconds and not seconds % it), default=fitting[0])
        self._unit.choose(unit)
        self._number.show_value(seconds // unit)

    def _store(self) -> None:
        seconds = self._number.value() * self._unit.chosen
        self.part.set(f"Change {self._name}", seconds, self._gesture.key())

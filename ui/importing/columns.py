"""A roster's columns, each with the field that it holds, which the GM can change."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout

from rustbelt_desktop.interface.importer import RosterRead
from ui.theme import GRID
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import ElidedLabel
from ui.widgets.layouts import STRETCH, Scrolled, clear, column

MOST_COLUMNS = 200


class ColumnFields(Scrolled):
    field_chosen = Signal(str, str)
    """The heading, and its field."""

    def __init__(self, shows_examples: bool) -> None:
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(GRID)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(0, 2)
        self._grid.setColumnStretch(1, 3)
        self._shows_examples = shows_examples
        self._choices: dict[str, ChoiceInput] = {}
        super().__init__(column(self._grid, STRETCH))

    def show_rosters(self, rosters: Sequence[RosterRead]) -> None:
        """A heading that several have is listed once."""
        columns = {
            it.heading: (it, roster) for roster in rosters for it in roster.columns[:MOST_COLUMNS]
        }
        if list(columns) != list(self._choices):
            clear(self._grid)
            self._choices = {}
            for at, (heading, (read, _)) in enumerate(columns.items()):
                example = ElidedLabel(read.example if self._shows_examples else "", "small")
                example.setForegroundRole(example.palette().ColorRole.PlaceholderText)
                choice = self._choices[heading] = ChoiceInput(f"Field of {heading}")
                choice.setMinimumWidth(27 * GRID)
                choice.activated.connect(partial(self._chosen, heading))
                for place, widget in enumerate((ElidedLabel(heading, "bold"), example, choice)):
                    self._grid.addWidget(widget, at, place)
        for heading, (read, roster) in columns.items():
            self._choices[heading].offer((field, field) for field in roster.fields)
            self._choices[heading].choose(read.field)

    def _chosen(self, heading: str, _index: int) -> None:
        self.field_chosen.emit(heading, self._choices[heading].chosen)

"""A two-line list of items that are worked on, so the chosen one stays chosen wherever it moves."""

from collections.abc import Callable, Sequence
from typing import Any

from rustbelt_desktop.model.records import Item, find
from ui.widgets.two_lines import Row, TwoLineList

LEAST_HEIGHT = 220


class ItemList(TwoLineList):
    def __init__(self, name: str, describe: Callable[[Any], Row]) -> None:
        super().__init__(name)
        self.items: Sequence[Any] = ()
        self._describe = describe
        self.setMinimumHeight(LEAST_HEIGHT)

    @property
    def current(self) -> Any:
        return find(self.items, self.current_id)

    def show_items(self, items: Sequence[Item]) -> None:
        """`current_changed` follows, since the chosen item may itself be different."""
        self.items = items
        self.show_rows([self._describe(each) for each in items], follow_first=True)
        self.current_changed.emit()

    def select(self, item_id: str | None) -> None:
        row = next((at for at, each in enumerate(self.items) if each.id == item_id), None)
        if row is not None:
            self.setCurrentIndex(self.model().index(row, 0))

"""A list of items in a form: a row of fields for each."""

from collections.abc import Callable
from typing import Any, Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.model.records import AnyItem
from ui.state.part import Part
from ui.widgets.buttons import IconButton, Slot, action, button
from ui.widgets.layouts import column, row
from ui.widgets.tab_order import focus_first

MakeRow = Callable[[Part[AnyItem], QWidget], QLayout]
"""Given the item's part, and the row's widget to own any watchers, lays out its fields."""

ROWS_AT_FIRST = 100


class _Row(QWidget, Generic[AnyItem]):
    part: Part[AnyItem]


class AddButton(IconButton):
    def __init__(self, rows: "ItemRows[Any]", name: str, add: Slot, text: str) -> None:
        super().__init__("plus", name, add, text=text)
        self.rows = rows


class ItemRows(QWidget, Generic[AnyItem]):
    """Each row has a button that removes it, and Alt+Up and Alt+Down move it.

    Rows are reused: when the list changes, each follows the item that now stands in its place.
    """

    def __init__(
        self,
        part: Part[tuple[AnyItem, ...]],
        noun: str,
        make_row: MakeRow[AnyItem],
        spacing: int = 4,
    ) -> None:
        super().__init__()
        self.part = part
        self._noun, self._make_row = noun, make_row
        self._rows: list[_Row[AnyItem]] = []
        self._most = ROWS_AT_FIRST
        self._column = column(spacing=spacing)
        self._more = button("Show more", self._show_more)
        self.setLayout(column(self._column, self._more, spacing=spacing))
        part.watch(self, self._show)

    def add(self, item: AnyItem) -> None:
        """Add an item, and put the cursor in its row."""
        self._most = max(self._most, len(self.part.value) + 1)
        if self.part.add(f"Add {self._noun}", item):
            focus_first(self._rows[-1])

    def add_button(self, new_item: Callable[[], AnyItem], text: str = "Add") -> IconButton:
        return AddButton(self, f"Add {self._noun}", lambda: self.add(new_item()), text)

    def rare_add_button(self, new_item: Callable[[], AnyItem]) -> IconButton:
        """For a list that is usually empty, and so one that Enter passes over in a form."""
        return IconButton("plus", f"Add {self._noun}", lambda: self.add(new_item()))

    def remove(self, item_id: str) -> None:
        self.part.remove(f"Remove {self._noun}", item_id)

    def _show_more(self) -> None:
        self._most += ROWS_AT_FIRST
        self._show(self.part.value)

    def _show(self, items: tuple[AnyItem, ...]) -> None:
        shown = items[: self._most]
        kept = 0
        for existing, item in zip(self._rows, shown, strict=False):
            if type(existing.part.value) is not type(item):
                break
            if existing.part.value.id != item.id:
                existing.part.follow(item.id)
            kept += 1
        for old in self._rows[kept:]:
            old.hide()
            old.deleteLater()
        self._rows[kept:] = [self._new_row(item) for item in shown[kept:]]
        self._more.setVisible(len(items) > len(shown))

    def _new_row(self, item: AnyItem) -> _Row[AnyItem]:
        widget: _Row[AnyItem] = _Row()
        part = widget.part = self.part.item(widget, item.id)
        remove = IconButton("close", f"Remove {self._noun}", lambda: self.remove(part.value.id))
        layout = row((self._make_row(part, widget), 1), spacing=2)
        layout.addWidget(remove, 0, Qt.AlignmentFlag.AlignTop)
        widget.setLayout(layout)
        action(widget, "Move up", lambda: self._move(widget, -1), "Alt+Up", local=True)
        action(widget, "Move down", lambda: self._move(widget, 1), "Alt+Down", local=True)
        self._column.addWidget(widget)
        if self.isVisible():
            widget.show()  # at once, so that it can take the focus
        return widget

    def _move(self, widget: _Row[AnyItem], by: int) -> None:
        index = self._rows.index(widget) + by
        if 0 <= index < len(self._rows):
            self.part.move(f"Move {self._noun}", widget.part.value.id, index)
            focus_first(self._rows[index])

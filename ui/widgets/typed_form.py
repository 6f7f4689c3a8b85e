"""A long form that can be filled in without a hand leaving the keys."""

from itertools import dropwhile, islice
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.model.records import Item
from ui.widgets.fields import NumberField, TextField
from ui.widgets.item_rows import AddButton, ItemRows
from ui.widgets.layouts import Scrolled
from ui.widgets.tab_order import tab_stops


def _is_a_stop(widget: QWidget) -> bool:
    is_empty_list = isinstance(widget, AddButton) and not widget.rows.part.value
    return widget.isEnabled() and (is_empty_list or isinstance(widget, TextField | NumberField))


class TypedForm(Scrolled):
    """Enter goes to the next field, and opens a row in each empty list that it comes to.

    Shift+Enter opens another row of the same list. Enter takes away a row that it finds unused.
    """

    def __init__(self, content: QLayout) -> None:
        super().__init__(content)
        self._opened: tuple[ItemRows[Any], Item] | None = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or focus is None:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            lists = (it for it in self.findChildren(AddButton) if it.rows.isAncestorOf(focus))
            self._go_to(next(lists, None))
        else:
            self._move_on(focus)

    def _move_on(self, focus: QWidget) -> None:
        later = islice(dropwhile(lambda it: it is not focus, tab_stops(self)), 1, None)
        stops = filter(_is_a_stop, later)
        rows, blank = self._opened or (None, None)
        self._opened = None
        if rows and blank and rows.isAncestorOf(focus) and rows.part.value[-1:] == (blank,):
            self._go_to(next((it for it in stops if not rows.isAncestorOf(it)), None))
            rows.remove(blank.id)
        else:
            self._go_to(next(stops, None))

    def _go_to(self, stop: QWidget | None) -> None:
        if isinstance(stop, AddButton):
            before = stop.rows.part.value
            stop.click()
            if stop.rows.part.value != before:
                self._opened = stop.rows, stop.rows.part.value[-1]
        elif stop:
            stop.setFocus(Qt.FocusReason.TabFocusReason)
        QTimer.singleShot(0, self, self._show_cursor)  # once a row that was added has its place

    def _show_cursor(self) -> None:
        if focus := self.focusWidget():
            self.ensureWidgetVisible(focus)

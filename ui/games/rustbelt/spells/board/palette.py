"""A searchable list of things to drag, under headings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from rustbelt_desktop.model.wording import has_words
from ui.games.rustbelt.spells.board.board import Board
from ui.theme import GRID, colours, font
from ui.widgets.buttons import action
from ui.widgets.drag import Drag, Dragged, DragStart
from ui.widgets.entry_list import Index
from ui.widgets.icons import icon
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import as_tip, quiet, show_if
from ui.widgets.layouts import column, row, slim_scroll_bar

CENTRED = Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True, slots=True)
class PaletteRow:
    """A row of the palette. One with no `thing` is a heading."""

    title: str
    detail: str = ""
    thing: Any = None
    icon: str = ""


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "PaletteList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.fontMetrics().height()
        if self._view.shown[index.row()].thing is None:
            return QSize(GRID, line + (6 if self._view.compact else 10))
        return QSize(GRID, line + 3 if self._view.compact else 2 * line + 3)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, box, item = colours(), option.rect, self._view.shown[index.row()]
        painter.save()
        if item.thing is None:
            painter.fillRect(box, look.ground)
            mark = QRect(box.x() + 6, box.center().y() - 7, 16, 16)
            icon(item.icon, look.accent).paint(painter, mark)
            painter.setFont(font("bold"))
            painter.setPen(look.accent)
            line, metrics = box.adjusted(28, 0, -4, 0), painter.fontMetrics()
            title = metrics.elidedText(item.title, Qt.TextElideMode.ElideMiddle, line.width())
            painter.drawText(line, CENTRED, title)
        else:
            # Asked of the view, since option.state would load all of QStyle's enums.
            current = self._view.hasFocus() and self._view.currentIndex() == index
            if current or index.row() == self._view.pointed:
                painter.fillRect(box, look.wash)
            if current:
                painter.fillRect(QRect(box.x(), box.y(), 3, box.height()), look.accent)
            self._paint_item(painter, box, index.row())
        painter.restore()

    def _paint_item(self, painter: QPainter, box: QRect, at: int) -> None:
        look, view = colours(), self._view
        item, corner = view.shown[at], view.note_box(box)
        painter.setFont(font("bold"))
        painter.setPen(look.accent)
        painter.drawText(corner, CENTRED | Qt.AlignmentFlag.AlignRight, view.note_at(at))
        upper = QRect(box.x() + GRID, box.y() + 2, box.width() - GRID - 6, corner.y() - box.y() - 2)
        lower = QRect(upper.x(), corner.y(), corner.x() - upper.x(), corner.height())
        if view.compact:
            upper, lower = box.adjusted(GRID, 0, corner.x() - box.right(), 0), QRect()
        for text, line in ((item.title, upper), (item.detail, lower)):
            if view.painting.intersects(line):
                painter.setFont(font("body" if line is upper else "small"))
                painter.setPen(look.text if line is upper else look.quiet)
                metrics = painter.fontMetrics()
                shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
                painter.drawText(line, CENTRED, shown)


class PaletteList(QListView):
    def __init__(self, name: str, note: Callable[[Any], str], widest_note: str) -> None:
        super().__init__()
        self.shown: Sequence[PaletteRow] = ()
        self.painting = QRegion()
        self.pointed = -1
        self.compact = False
        self._note, self._widest_note = note, widest_note
        self._notes: dict[int, str] = {}
        self.board: Board | None = None
        self._press = DragStart()
        self._rows = QStandardItemModel(self)
        self.setModel(self._rows)
        self.setItemDelegate(_Rows(self))
        self.setAccessibleName(name)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)  # Qt's own hover repaints the whole list as a drop lands
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        slim_scroll_bar(self)
        self.doubleClicked.connect(self.add_current)

    @property
    def current(self) -> Any:
        at = self.currentIndex().row()
        return self.shown[at].thing if at >= 0 else None

    def show_rows(self, rows_offered: Sequence[PaletteRow]) -> None:
        self._rows.clear()
        self.shown, self._notes = rows_offered, {}
        items = [QStandardItem(each.title) for each in rows_offered]
        for item, each in zip(items, rows_offered, strict=True):
            item.setEnabled(each.thing is not None)
            item.setToolTip(as_tip(f"{each.title}\n{each.detail}".strip()))
        if items:
            self._rows.invisibleRootItem().appendRows(items)
            self.setCurrentIndex(self._rows.index(1, 0))

    def make_compact(self, compact: bool) -> None:
        """A line to a row, for a short list. Each row's detail is still in its tooltip."""
        self.compact = compact
        self.scheduleDelayedItemsLayout()

    def note_at(self, at: int) -> str:
        if at not in self._notes:
            self._notes[at] = self._note(self.shown[at].thing)
        return self._notes[at]

    def note_box(self, box: QRect) -> QRect:
        width = self.fontMetrics().horizontalAdvance(self._widest_note) + 4
        if self.compact:
            return QRect(box.right() - width + 3, box.y(), width - GRID, box.height())
        return QRect(box.right() - 5 - width, box.center().y() + 1, width, box.height() // 2 - 2)

    def renote(self) -> None:
        """Repaints only the notes that are in view and have changed."""
        old, self._notes = self._notes, {}
        for at, note in old.items():
            box = self.visualRect(self._rows.index(at, 0))
            if box.intersects(self.viewport().rect()) and self.note_at(at) != note:
                self.viewport().update(self.note_box(box))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painting = event.region()
        super().paintEvent(event)

    def add_current(self) -> None:
        if self.board and self.current is not None:
            self.board.add(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.add_current()
        else:
            super().keyPressEvent(event)

    def _point_at(self, at: int) -> None:
        if at != self.pointed:
            for each in (self.pointed, at):
                self.viewport().update(self.visualRect(self._rows.index(each, 0)))
            self.pointed = at

    def feed(self, board: Board | None) -> None:
        """Its rows are dragged to this board, and the board's chips back to it."""
        self.board = board
        if board:
            board.palette_list = self

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._press.begin(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.indexAt(event.position().toPoint()).row())
        start = self._press.becomes_a_drag(event)
        if start is not None and self.board and (at := self.indexAt(start).row()) >= 0:
            item = self.shown[at]
            if item.thing is not None:
                Drag(self, Dragged(item.thing, item.title), self.board, event)


class _Search(SearchInput):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()  # and no further, or a dialog would take it for its own button
            self.selectAll()  # so that the next word typed starts a new search
        else:
            super().keyPressEvent(event)


class Palette(QWidget):
    """`note` gives the figure at the right of a row, and is asked again after `list.renote`."""

    def __init__(
        self, noun: str, note: Callable[[Any], str], widest_note: str, *controls: QWidget
    ) -> None:
        super().__init__()
        self._shelves: Sequence[tuple[PaletteRow, Sequence[PaletteRow]]] = ()
        self.list = PaletteList(f"Palette of {noun}", note, widest_note)
        self.search = _Search(f"Search {noun}", f"Search {noun}")
        self._nothing = quiet()
        self._nothing.hide()
        top = row((self.search, 1), *controls, spacing=2)
        self.setLayout(column(top, self._nothing, (self.list, 1), spacing=4))
        self.search.textChanged.connect(self._refill)
        self.search.entered.connect(self.list.add_current)
        action(self.search, "To the list", self.list.setFocus, "Down", local=True)

    def stock(
        self, shelves: Sequence[tuple[PaletteRow, Sequence[PaletteRow]]], if_none: str = ""
    ) -> None:
        self._shelves = shelves
        self._nothing.setText(if_none or "Nothing matches. Try fewer letters.")
        self._refill()

    def rows_to_make(self, words: str) -> Sequence[PaletteRow]:
        """A heading and rows, to offer when a search finds nothing."""
        return ()

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def turn_to(self, heading: str) -> None:
        """Scroll to a shelf, even if the search had hidden it."""
        self.search.clear()
        for at, item in enumerate(self.list.shown):
            if item.thing is None and item.title == heading:
                self.list.setCurrentIndex(self.list.model().index(at + 1, 0))
                top = QListView.ScrollHint.PositionAtTop
                self.list.scrollTo(self.list.model().index(at, 0), top)

    def _refill(self) -> None:
        words = self.search.text()
        shown: list[PaletteRow] = []
        for heading, rows_offered in self._shelves:
            found = [
                item
                for item in rows_offered
                if has_words(f"{heading.title} {item.title} {item.detail}", words)
            ]
            shown += [heading, *found] if found else []
        if words.strip() and not shown:
            shown += self.rows_to_make(words)
        self.list.show_rows(shown)
        show_if(self._nothing, not shown)

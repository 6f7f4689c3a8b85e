"""Rows, columns and panels on the 8-pixel grid."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ui.theme import GRID, colours
from ui.widgets.labels import label
from ui.widgets.tab_order import focus_near, name_of_control

# Translucent, so that it suits either theme. On the whole app it would slow every widget.
SLIM_BAR = """
QScrollBar { width: 12px; background: transparent; }
QScrollBar::handle { background: rgba(140,128,116,110); border-radius: 3px; margin: 2px 3px; }
QScrollBar::handle { min-height: 32px; }
QScrollBar::handle:hover { background: rgba(140,128,116,200); }
QScrollBar::handle:disabled { background: none; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""

STRETCH = None
"""In a row or a column, empty space that takes what is left."""
Child = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A pair is a child and its share of the spare room."""


def add_to(layout: QBoxLayout, *children: Child) -> None:
    for child in children:
        thing, stretch = child if isinstance(child, tuple) else (child, 0)
        if thing is STRETCH:
            layout.addStretch(1)
        elif isinstance(thing, QLayout):
            layout.addLayout(thing, stretch)
        else:
            layout.addWidget(thing, stretch)


def _filled(
    layout: QBoxLayout, children: tuple[Child, ...], spacing: int, margin: int
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    add_to(layout, *children)
    return layout


def row(*children: Child, spacing: int = GRID, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), children, spacing, margin)


def column(*children: Child, spacing: int = GRID, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), children, spacing, margin)


def holding(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden or stacked."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def captioned(caption: str, child: Child) -> QBoxLayout:
    """A field with its name above it."""
    return column(label(caption, "small", quiet=True), child, spacing=2)


def clear(layout: QLayout) -> None:
    """If the focus was in it, that goes to the control of the same name once it is filled again."""
    _clear(layout, layout.parentWidget(), QApplication.focusWidget())


def _clear(layout: QLayout, owner: QWidget | None, focus: QWidget | None) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            if owner and focus and (widget is focus or widget.isAncestorOf(focus)):
                owner.setFocus()
                QTimer.singleShot(0, owner, partial(_refocus, owner, name_of_control(focus)))
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            _clear(inner, owner, focus)


def _refocus(owner: QWidget, name: str) -> None:
    if owner.hasFocus():
        focus_near(owner, name)


def slim_scroll_bar(area: QAbstractScrollArea) -> None:
    area.verticalScrollBar().setStyleSheet(SLIM_BAR)


class Scrolled(QScrollArea):
    """Scrolls up and down only, so it is never narrower than what it holds."""

    def __init__(self, content: QWidget | QLayout) -> None:
        super().__init__()
        self._content = holding(content) if isinstance(content, QLayout) else content
        self.setWidget(self._content)
        self._content.setAutoFillBackground(False)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        slim_scroll_bar(self)

    def minimumSizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(self._content.minimumSizeHint().width() + bar, 8 * GRID)


class Panel(QFrame):
    """A titled card. `actions` stand at the right of the title; add more content to `body`."""

    def __init__(self, title: str, *children: Child, actions: tuple[Child, ...] = ()) -> None:
        super().__init__()
        self.body = column(margin=GRID + 4)
        if title:
            heading = label(title.upper(), "heading")
            heading.setForegroundRole(self.palette().ColorRole.Link)
            add_to(self.body, row(heading, STRETCH, *actions, spacing=2))
        add_to(self.body, *children)
        self.setLayout(self.body)
        self.setAccessibleName(title)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours().line)
            painter.setBrush(colours().panel)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


class Flow(QLayout):
    """Widgets left to right, wrapping like words.

    With `column_width`, they stand in as many equal columns of at least that width as fit.
    """

    def __init__(self, *widgets: QWidget, spacing: int = GRID, column_width: int = 0) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._column_width = column_width
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setGeometry(self, rectangle: QRect) -> None:
        super().setGeometry(rectangle)
        for item, place in self._places(rectangle.width()):
            item.setGeometry(place.translated(rectangle.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        gap, equal = self.spacing(), 0
        if self._column_width:
            least = max(self._column_width, self.minimumSize().width())
            equal = (width + gap) // max(1, (width + gap) // (least + gap)) - gap
        lines: list[list[tuple[QLayoutItem, int, int]]] = [[]]
        x = 0
        for item in self._items:
            if not item.isEmpty():
                wide = equal or min(width, item.sizeHint().width())
                if lines[-1] and x + wide > width:
                    lines.append([])
                    x = 0
                lines[-1].append((item, x, wide))
                x += wide + gap
        places, y = [], 0
        for line in filter(None, lines):
            height = max(
                item.heightForWidth(wide) if item.hasHeightForWidth() else item.sizeHint().height()
                for item, _, wide in line
            )
            places += [(item, QRect(QPoint(x, y), QSize(wide, height))) for item, x, wide in line]
            y += height + gap
        return places

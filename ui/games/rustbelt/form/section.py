"""The pieces that the form is laid out with: sections in pairs, and rows of one line."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLayout, QSpinBox, QWidget

from rustbelt_desktop.model.records import AnyItem
from ui.state.part import Part
from ui.theme import GRID, colours
from ui.widgets.buttons import IconButton
from ui.widgets.icons import icon
from ui.widgets.labels import ElidedLabel, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row

ROW_GAP = 1
LETTERS_FOR_TWO = 82
"""Two sections stand side by side in a form that is wide enough for this many letters."""


class InUse(QObject):
    """Tells when the cursor comes into a widget, and when it goes elsewhere in the window."""

    changed = Signal(bool)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.holds, self._widget = False, widget
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, before: QWidget | None, now: QWidget | None) -> None:
        if now is not None and now.window() is self._widget.window():
            holds = self._widget.isAncestorOf(now)
            if holds != self.holds:
                self.holds = holds
                self.changed.emit(holds)


class _Emblem(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setFixedSize(20, 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icon(self._name, colours().accent).paint(painter, 0, 0, 18, 18)


class Section(QWidget):
    """A heading over its content.

    The hint stands in place of the content while there is none, and beside the heading while the
    section is in use, so that nothing moves when the cursor does.
    """

    def __init__(
        self,
        title: str,
        hint: str,
        content: QWidget | QLayout,
        *actions: QWidget,
        caption: str = "",
        emblem: str = "",
    ) -> None:
        """`caption` heads the column of ratings, and `emblem` names an icon for the heading."""
        super().__init__()
        self._hint, self._empty = hint, False
        self._beside, self._under = ElidedLabel("", "small"), quiet(hint)
        self._beside.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self._caption = label(caption, "small", quiet=True)
        self._caption.setContentsMargins(0, 0, 4 * GRID, 0)
        heading = label(title.upper(), "heading")
        heading.setForegroundRole(QPalette.ColorRole.Link)
        heading.setContentsMargins(0, 2, 4, 2)
        set_tip(heading, hint)
        self._under.hide()
        mark = [_Emblem(emblem)] if emblem else []
        top = row(*mark, heading, *actions, (self._beside, 1), self._caption, spacing=2)
        self.setLayout(column(top, self._under, content, STRETCH, spacing=0))
        self.in_use = InUse(self)
        self.in_use.changed.connect(self._show_hint)

    def hint_while_empty(self, items: Part[tuple[AnyItem, ...]]) -> None:
        def show(value: tuple[AnyItem, ...]) -> None:
            self._empty = not value
            self._show_hint()

        items.watch(self, show)

    def _show_hint(self) -> None:
        self._beside.setText(self._hint if self.in_use.holds and not self._empty else "")
        show_if(self._under, self._empty)
        show_if(self._caption, not self._empty and bool(self._caption.text()))


class Pair(QWidget):
    """Two sections side by side, as on the sheet; in a narrow form, one over the other."""

    def __init__(self, first: QWidget, second: QWidget) -> None:
        super().__init__()
        self._layout = row((first, 1), (second, 1), spacing=2 * GRID)
        self._halves = first, second
        self.setLayout(self._layout)
        self.setMinimumWidth(max(each.minimumSizeHint().width() for each in self._halves))

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= LETTERS_FOR_TWO * self.fontMetrics().horizontalAdvance("n")
        ways = QBoxLayout.Direction
        self._layout.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        self._layout.setSpacing(2 * GRID if wide else 4)
        for at in range(len(self._halves)):
            self._layout.setStretch(at, int(wide))


def sheet_panel(name: str, *children: QWidget | QLayout) -> Panel:
    panel = Panel("", *children)
    panel.setAccessibleName(name)
    panel.body.setSpacing(6)
    panel.body.setContentsMargins(10, 5, 6, 7)
    return panel


def two_figures(number: QSpinBox) -> QSpinBox:
    number.setFixedWidth(number.fontMetrics().horizontalAdvance("00") + 32)
    return number


def with_details(line: QBoxLayout, name: str, details: Callable[[], QLayout]) -> QLayout:
    """A row's line, ending in a button that opens its rarer fields under it."""
    layout, built = column(line, spacing=2), list[QWidget]()

    def unfold(opened: bool) -> None:
        if not built:
            built.append(holding(details()))
            built[0].setContentsMargins(2 * GRID, 0, 0, 6)
            layout.addWidget(built[0])
        built[0].setVisible(opened)

    more = IconButton("more", name)
    more.setCheckable(True)
    more.toggled.connect(unfold)
    line.addWidget(more)
    return layout

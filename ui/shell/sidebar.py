"""The strip of page buttons at the left of the window."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ui.interface.specs import PageSpec
from ui.shell.history import History
from ui.theme import GRID, colours, font
from ui.widgets.buttons import IconButton
from ui.widgets.icons import icon
from ui.widgets.layouts import STRETCH, column, row

ICON = 22


class _PageButton(QAbstractButton):
    def __init__(self, key: str, title: str) -> None:
        super().__init__()
        self._key = key
        self.setText(title)
        self.setAccessibleName(f"{title} page")
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(4 * line, ICON + line + 2 * GRID + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(0, 2 * GRID + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        ink = look.accent if self.isChecked() else look.text if self.underMouse() else look.quiet
        line = self.fontMetrics().height()
        top = (self.height() - ICON - line) // 2
        with QPainter(self) as painter:
            if self.isChecked():
                painter.fillRect(self.rect(), look.wash)
                painter.fillRect(0, 0, 3, self.height(), look.accent)
            icon(self._key, ink).paint(painter, QRect((self.width() - ICON) // 2, top, ICON, ICON))
            painter.setPen(ink)
            painter.setFont(font("bold" if self.isChecked() else "body"))
            painter.drawText(
                QRect(0, top + ICON + 1, self.width(), line),
                Qt.AlignmentFlag.AlignCenter,
                self.text(),
            )
            if self.hasFocus():
                painter.drawRect(self.rect().adjusted(1, 1, -2, -2))


class Sidebar(QWidget):
    chosen = Signal(str)

    def __init__(self, pages: Iterable[PageSpec], history: History) -> None:
        super().__init__()
        self.buttons = {spec.key: _PageButton(spec.key, spec.title) for spec in pages}
        for key, each in self.buttons.items():
            each.clicked.connect(partial(self._choose, key))
        self._history = history
        self._back = IconButton("history-back", "Go back", history.back)
        self._forward = IconButton("history-forward", "Go forward", history.forward)
        history.changed.connect(self._offer_history)
        self._offer_history()
        arrows = row(self._back, self._forward, spacing=0)
        layout = column(arrows, *self.buttons.values(), STRETCH, spacing=0)
        layout.setContentsMargins(0, 0, 1, 0)
        self.setLayout(layout)

    def _offer_history(self) -> None:
        self._back.setEnabled(bool(self._history.behind))
        self._forward.setEnabled(bool(self._history.ahead))

    def _choose(self, key: str, _checked: bool = False) -> None:
        self.chosen.emit(key)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().panel)
            painter.fillRect(self.width() - 1, 0, 1, self.height(), colours().line)

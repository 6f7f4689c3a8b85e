"""Flat tabs. Fusion's own hardly show which is chosen in a dark palette."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar

from ui.theme import GRID, colours, font
from ui.widgets.buttons import action
from ui.widgets.labels import label


class TabBar(QTabBar):
    def __init__(self, name: str, expanding: bool = False) -> None:
        super().__init__()
        self.setExpanding(expanding)
        self.setAccessibleName(name)
        self.setDrawBase(False)
        self.setUsesScrollButtons(False)

    def offer(self, wanted: Sequence[bool]) -> None:
        """Say of each tab whether it is there. If the open one goes, the first is opened."""
        for index, shown in enumerate(wanted):
            if shown and not self.isTabVisible(index):
                self.setTabVisible(index, True)
        if any(wanted) and not wanted[self.currentIndex()]:
            self.setCurrentIndex(wanted.index(True))
        for index, shown in enumerate(wanted):
            # Qt forgets that the bar needs laying out if a tab is set to what it already is.
            if not shown and self.isTabVisible(index):
                self.setTabVisible(index, False)

    def tabSizeHint(self, index: int) -> QSize:
        return self._size(index, 2 * GRID + 4)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self._size(index, GRID)

    def _size(self, index: int, padding: int) -> QSize:
        metrics = QFontMetrics(font("bold"))
        width = metrics.horizontalAdvance(self.tabText(index)) + padding
        return (
            QSize(width, metrics.height() + GRID + 4) if self.isTabVisible(index) else QSize(0, 0)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        with QPainter(self) as painter:
            for index in filter(self.isTabVisible, range(self.count())):
                box, chosen = self.tabRect(index), index == self.currentIndex()
                if chosen and self.hasFocus():
                    painter.fillRect(box, look.wash)
                rule = QRect(box.left(), box.bottom() - (2 if chosen else 0), box.width(), 3)
                painter.fillRect(rule & box, look.accent if chosen else look.line)
                painter.setFont(font("bold" if chosen else "body"))
                painter.setPen(
                    look.accent if chosen else look.text if self.isTabEnabled(index) else look.line
                )
                painter.drawText(
                    box,
                    Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextHideMnemonic,
                    self.tabText(index),
                )


class PageTabs(TabBar):
    """A page's tabs. Hand `heading` and these to `Page.lay_out`, in place of a title."""

    entered = Signal()
    """The keyboard asks for the open tab itself, which Tab may take long to reach."""

    def __init__(self, title: str, name: str, tabs: Iterable[str]) -> None:
        super().__init__(name)
        self.heading = label(title.upper(), "heading")
        self.heading.setContentsMargins(0, 0, GRID, 0)
        for text in tabs:
            self.addTab(text)
        action(self, "Next tab", lambda: self._step(1), "Ctrl+PgDown")
        action(self, "Previous tab", lambda: self._step(-1), "Ctrl+PgUp")

    def _step(self, by: int) -> None:
        tabs = [at for at in range(self.count()) if self.isTabVisible(at) and self.isTabEnabled(at)]
        if self.currentIndex() in tabs:
            self.setFocus()
            self.setCurrentIndex(tabs[(tabs.index(self.currentIndex()) + by) % len(tabs)])
            self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)

"""Two columns that stand side by side when there is room, and one above the other when not."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from ui.theme import GRID
from ui.widgets.layouts import Scrolled, column

COMFORTABLE = 46 * GRID


class Sides(Scrolled):
    def __init__(self, left: QWidget, right: QWidget, shares: tuple[int, int] = (1, 1)) -> None:
        box = column(left, right)
        super().__init__(box)
        self._box, self._sides, self._shares = box, (left, right), shares

    def minimumSizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(self._widest() + bar, 8 * GRID)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= 2 * max(COMFORTABLE, self._widest()) + 3 * GRID
        ways = QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        for at, share in enumerate(self._shares):
            self._box.setStretch(at, share if wide else 0)
        super().resizeEvent(event)

    def _widest(self) -> int:
        return max(side.minimumSizeHint().width() for side in self._sides)

"""Dragging on the Spells page, through the window as a real pointer's events would come."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT = Qt.MouseButton.LeftButton


def middle_of(widget):
    """Points are global."""
    QApplication.processEvents()
    return widget.mapToGlobal(widget.rect().center())


def row_of(palette, title):
    """The middle of a palette's row, scrolled into view."""
    view = palette.list
    index = view.model().index([item.title for item in view.shown].index(title), 0)
    QApplication.processEvents()
    view.scrollTo(index)
    return view.viewport().mapToGlobal(view.visualRect(index).center())


def top_of(chip):
    """Clear of its buttons."""
    QApplication.processEvents()
    return chip.mapToGlobal(QPoint(chip.width() // 2, 6))


class Pointer:
    def __init__(self, window):
        self._window = window.windowHandle()
        self._at = QPoint()

    def carry(self, start, end):
        """And do not let go."""
        QTest.mousePress(self._window, LEFT, pos=self._window.mapFromGlobal(start))
        self.move(start + QPoint(15, 0))
        self.move(end)

    def move(self, point):
        self._at = self._window.mapFromGlobal(point)
        QTest.mouseMove(self._window, self._at)
        QApplication.processEvents()

    def release(self):
        QTest.mouseRelease(self._window, LEFT, pos=self._at)
        QApplication.processEvents()

    def drag(self, start, end):
        self.carry(start, end)
        self.release()

    def double_click(self, point):
        QTest.mouseDClick(self._window, LEFT, pos=self._window.mapFromGlobal(point))
        QApplication.processEvents()

    def key(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self._window, key, modifiers)
        QApplication.processEvents()

"""A widget that keeps its picture, since a drop moves many trays and chips but changes few."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ui.theme import colours


class Painted(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture = QPixmap()
        self._pictured: object = None

    def appearance(self) -> object:
        """Everything that `draw` depends on, besides size, font and theme."""
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, size, face = self.devicePixelRatioF(), self.size(), self.font()
        wanted = (self.appearance(), size, scale, face.pixelSize(), colours())
        if wanted != self._pictured:
            self._pictured, self._picture = wanted, QPixmap(size * scale)
            self._picture.setDevicePixelRatio(scale)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(face)
                self.draw(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

"""One of a row of buttons, of which one is chosen."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton

from ui.theme import colours


class ChoiceButton(QToolButton):
    """The chosen one is underlined, as a tab is. Fusion only darkens it, which the dark hides."""

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            with QPainter(self) as painter:
                painter.fillRect(1, self.height() - 3, self.width() - 2, 3, colours().accent)

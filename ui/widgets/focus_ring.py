"""Showing where Tab has put the cursor. Fusion's own mark is faint, and some widgets have none."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QLineEdit, QRadioButton, QWidget

from ui.theme import colours


class FocusRing(QWidget):
    """It lies over a widget, and goes when that loses the focus."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(widget.size())
        widget.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resize(self._widget.size())
        elif event.type() == QEvent.Type.FocusOut:
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not isinstance(self._widget, QCheckBox | QRadioButton):
                painter.setPen(QPen(colours().panel, 1))  # to set it off from an accent button
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2.5, 2.5, -2.5, -2.5), 2, 2)
            painter.setPen(QPen(colours().accent, 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 3, 3)


def ring_the_focus(window: QWidget) -> None:
    """A line of text needs none, having a cursor and an edge in the accent."""
    focus = window.focusWidget()
    if focus and focus.hasFocus() and not isinstance(focus, QLineEdit | QAbstractSpinBox):
        FocusRing(focus)

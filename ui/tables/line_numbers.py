"""The line numbers that a table's faults refer to."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from ui.theme import colours, font
from ui.widgets.layouts import slim_scroll_bar


class LineNumbers(QWidget):
    """Fits itself into the left margin of a text box."""

    def __init__(self, text: QTextEdit) -> None:
        super().__init__(text)
        self._text = text
        self.setFont(font("small"))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0000") + 4)
        text.setViewportMargins(self.width(), 0, 0, 0)
        text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        text.setMinimumHeight(4 * text.fontMetrics().lineSpacing())
        slim_scroll_bar(text)
        text.verticalScrollBar().valueChanged.connect(lambda _: self.update())
        text.document().documentLayout().update.connect(lambda _: self.update())
        text.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.setGeometry(1, 1, self.width(), event.size().height() - 2)
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        layout = self._text.document().documentLayout()
        scrolled = self._text.verticalScrollBar().value()
        block = self._text.cursorForPosition(QPoint(0, 0)).block()
        line, align = self._text.fontMetrics().height(), Qt.AlignmentFlag
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().ground)
            painter.setPen(colours().quiet)
            while (
                block.isValid()
                and (top := layout.blockBoundingRect(block).top() - scrolled) < self.height()
            ):
                box = QRectF(0, top, self.width() - 4, line)
                painter.drawText(
                    box, align.AlignRight | align.AlignVCenter, str(block.blockNumber() + 1)
                )
                block = block.next()

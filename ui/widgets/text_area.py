"""A text of several lines, bound to a part of the campaign."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from ui.state.part import Part
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import is_undo_key, whole_text


class TextArea(QTextEdit):
    """Plain text that grows with what it holds."""

    MOST_LINES = 16

    def __init__(self, part: Part[str], name: str, placeholder: str = "", lines: int = 3) -> None:
        super().__init__()
        self.part = part
        self._gesture = Gesture()
        self._lines = lines
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptRichText(False)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        part.watch(self, self._show)
        self.textChanged.connect(self._store)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().lineSpacing()
        margins = 2 * round(self.document().documentMargin())
        content = max(self._lines * line + margins, round(self.document().size().height()))
        return QSize(120, min(content, self.MOST_LINES * line) + 2 * self.frameWidth() + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._gesture.end()

    def _text(self) -> str:
        """toPlainText() would turn no-break spaces into ordinary ones."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _show(self, text: str) -> None:
        if text != self._text():
            cursor = self.textCursor()
            from_end = self.document().characterCount() - cursor.position()
            with QSignalBlocker(self):
                self.setPlainText(text)
            if self.hasFocus():
                cursor.setPosition(max(0, self.document().characterCount() - from_end))
                self.setTextCursor(cursor)
        self.updateGeometry()

    def _store(self) -> None:
        text = whole_text(self._text())
        if not self.part.set(f"Change {self.accessibleName()}", text, self._gesture.key()):
            self._show(self.part.value)

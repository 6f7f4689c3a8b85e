"""A text of several lines, bound to a part of the campaign."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
    QTextCharFormat,
)
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.prose.syntax import has_marks
from ui.state.part import Part
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import is_for_the_window
from ui.widgets.layouts import slim_scroll_bar

if TYPE_CHECKING:
    from ui.widgets.prose_editing import ProseEditing

PASSING_FOCUS = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class TextArea(QTextEdit):
    """Grows with what it holds. If its field is `Prose`, it takes Markdown and links."""

    MOST_LINES = 16

    def __init__(self, part: Part[str], name: str, placeholder: str = "", lines: int = 3) -> None:
        super().__init__()
        self.part = part
        self._gesture = Gesture()
        self._lines = lines
        self._prose: ProseEditing | None = None
        """Made when the text first has a mark in it."""
        self._is_writing = False
        self._stored: str | None = None
        self._written_height = 0
        """Kept after the cursor leaves, so that what stands below stays under the pointer."""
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
        content = max(self._lines * line + margins, self._text_height(), self._written_height)
        return QSize(120, min(content, self.MOST_LINES * line) + 2 * self.frameWidth() + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_names()

    def event(self, event: QEvent) -> bool:
        if is_for_the_window(event):
            return False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._prose:
            return self._prose.takes(event) or super().event(event)
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._follow_names()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in (Qt.FocusReason.MouseFocusReason, *PASSING_FOCUS):
            self._start_writing()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._gesture.end()
        if event.reason() not in PASSING_FOCUS:
            self._is_writing = False
            if self._prose and not self._prose.is_reading:
                self._written_height = self._text_height()
                self._prose.close_names()
                self._prose.read()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.hasFocus():
            self._start_writing()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Control, Qt.Key.Key_Alt):
            self._start_writing()
        before = self._stored, self.textCursor().position()
        super().keyPressEvent(event)
        if self._prose and before != (self._stored, self.textCursor().position()):
            self._prose.offer_names() if event.text() else self._prose.close_names()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() or event.preeditString():
            self._start_writing()
        super().inputMethodEvent(event)
        if self._prose and event.commitString():
            self._prose.offer_names()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._start_writing()
        super().contextMenuEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._start_writing()
        super().insertFromMimeData(source)

    def _text(self) -> str:
        """toPlainText() would turn no-break spaces into ordinary ones."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _text_height(self) -> int:
        return round(self.document().size().height())

    def _prose_for(self, text: str) -> "ProseEditing | None":
        if self._prose is None and text and has_marks(text) and self.part.shape.is_prose:
            from ui.widgets.prose_editing import ProseEditing

            self._prose = ProseEditing(self, self.part)
            self.part.document.changed.connect(self._follow_names)
            slim_scroll_bar(self)
        return self._prose

    def _start_writing(self) -> None:
        self._is_writing = True
        if self._prose:
            self._prose.write()
            self.updateGeometry()

    def _follow_names(self) -> None:
        """An entry that the text links to may have been renamed, made or hidden."""
        if self._prose and self._prose.is_reading and self.isVisible():
            self._prose.read()

    def _show(self, text: str) -> None:
        if text != self._stored:
            self._stored, self._written_height = text, 0
            prose = self._prose_for(text)
            if prose is None:
                self._show_written(text)
            elif (self._is_writing and not prose.is_reading) or not prose.read():
                self._show_written(prose.written(text))
                prose.colour_links()
        self.updateGeometry()

    def _show_written(self, text: str) -> None:
        cursor = self.textCursor()
        from_end = self.document().characterCount() - cursor.position()
        with QSignalBlocker(self):
            self.setCurrentCharFormat(QTextCharFormat())
            self.setPlainText(text)
        if self.hasFocus():
            cursor.setPosition(max(0, self.document().characterCount() - from_end))
            self.setTextCursor(cursor)

    def _store(self) -> None:
        text = whole_text(self._text())
        if prose := self._prose_for(text):
            text = prose.stored(text)
            prose.colour_links()
        self._stored = text
        if not self.part.set(f"Change {self.accessibleName()}", text, self._gesture.key()):
            self._show(self.part.value)

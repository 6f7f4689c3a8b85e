"""Inputs bound to a part of the campaign. Each change is in the campaign at once, and undoable."""

import time
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QTextEdit

from ui.state.part import Part, Value
from ui.widgets.inputs import ChoiceInput, LineInput, NumberInput, is_undo_key, whole_text

PAUSE_SECONDS = 3


class Gesture:
    """A run of keystrokes in one field is one undo step, until the focus leaves or they pause."""

    def __init__(self) -> None:
        self._key = object()
        self._last = 0.0

    def end(self) -> None:
        self._key = object()

    def key(self) -> object:
        if time.monotonic() - self._last > PAUSE_SECONDS:
            self.end()
        self._last = time.monotonic()
        return self._key


class TextField(LineInput):
    def __init__(self, part: Part[str], name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.part = part
        self._gesture = Gesture()
        part.watch(self, self._show)
        self.textEdited.connect(self._store)

    def strike(self, struck: bool) -> None:
        font = self.font()
        if font.strikeOut() != struck:
            font.setStrikeOut(struck)
            self.setFont(font)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._gesture.end()
        if event.reason() not in (
            Qt.FocusReason.PopupFocusReason,
            Qt.FocusReason.ActiveWindowFocusReason,
        ):
            self.setCursorPosition(0)  # so that a long text shows its start

    def _show(self, text: str) -> None:
        if text != self.text():
            from_end = len(self.text()) - self.cursorPosition()
            self.setText(text)
            self.setCursorPosition(max(0, len(text) - from_end) if self.hasFocus() else 0)

    def _store(self, text: str) -> None:
        if not self.part.set(
            f"Change {self.accessibleName()}", whole_text(text), self._gesture.key()
        ):
            self._show(self.part.value)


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


class NumberField(NumberInput):
    """Its range is the one that the model declares."""

    def __init__(self, part: Part[int], name: str, *, prefix: str = "", suffix: str = "") -> None:
        least, most = part.shape.least, part.shape.most
        assert least is not None and most is not None, "a stored number needs bounds"
        super().__init__(name, least, most, prefix=prefix, suffix=suffix)
        self.part = part
        self._gesture = Gesture()
        part.watch(self, self.show_value)
        self.valueChanged.connect(self._store)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._gesture.end()

    def _store(self, value: int) -> None:
        self.part.set(f"Change {self.accessibleName()}", value, self._gesture.key())


class CheckField(QCheckBox):
    def __init__(self, part: Part[bool], text: str, name: str = "") -> None:
        super().__init__(text)
        self.part = part
        self.setAccessibleName(name or text)
        part.watch(self, self.setChecked)
        self.clicked.connect(lambda on: part.set(f"Change {name or text}", on))


class ChoiceField(ChoiceInput):
    def __init__(
        self, part: Part[Value], name: str, choices: Iterable[tuple[Any, str]] = ()
    ) -> None:
        super().__init__(name, choices)
        self.part = part
        part.watch(self, self.choose)
        self.activated.connect(lambda: part.set(f"Change {name}", self.chosen))

    def offer(self, choices: Iterable[tuple[Any, str]]) -> None:
        super().offer(choices)
        if hasattr(self, "part"):
            self.choose(self.part.value)

"""Inputs bound to a part of the campaign. Each change is in the campaign at once, and undoable."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox

from rustbelt_desktop.files.text import whole_text
from ui.state.part import Part, Value
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import ChoiceInput, LineInput, NumberInput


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

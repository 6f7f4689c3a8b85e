"""Plain inputs with the app's manners: each has a name, and the wheel passes over it."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy, QSlider, QSpinBox

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.wording import one_line


def is_for_the_window(event: QEvent) -> bool:
    """Qt's text inputs claim Ctrl+Z for a history of their own, and on Linux Ctrl+E for End.

    Ours leave both to the window.
    """
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (
            event.matches(QKeySequence.StandardKey.Undo)
            or event.matches(QKeySequence.StandardKey.Redo)
            or QKeySequence(event.keyCombination()) == QKeySequence("Ctrl+E")
        )
    )


class LineInput(QLineEdit):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(2 * limits.TEXT_LENGTH + 2)  # refused with a message, not cut short
        self.setAcceptDrops(False)  # a dropped file is for the window, not for its name to be typed
        self.setTextMargins(2, 1, 2, 1)

    def event(self, event: QEvent) -> bool:
        return False if is_for_the_window(event) else super().event(event)


class SearchInput(LineInput):
    """Its clear button comes with the first text, because making one loads the icon theme."""

    def __init__(self, name: str, placeholder: str = "Search") -> None:
        super().__init__(name, placeholder)
        self.textChanged.connect(lambda: self.setClearButtonEnabled(True))


class NumberInput(QSpinBox):
    def __init__(
        self,
        name: str,
        least: int = 0,
        most: int = 99,
        value: int = 0,
        *,
        prefix: str = "",
        suffix: str = "",
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(least, most)
        self.setValue(value)
        self.setPrefix(prefix)
        self.setSuffix(suffix)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.lineEdit().setTextMargins(0, 1, 0, 1)

    def show_value(self, value: int) -> None:
        """Without emitting a change."""
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def event(self, event: QEvent) -> bool:
        return False if is_for_the_window(event) else super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event) if self.hasFocus() else event.ignore()


class SliderInput(QSlider):
    def __init__(self, name: str, least: int, most: int, value: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(least, most)
        self.setValue(value)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event) if self.hasFocus() else event.ignore()


class ChoiceInput(QComboBox):
    """Chooses among Python values, each shown by its text. `activated` is the user's choosing."""

    def __init__(self, name: str, choices: Iterable[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self._choices: list[tuple[Any, str]] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.offer(choices)
        longest = max((len(text) for _, text in self._choices), default=8)
        self.setMinimumContentsLength(min(12, longest * 2 // 3 + 1))

    @property
    def chosen(self) -> Any:
        return self._choices[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def choose(self, value: Any) -> None:
        """Without emitting a change. A value that is not on offer chooses the first."""
        index = next((at for at, (each, _) in enumerate(self._choices) if each == value), 0)
        with QSignalBlocker(self):
            self.setCurrentIndex(index)

    def offer(self, choices: Iterable[tuple[Any, str]]) -> None:
        """Replace the choices, keeping the chosen one if it is still among them."""
        choices = list(choices)
        if choices != self._choices:
            chosen, self._choices = self.chosen, choices
            with QSignalBlocker(self):
                self.clear()
                self.addItems([one_line(text) for _, text in choices])
            self.choose(chosen)

    def rename(self, value: Any, text: str) -> None:
        at = [each for each, _ in self._choices].index(value)
        self._choices[at] = value, text
        self.setItemText(at, one_line(text))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(480, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event) if self.hasFocus() else event.ignore()

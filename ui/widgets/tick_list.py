"""A short list of things to tick, whose texts may be users' own."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from rustbelt_desktop.model.wording import one_line
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import clear, column, row

Choice = tuple[str, str, str]
"""An id, its text, and a quiet note at the right, such as "+3d"."""


class ElidedCheckBox(QCheckBox):
    """Its text gives way, rather than widening its row."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._name(text)
        self.setText(self._full.replace("&", "&&"))

    def rename(self, text: str) -> None:
        self._name(text)
        self._elide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._elide()

    def _name(self, text: str) -> None:
        self._full = one_line(text, 300) or "Unnamed"
        self.setAccessibleName(self._full)
        set_tip(self, self._full)

    def _elide(self) -> None:
        shown = self.fontMetrics().elidedText(
            self._full, Qt.TextElideMode.ElideRight, self.width() - 24
        )
        self.setText(shown.replace("&", "&&"))


class TickList(QWidget):
    changed = Signal()
    """The user ticked or unticked something."""

    def __init__(self) -> None:
        super().__init__()
        self._choices: Sequence[Choice] = ()
        self._boxes: dict[str, QCheckBox] = {}
        self._column = column(spacing=1)
        self.setLayout(self._column)

    @property
    def ticked(self) -> list[str]:
        return [key for key, box in self._boxes.items() if box.isChecked()]

    def tick(self, ids: Collection[str]) -> None:
        """Just these, without emitting a change."""
        for key, box in self._boxes.items():
            box.setChecked(key in ids)

    def offer(self, choices: Sequence[Choice]) -> None:
        """What was ticked, and is still on offer, stays ticked."""
        if choices == self._choices:
            return
        ticked, self._choices = self.ticked, choices
        clear(self._column)
        self._boxes = {}
        for key, text, note in choices:
            self._boxes[key] = ElidedCheckBox(text)
            self._boxes[key].clicked.connect(self.changed)
            self._column.addLayout(
                row((self._boxes[key], 1), label(note, "small", quiet=True), spacing=4)
            )
        self.tick(ticked)

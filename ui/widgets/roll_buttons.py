"""A wrapping row of small buttons, one for each thing that somebody can roll."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QToolButton, QWidget

from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.theme import font
from ui.widgets.labels import as_caption, show_if
from ui.widgets.layouts import Flow

MOST_BUTTONS = 60
LONGEST_NAME = 24

Rollable = tuple[str, str, int]
"""A key, a name and a rating."""


class RollButtons(QWidget):
    """Buttons are reused, so the one that was clicked keeps the focus when its rating changes."""

    picked = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(self, verb: str) -> None:
        super().__init__()
        self._verb = verb
        self._offered: Sequence[Rollable] = ()
        self._buttons: list[QToolButton] = []
        self._flow = Flow(spacing=3)
        self.setLayout(self._flow)

    def offer(self, rollables: Sequence[Rollable]) -> None:
        if (offered := rollables[:MOST_BUTTONS]) == self._offered:
            return
        self._offered = offered
        while len(self._buttons) < len(offered):
            self._buttons.append(self._button(len(self._buttons)))
            self._flow.addWidget(self._buttons[-1])
        for made, (_, name, rating) in zip(self._buttons, offered, strict=False):
            made.setText(f"{as_caption(shorten(name, LONGEST_NAME))} {rating}")
            made.setAccessibleName(f"{self._verb} {shorten(name, LABEL_LIMIT)}")
        for at, made in enumerate(self._buttons):
            show_if(made, at < len(offered))

    def _button(self, at: int) -> QToolButton:
        made = QToolButton()
        made.setFont(font("small"))
        made.clicked.connect(lambda: self.picked.emit(self._offered[at][0]))
        made.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        made.customContextMenuRequested.connect(
            lambda point: self.menu_wanted.emit(self._offered[at][0], made.mapToGlobal(point))
        )
        return made

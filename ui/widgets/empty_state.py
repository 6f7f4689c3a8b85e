"""What stands in for a list or a page that has nothing to show."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui.theme import GRID
from ui.widgets.buttons import Slot, button
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, column, row


class EmptyState(QWidget):
    """Says what to do next, with a button for each way."""

    def __init__(self, advice: str, ways: Mapping[str, Slot]) -> None:
        super().__init__()
        self.words = label(advice, quiet=True, wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = [
            button(text, slot, primary=not at) for at, (text, slot) in enumerate(ways.items())
        ]
        self.setFocusProxy(buttons[0] if buttons else self.words)
        self.setLayout(
            column(
                STRETCH,
                self.words,
                row(STRETCH, column(*buttons), STRETCH),
                STRETCH,
                spacing=2 * GRID,
                margin=2 * GRID,
            )
        )

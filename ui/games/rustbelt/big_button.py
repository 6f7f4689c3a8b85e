"""The button at the foot of a panel, which is reached for without looking."""

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QPushButton

from ui.theme import GRID
from ui.widgets.buttons import Slot, button


def big_button(text: str, slot: Slot, *, primary: bool = True, tip: str = "") -> QPushButton:
    made = button(text, slot, primary=primary, tip=tip)
    made.setMinimumSize(made.sizeHint().grownBy(QMargins(2 * GRID, 4, 2 * GRID, 4)))
    return made

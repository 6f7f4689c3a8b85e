"""Number inputs for crowded rows, and for modifiers, which show their sign."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox

from rustbelt_desktop.campaign.c2020.stats import HIGHEST_RATING
from ui.widgets.fields import NumberField
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import set_tip

Spin = TypeVar("Spin", bound=QSpinBox)


def narrow(number: Spin, widest: str = "00", arrows: bool = True) -> Spin:
    """Without `arrows` the arrow keys still work."""
    if not arrows:
        number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    number.setAlignment(Qt.AlignmentFlag.AlignCenter)
    number.setFixedWidth(number.fontMetrics().horizontalAdvance(widest) + (30 if arrows else 12))
    return number


class SignedInput(NumberInput):
    """QSpinBox reads a typed "+2" already; this writes the plus too."""

    def __init__(
        self,
        name: str,
        least: int = -HIGHEST_RATING,
        most: int = HIGHEST_RATING,
        value: int = 0,
        *,
        prefix: str = "",
        suffix: str = "",
    ) -> None:
        super().__init__(name, least, most, value, prefix=prefix, suffix=suffix)
        narrow(self, f"{prefix}+00")

    def textFromValue(self, value: int) -> str:
        return f"{value:+}" if value else "0"


class SignedField(NumberField, SignedInput):
    """A stored modifier."""


def gut_input(name: str) -> ChoiceInput:
    gut = ChoiceInput(name, ((-1, "−1"), (0, "0"), (1, "+1")))
    gut.choose(0)
    gut.setFixedWidth(gut.fontMetrics().horizontalAdvance("+1") + 34)
    set_tip(gut, "The GM's gut correction to the TN, before the roll or after it")
    return gut

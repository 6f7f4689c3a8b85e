"""What a roll came to: its dice, a word to read across the table, and the working."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.die import Die
from ui.state.settings import Settings
from ui.widgets.dice_view import DIE_WIDTH, DiceView
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, column, row

MOST_BESIDE = 2


class OutcomeView(QWidget):
    """A die or two stand beside the words, and more stand above them."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._beside, self._above = DiceView(settings), DiceView(settings)
        self._headline = label("", "numeral", wrap=True)
        self._working = quiet()
        words = column(self._headline, self._working, STRETCH, spacing=0)
        self.setLayout(column(self._above, row(self._beside, (words, 1)), spacing=2))
        self.hide()

    def show_outcome(
        self, dice: Sequence[Die], headline: str, working: str, tumble: bool = True
    ) -> None:
        few = len(dice) <= MOST_BESIDE
        for view, wanted in ((self._beside, few), (self._above, not few)):
            view.show_dice(dice if wanted else (), tumble)
            show_if(view, wanted and bool(dice))
        self._beside.setFixedWidth(DIE_WIDTH * len(self._beside.dice))
        self._headline.setText(headline)
        self._working.setText(working)
        show_if(self, True)

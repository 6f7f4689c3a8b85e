"""A pool and its odds, before the roll."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.games.rustbelt.odds import PriceOdds
from rustbelt_desktop.model.wording import percent
from ui.widgets.labels import label, quiet, set_tip
from ui.widgets.layouts import column, row
from ui.widgets.odds_chart import OddsChart, price_bars

LONGEST_FRACTION = 10**24


class PriceOddsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._odds: PriceOdds | None = None
        self._chance, self._words = label("", "numeral"), quiet()
        self.chart = OddsChart("Chance of each Price", 68)
        self.setLayout(column(row(self._chance, (self._words, 1)), self.chart, spacing=0))

    def show_odds(self, odds: PriceOdds | None) -> None:
        if odds and odds == self._odds:
            return
        self._odds = odds
        self.chart.show_bars(price_bars(odds.chances) if odds else ())
        self._chance.setText(percent(odds.no_price) if odds else "–")
        exact = odds and odds.no_price.denominator < LONGEST_FRACTION
        set_tip(self._chance, f"Exactly {odds.no_price}" if odds and exact else "")
        self._words.setText(
            f"chance of no Price.\nOn average {float(odds.mean):.1f}, at worst {odds.worst}."
            if odds
            else "No Challenge, so no roll.\nThe goal is theirs."
        )

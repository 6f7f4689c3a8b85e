"""The sigil, and beside it the two risks of casting, in figures of one size."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.games.rustbelt.magic.risks import rust_risk
from rustbelt_desktop.games.rustbelt.odds import task_odds
from rustbelt_desktop.games.rustbelt.performance import Pool
from rustbelt_desktop.model.wording import percent
from ui.games.rustbelt.spells.sigil_view import SigilView
from ui.widgets.labels import label, quiet, set_tip
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.odds_chart import OddsChart, price_bars

LIKELY = Fraction(1, 2)


class _Risk(QWidget):
    """Its figure takes the accent once it is as likely as not."""

    def __init__(self, name: str, caption: str, tip: str) -> None:
        super().__init__()
        self._figure = label("", "numeral")
        self._figure.setAccessibleName(name)
        self.setLayout(column(self._figure, label(caption, "small"), spacing=0))
        self.setFixedWidth(self._figure.fontMetrics().horizontalAdvance(">99.9%") + 4)
        set_tip(self, tip)

    def show_chance(self, chance: Fraction) -> None:
        if percent(chance) != self._figure.text():
            self._figure.setText(percent(chance))
            roles = QPalette.ColorRole
            self._figure.setForegroundRole(roles.Link if chance >= LIKELY else roles.WindowText)


class RisksView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sigil = SigilView(184)
        self._price = _Risk("Chance of a Price", "risk of\na Price", "Of falling short, to Push")
        self._wild = _Risk(
            "Chance of getting out of hand",
            "gets out\nof hand",
            "If the GM calls for the Rust check, and the caster does not Push",
        )
        self._chart, self._words = OddsChart("Chance of each Price", 52), quiet()
        self._shown: object = None
        figures = column(STRETCH, self._price, self._wild, STRETCH)
        top = row((self.sigil, 1), figures, spacing=6)
        self.setLayout(column(top, self._chart, self._words, spacing=0))

    def show_risks(
        self, pools: Sequence[Pool], uncanny: Sequence[Pool], challenge: int, rust: int
    ) -> None:
        """`uncanny` has the same casters' pools for the Rust check."""
        self._wild.show_chance(rust_risk(tuple(uncanny), rust))
        if (pools, challenge) == self._shown:
            return
        self._shown, odds = (pools, challenge), task_odds(pools, challenge)
        self._price.show_chance(1 - odds.no_price if odds else Fraction(0))
        self._chart.show_bars(price_bars(odds.chances if odds else {0: Fraction(1)}))
        self._words.setText(
            f"The Price: on average {float(odds.mean):.1f}, at worst {odds.worst}."
            if odds and odds.worst
            else "No roll can fall short."
            if odds
            else "No Challenge, so no roll and no Price."
        )

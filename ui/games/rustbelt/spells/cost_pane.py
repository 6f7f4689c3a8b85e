"""The right of the page: where and by whom the spell is cast, and what that is likely to cost."""

from fractions import Fraction
from functools import lru_cache, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.arts import art_of
from rustbelt_desktop.games.rustbelt.magic.costing import (
    MOST_RUST,
    USUAL_RUSTS,
    at_hand,
    cost_as_cast,
)
from rustbelt_desktop.games.rustbelt.magic.describing import advance
from rustbelt_desktop.games.rustbelt.odds import rust_check_odds, task_odds
from rustbelt_desktop.games.rustbelt.performance import Pool
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import capitalised, clip, listed, percent, shorten
from ui.games.rustbelt.price_odds import PriceOddsView
from ui.games.rustbelt.spells.casters import Casters
from ui.games.rustbelt.spells.scrolling import scroll_to
from ui.games.rustbelt.spells.spell_checks import SpellChecks
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import Hint, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, column, holding, row

MOST_NAMED = 300


@lru_cache(maxsize=1)
def _out_of_hand(pools: tuple[Pool, ...], rust: int) -> Fraction:
    """Remembered, since no edit to the spell changes it."""
    return 1 - rust_check_odds(pools, rust).no_price


class CostPane(QWidget):
    """The odds stay put, while the casters who change them scroll."""

    rust_changed = Signal(int)

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._campaign = campaign
        self._spell: Spell | None = None
        self._party_rust = scene_rust(campaign.value)
        self._rust = NumberInput("Rust here", 0, MOST_RUST, self._party_rust, prefix="Rust ")
        self._to_party = IconButton(
            "map", "Use the Rust where the party is", lambda: self._rust.setValue(self._party_rust)
        )
        self._ladder = {rust: self._rung(rust) for rust in USUAL_RUSTS}
        self._odds, self._wild = PriceOddsView(), label(wrap=True)
        self._group = Hint()
        self._advance, self._consumed = label("", "bold", wrap=True), quiet()
        set_tip(self._wild, "If the GM calls for the Rust check, and the caster does not Push")
        self.casters = Casters(campaign.field(lambda it: it.characters))
        self._checks = SpellChecks(desk)
        odds = Panel(
            "Cost", self._odds, self._group, self._wild, actions=(self._rust, self._to_party)
        )
        odds.body.setSpacing(4)
        details = Panel(
            "",
            captioned("Challenge at each Rust", row(*self._ladder.values(), spacing=2)),
            captioned("Paid in advance", column(self._advance, self._consumed, spacing=2)),
            self._checks,
        )
        self._scrolled = Scrolled(column(details, self.casters, STRETCH, spacing=6))
        self._scrolled.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        top = column(odds)
        top.setContentsMargins(0, 0, self._scrolled.verticalScrollBar().sizeHint().width(), 0)
        self._content = holding(column(top, (self._scrolled, 1), spacing=6))
        self.setLayout(column(self._content))
        self._rust.valueChanged.connect(self.rust_changed)
        self._rust.valueChanged.connect(self._show)
        desk.document.replaced.connect(self._to_party.click)
        self.casters.changed.connect(self._show)
        self.casters.seated.connect(partial(scroll_to, self._scrolled))
        for part in (
            campaign.field(lambda it: it.party),
            campaign.field(lambda it: it.maps),
            campaign.field(lambda it: it.stage),
        ):
            part.watch(self, lambda _: self._follow_party())
        campaign.field(lambda it: it.workshop).watch(self, lambda _: self.show_spell(self._spell))

    @property
    def rust(self) -> int:
        return self._rust.value()

    def show_spell(self, spell: Spell | None) -> None:
        if spell and self._spell and spell.id != self._spell.id:
            self._scrolled.verticalScrollBar().setValue(0)
        self._spell = spell
        show_if(self._content, spell is not None)
        if spell:
            self.casters.show_spell(spell, art_of(spell, self._campaign.value.workshop))
            self._show()

    def _rung(self, rust: int) -> QToolButton:
        rung = QToolButton()
        rung.clicked.connect(lambda: self._rust.setValue(rust))
        set_tip(rung, f"Cast it at Rust {rust}")
        rung.setAccessibleName(f"Challenge at Rust {rust}")
        rung.setCheckable(True)
        rung.setFont(font("small"))
        rung.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        rung.clicked.connect(self._show)
        return rung

    def _follow_party(self) -> None:
        """A Rust that was typed stands until the party's own changes."""
        rust = scene_rust(self._campaign.value)
        if rust != self._party_rust:
            self._party_rust = rust
            self._rust.setValue(rust)

    def _show(self) -> None:
        if self._spell is None:
            return
        spell, casters = self._spell, self.casters.casters
        costing = cost_as_cast(spell, self.rust)
        odds = task_odds([caster.pool for caster in casters], costing.challenge)
        names = listed(shorten(caster.bearer.name, BUTTON_LIMIT) for caster in casters)
        together = f"{names}, together" if len(casters) <= 3 else f"{len(casters)} casters together"
        self._group.say(together if len(casters) > 1 else "")
        self._odds.show_odds(odds)
        wild = _out_of_hand(tuple(caster.rust_pool for caster in casters), self.rust)
        self._wild.setText(f"Gets out of hand: {percent(wild)}")
        for rust, rung in self._ladder.items():
            rung.setText(f"Rust {rust}\n{costing.at_rust(rust).challenge}")
            rung.setChecked(rust == self.rust)
        self._to_party.setEnabled(self.rust != self._party_rust)
        cost = advance(at_hand(spell))
        amounts, consumed = listed(cost.amounts()), "; ".join(cost.consumed)
        self._advance.setText(capitalised(amounts))
        self._consumed.setText(f"Uses up: {clip(consumed, MOST_NAMED)}")
        show_if(self._consumed, bool(consumed))
        self._checks.show_spell(spell, art_of(spell, self._campaign.value.workshop), casters)

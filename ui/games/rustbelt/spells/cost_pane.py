"""The right of the page: where and by whom the spell is cast, and what that is likely to cost."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.games.rustbelt.magic.aftermath import not_carried
from rustbelt_desktop.games.rustbelt.magic.arts import art_of
from rustbelt_desktop.games.rustbelt.magic.costing import (
    MOST_RUST,
    USUAL_RUSTS,
    at_hand,
    cost_as_cast,
)
from rustbelt_desktop.games.rustbelt.magic.describing import advance, title
from rustbelt_desktop.games.rustbelt.magic.products import product_line
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.model.wording import capitalised, clip, listed
from ui.games.rustbelt.spells.casters import Casters
from ui.games.rustbelt.spells.lingering_list import LingeringList
from ui.games.rustbelt.spells.risks_view import RisksView
from ui.games.rustbelt.spells.scrolling import scroll_to
from ui.games.rustbelt.spells.spell_checks import SpellChecks
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.choice_button import ChoiceButton
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import Hint, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, column, holding, row
from ui.widgets.show_to_players import show_button

MOST_NAMED = 300


class CostPane(QWidget):
    """The sigil and the risks stay put, while the casters who change them scroll."""

    rust_changed = Signal(int)

    def __init__(self, desk: Desk, campaign: Part[Campaign], mentions: QWidget) -> None:
        super().__init__()
        self._campaign = campaign
        self._spell: Spell | None = None
        self._party_rust = scene_rust(campaign.value)
        self._rust = NumberInput("Rust here", 0, MOST_RUST, self._party_rust, prefix="Rust ")
        self._to_party = IconButton(
            "map", "Use the Rust where the party is", lambda: self._rust.setValue(self._party_rust)
        )
        self._ladder = {rust: self._rung(rust) for rust in USUAL_RUSTS}
        self._risks, self._lacking = RisksView(), Hint()
        self._advance, self._consumed = label("", "bold", wrap=True), quiet()
        self._product = label(wrap=True)
        self.casters, self.lingering = Casters(desk), LingeringList(campaign)
        self._checks = SpellChecks(desk)
        show = show_button(desk, self._exhibit)
        odds = Panel("Cost", self._risks, actions=(show, self._rust, self._to_party))
        odds.body.setSpacing(2)
        odds.body.setContentsMargins(10, 6, 8, 6)
        paid = column(self._advance, self._consumed, self._lacking, spacing=2)
        details = Panel(
            "",
            captioned("Challenge at each Rust", row(*self._ladder.values(), spacing=2)),
            captioned("Paid in advance", paid),
            self._product,
            self._checks,
        )
        details.body.setSpacing(4)
        details.body.setContentsMargins(10, 6, 10, 8)
        self._scrolled = Scrolled(
            column(details, self.lingering, self.casters, mentions, STRETCH, spacing=6)
        )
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

    @property
    def rust(self) -> int:
        return self._rust.value()

    def show_spell(self, spell: Spell | None) -> None:
        if spell and self._spell and spell.id != self._spell.id:
            self._scrolled.verticalScrollBar().setValue(0)
        self._spell = spell
        show_if(self._content, spell is not None)
        if spell:
            campaign = self._campaign.value
            self.casters.show_spell(campaign, spell, art_of(spell, campaign.workshop))
            self._show()

    def foresee(self, coming: Spell | None) -> None:
        """The sigil is that of the spell that a drag would make, while the drag lasts."""
        self._risks.sigil.show_spell(coming or self._spell, self.rust)

    def _exhibit(self) -> Exhibit | None:
        return Exhibit(aspect="spell", entry=self._spell.id) if self._spell else None

    def _rung(self, rust: int) -> QToolButton:
        rung = ChoiceButton()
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
        spell, casters = self._spell, self.casters
        costing = cost_as_cast(spell, self.rust)
        self._risks.show_risks(casters.pools, casters.uncanny_pools, costing.challenge, self.rust)
        self._risks.sigil.show_spell(spell, self.rust)
        for rust, rung in self._ladder.items():
            rung.setText(f"Rust {rust}\n{costing.at_rust(rust).challenge}")
            rung.setChecked(rust == self.rust)
        self._to_party.setEnabled(self.rust != self._party_rust)
        cost = advance(at_hand(spell))
        amounts, consumed = listed(cost.amounts()), "; ".join(cost.consumed)
        self._advance.setText(capitalised(amounts))
        self._consumed.setText(f"Uses up: {clip(consumed, MOST_NAMED)}")
        show_if(self._consumed, bool(consumed))
        ids = [who.id for who in casters.group]
        lacking = listed(map(title, not_carried(self._campaign.value, spell, ids)))
        self._lacking.say(f"Nobody has: {clip(lacking, MOST_NAMED)}" if lacking else "")
        self._product.setText(product_line(spell, costing.power))
        show_if(self._product, bool(self._product.text()))
        self._checks.show_spell(spell, art_of(spell, self._campaign.value.workshop), casters.group)

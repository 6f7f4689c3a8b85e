"""Casting: the Rust check, the roll, Give or Push, and what the spell leaves behind."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.arts import art_of
from rustbelt_desktop.games.rustbelt.magic.casting import (
    Caster,
    Casting,
    CastingRoll,
    advance_consequences,
    state_name,
    trance_consequence,
)
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer, Consequence
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand, cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import advance
from rustbelt_desktop.games.rustbelt.odds import task_odds
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.limits import LABEL_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.wording import clip, listed, shorten
from ui.games.rustbelt.price_odds import PriceOddsView
from ui.games.rustbelt.spells.casting.damage_panel import DamagePanel
from ui.games.rustbelt.spells.casting.paying_dialog import PayingDialog, Reckoning
from ui.games.rustbelt.spells.scrolling import scroll_to
from ui.state.desk import Desk
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.dice_view import DiceView, Die, highest_marked
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, column, holding, row

QUESTIONS = {
    "short_of_rust": "Give, and it gets out of hand with no Price. Or Push, and hold it.",
    "short": "Give, and the spell fails. Or Push, and it works.",
}


class _RollView(QWidget):
    def __init__(self, desk: Desk, what: str) -> None:
        super().__init__()
        self._what = what
        self._dice, self._verdict = DiceView(desk.settings), label("", "bold", wrap=True)
        self._working = quiet()
        self.setLayout(column(self._dice, self._verdict, self._working, spacing=2))

    def show_roll(self, roll: CastingRoll | None) -> None:
        show_if(self, roll is not None)
        if roll is None:
            return
        choice = {None: "", True: ", Pushed", False: ", Gave"}[roll.pushed]
        self._verdict.setText(f"{self._what}: {roll.verdict}{choice}")
        if roll.working != self._working.text():
            self._working.setText(roll.working)
            dice = [die for each in roll.performances for die in highest_marked(each.dice)]
            self._dice.show_dice([*dice, *([Die(roll.rust_die)] if roll.rust_die else [])])


class CastDialog(PayingDialog):
    def __init__(
        self, parent: QWidget, desk: Desk, spell: Spell, casters: Sequence[Caster], rust: int
    ) -> None:
        super().__init__(parent, desk, "Cast a spell")
        self._art = art_of(spell, desk.document.shown.workshop)
        self._casting, self._costing = Casting(spell, tuple(casters)), cost_as_cast(spell, rust)
        self._damage = DamagePanel(desk, self._casting, self._costing.power)
        self._enter = QCheckBox("Write it on the casters' sheets")
        self._enter.setChecked(True)
        left = trance_consequence(spell, self._art, casters[0].bearer, self._costing.power).words
        keep = quiet("The Spells page then offers the Thorough check to keep it going.")
        self._state = Panel("While it lasts", label(left, wrap=True), self._enter, keep)
        rolling = Scrolled(column(self._rolling_panel(), STRETCH))
        beside = Scrolled(column(self._damage, self._state, self._advance_panel(), STRETCH))
        self._damage.grown.connect(partial(scroll_to, beside))
        self._damage.owing_changed.connect(self.show_footer)
        self.open_with(holding(row((rolling, 1), (beside, 1))))
        self._show()

    def reckoning(self) -> Reckoning | None:
        casting = self._casting
        if casting.stage not in ("worked", "gave", "out_of_hand"):
            return None
        payers = [caster.bearer for caster in casting.casters]
        besides = [replace(cost, bearer=who.chosen) for cost, who in self._advances if who.chosen]
        if self._lasts() and self._enter.isChecked():
            besides += (
                trance_consequence(casting.spell, self._art, it, self._costing.power)
                for it in payers
            )
        headline = f"{casting.who}: {casting.ending}"
        return Reckoning(headline, casting.price, payers, casting.spell, casting.about, besides)

    def unfinished(self) -> str:
        return "Take the damage first, or choose nobody to be hit." if self._damage.owing else ""

    def _lasts(self) -> bool:
        return self._casting.stage == "worked" and bool(state_name(self._casting.spell, self._art))

    def _rolling_panel(self) -> Panel:
        casting, costing = self._casting, self._costing
        self._challenge = NumberInput(
            "Challenge", 0, 99_999, costing.challenge, prefix="Challenge "
        )
        self._challenge.setFont(font("bold"))
        self._check = button("Rust check first", self._check_rust, tip="If the GM calls for it")
        self._roll = button("Roll", self._roll_it, primary=True)
        self._odds = PriceOddsView()
        buttons = row(self._challenge, STRETCH, self._check, self._roll, spacing=4)
        self._ready = holding(column(self._odds, buttons))
        self._challenge.valueChanged.connect(self._show_odds)
        self._show_odds()
        self._views = _RollView(self.desk, "Rust check"), _RollView(self.desk, "Casting")
        self._question, self._ending = label(wrap=True), label("", "numeral", wrap=True)
        self._give = button("Give", partial(self._choose, False))
        self._push = button("Push", partial(self._choose, True))
        self._push.setAccessibleName("Push")
        self._choice = holding(column(self._question, row(self._give, self._push, STRETCH)))
        pools = "\n".join(
            f"{shorten(it.bearer.name, LABEL_LIMIT)}: {it.pool.summary}" for it in casting.casters
        )
        people = (caster.character for caster in casting.casters if caster.character)
        unfit = Hint()
        unfit.say(
            " ".join(
                f"{shorten(it.title, LABEL_LIMIT)} is {listed(it.states)}."
                for it in people
                if it.states
            )
        )
        return Panel(
            "",
            ElidedLabel(casting.spell.title, "title"),
            column(label(pools, wrap=True), quiet(costing.working), unfit, spacing=2),
            self._views[0],
            self._ready,
            self._views[1],
            self._choice,
            self._ending,
        )

    def _advance_panel(self) -> Panel:
        casting = self._casting
        cost = advance(at_hand(casting.spell))
        people = [caster.bearer for caster in casting.casters]
        people += (Bearer(it.id, it.title) for it in rustbelt_cast(self.desk.document.shown))
        choices = [*((it, it.name) for it in dict.fromkeys(people)), (None, "Nobody in the cast")]
        panel = Panel(
            "Paid in advance", quiet(f"It takes {listed(cost.amounts())}, come what may.")
        )
        self._advances: list[tuple[Consequence, ChoiceInput]] = []
        for each in advance_consequences(casting.spell, casting.casters):
            who = ChoiceInput(f"Who pays: {each.words}", choices)
            who.choose(each.bearer)
            self._advances.append((each, who))
            panel.body.addLayout(row((label(each.words, wrap=True), 1), who))
        if cost.consumed:
            panel.body.addWidget(quiet(f"Used up: {clip('; '.join(cost.consumed), LINE_LIMIT)}"))
        return panel

    def _show_odds(self) -> None:
        pools, challenge = [it.pool for it in self._casting.casters], self._challenge.value()
        self._odds.show_odds(task_odds(pools, challenge))

    def _check_rust(self) -> None:
        self._throw(partial(self._casting.check_rust, self._costing.rust))

    def _roll_it(self) -> None:
        self._throw(partial(self._casting.with_rolls, self._challenge.value()))

    def _throw(self, rule: Callable[[Dice], Casting]) -> None:
        if rolled := self.desk.roll(self, rule):
            working = self._costing.working
            if self._challenge.value() != self._costing.challenge:
                working += f", set to {self._challenge.value()} by the GM"
            if self.desk.document.apply("Roll", add_to_log(rolled.roll_entry(working))):
                self._casting = rolled
                self._show()

    def _choose(self, push: bool) -> None:
        self._casting = self._casting.choose(push)
        self._show()

    def _show(self) -> None:
        casting, stage = self._casting, self._casting.stage
        for view, roll in zip(self._views, (casting.rust_check, casting.roll), strict=True):
            view.show_roll(roll)
        over = self.reckoning() is not None
        for widget, wanted in (
            (self._ready, stage == "ready"),
            (self._check, casting.rust_check is None),
            (self._choice, stage in QUESTIONS),
            (self._ending, over),
            (self._state, self._lasts()),
            (self._damage, casting.spell.guide == "combat" and stage in ("worked", "out_of_hand")),
        ):
            show_if(widget, wanted)
        if stage in QUESTIONS and (latest := casting.roll or casting.rust_check):
            self._question.setText(QUESTIONS[stage])
            self._push.setText(f"Push for {latest.gap}")
            self._give.setFocus()
        elif over:
            self._ending.setText(f"It{casting.ending.removeprefix(casting.spell.title)}.")
        else:
            self._roll.setFocus()
        self.show_footer(focus=True)

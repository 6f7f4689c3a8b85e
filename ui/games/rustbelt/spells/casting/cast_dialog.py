"""Casting from the Spells page: who pays in advance, the Rust check, and the roll."""

import dataclasses
from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.play import Play
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.aftermath import aftermath_lines
from rustbelt_desktop.games.rustbelt.magic.arts import art_of
from rustbelt_desktop.games.rustbelt.magic.casting import Caster, advance_consequences, state_left
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer, Consequence
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand, cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import advance
from rustbelt_desktop.games.rustbelt.odds import task_odds
from rustbelt_desktop.games.rustbelt.play.spellwork import (
    casting_of,
    check_rust,
    pay_in_advance,
    roll_spell,
    spend_casting_time,
)
from rustbelt_desktop.model.limits import LABEL_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.wording import clip, listed, shorten
from ui.games.rustbelt.price_odds import PriceOddsView
from ui.games.rustbelt.spells.casting.play_dialog import PlayDialog
from ui.games.rustbelt.typed_rolls import die_field, with_typed
from ui.state.desk import Desk
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.dialogs import reporting
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, add_to, column, holding, row
from ui.widgets.picker import Picker


class CastDialog(PlayDialog):
    def __init__(
        self, parent: QWidget, desk: Desk, spell: Spell, casters: Sequence[Caster], rust: int
    ) -> None:
        super().__init__(parent, desk, "Cast a spell")
        self._spell, self._casters, self._costing = spell, casters, cost_as_cast(spell, rust)
        pools = (f"{shorten(it.bearer.name, LABEL_LIMIT)}: {it.pool.summary}" for it in casters)
        heading = column(
            ElidedLabel(spell.title, "title"),
            label("\n".join(pools), wrap=True),
            quiet(self._costing.working),
            spacing=2,
        )
        setup = row((self._rolling_panel(), 1), (self._advance_panel(), 1))
        self.open_with(holding(heading), holding(setup))
        (self._roll if self._dice_typed[0].isHidden() else self._dice_typed[0]).setFocus()

    def _rolling_panel(self) -> Panel:
        challenge = self._costing.challenge
        self._challenge = NumberInput("Challenge", 0, 99_999, challenge, prefix="Challenge ")
        self._challenge.setFont(font("bold"))
        self._target = Picker(self.desk, "Who it is aimed at", rustbelt_cast, "Aimed at nobody")
        check = button("Rust check first", self._check_rust, tip="If the GM calls for it")
        self._roll = button("Roll", self._roll_it, primary=True)
        self._odds, unfit = PriceOddsView(), Hint()
        people = (caster.character for caster in self._casters if caster.character)
        states = (
            f"{shorten(it.title, LABEL_LIMIT)} is {listed(it.states)}."
            for it in people
            if it.states
        )
        unfit.say(" ".join(states))
        show_if(self._target, self._spell.guide == "combat")
        self._challenge.valueChanged.connect(self._show_odds)
        self._show_odds()
        names = (shorten(it.bearer.name, LABEL_LIMIT) for it in self._casters)
        self._dice_typed = [die_field(self.desk, name) for name in names]
        self._dice_typed[-1].returnPressed.connect(self._roll_it)
        buttons = row(self._challenge, STRETCH, check, self._roll, spacing=4)
        typed = Flow(*self._dice_typed, spacing=4)
        return Panel("", unfit, self._odds, self._target, STRETCH, typed, buttons)

    def _advance_panel(self) -> Panel:
        spell, campaign, power = self._spell, self.desk.document.shown, self._costing.power
        cost = advance(at_hand(spell))
        panel = Panel(
            "Paid in advance", quiet(f"It takes {listed(cost.amounts())}, come what may.")
        )
        self._advances: list[tuple[Consequence, Picker]] = []
        for each in advance_consequences(spell, self._casters):
            who = Picker(self.desk, f"Who pays: {each.words}", rustbelt_cast, "Nobody in the cast")
            who.choose(each.bearer.id)
            self._advances.append((each, who))
            add_to(panel.body, row((label(each.words, wrap=True), 1), who))
        if cost.consumed:
            add_to(panel.body, quiet(f"Used up: {clip('; '.join(cost.consumed), LINE_LIMIT)}"))
        ids = [caster.character.id for caster in self._casters if caster.character]
        left = aftermath_lines(campaign, spell, ids, power, worked=True)
        if state := state_left(spell, art_of(spell, campaign.workshop), power):
            left.append(state.summary)
        if left:
            add_to(panel.body, quiet(clip(f"If it works: {'; '.join(left)}.", LINE_LIMIT)))
        add_to(panel.body, STRETCH)
        return panel

    def _show_odds(self) -> None:
        self._odds.show_odds(task_odds([it.pool for it in self._casters], self._challenge.value()))

    def _check_rust(self) -> None:
        campaign, rust = self.desk.document.campaign, self._costing.rust
        self._throw(lambda casting, dice: check_rust(campaign, casting, rust, dice))

    def _roll_it(self) -> None:
        campaign = self.desk.document.campaign
        self._throw(lambda casting, dice: roll_spell(campaign, casting, dice))

    def _throw(self, rule: Callable[[Play, Dice], Edit]) -> None:
        spell = self._spell
        casting = casting_of(spell, self._casters, self._challenge.value(), self._target.chosen)
        casting = replace(casting, acts=with_typed(casting.acts, self._dice_typed))
        with reporting(self, "The spell was not cast."):
            rolling = rule(casting, self.desk.dice)
            named = ((cost, who) for cost, who in self._advances if who.chosen)
            costs = [
                dataclasses.replace(it, bearer=Bearer(who.chosen, who.currentText()))
                for it, who in named
            ]
            time = spend_casting_time(self.desk.games, [spell])
            self.begin(
                "Cast a spell", casting.id, in_one_step(time, pay_in_advance(spell, costs), rolling)
            )

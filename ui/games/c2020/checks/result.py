"""The last roll: its dice, its degree, what that means and what can follow."""

from dataclasses import replace
from itertools import islice

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.log import PAGE_LENGTH
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.c2020.check import Outcome
from rustbelt_desktop.games.c2020.perks import trigger_of, trigger_words, triggered
from rustbelt_desktop.games.c2020.ratings import c2020_character, traits_of
from rustbelt_desktop.games.c2020.rolls import RolledCheck
from rustbelt_desktop.games.c2020.tasks import TASKS
from rustbelt_desktop.log.lines import add_to_log, newest_first
from ui.games.c2020.checks.draft import Draft
from ui.games.c2020.numbers import gut_input
from ui.games.c2020.perk_offer import ask_for_perk
from ui.widgets.buttons import button
from ui.widgets.dice_view import DiceView, Die
from ui.widgets.labels import Hint, label, quiet
from ui.widgets.layouts import STRETCH, Flow, Panel, row

LONGEST_WORKING = 2000


def _dice(outcome: Outcome) -> list[Die]:
    sides, kept = outcome.check.modes.sides, outcome.kept
    at = outcome.chains.index(kept) if kept else -1
    return [
        Die(face, sides, marked=number == at, dropped=number != at)
        for number, chain in enumerate(outcome.chains)
        for face in chain
    ]


class CheckResult(Panel):
    """It follows the log, so that undoing a roll or a gut correction shows here too."""

    kept_as_task = Signal(str)

    def __init__(self, draft: Draft) -> None:
        self._draft, self._desk = draft, draft.desk
        self._rolls: dict[str, RolledCheck] = {}
        """By the id of the log entry that tells of each."""
        self._roll: RolledCheck | None = None
        self._doing = quiet()
        self._dice = DiceView(draft.desk.settings)
        self._total, self._verdict = label("", "numeral"), label("", "bold", wrap=True)
        self._working, self._meaning, self._flag = quiet(), label(wrap=True), Hint()
        self._gut = gut_input("Gut correction after the roll")
        self._sequel = button("", self._go_on, primary=True)
        self._offer = button("Offer a Perk…", self._offer_perk)
        self._keep = button(
            "Keep as a task",
            self._keep_as_task,
            tip="Make this an on-going task's prospective result",
        )
        super().__init__(
            "",
            self._doing,
            self._dice,
            row(self._total, (self._verdict, 1)),
            self._working,
            self._meaning,
            self._flag,
            row(label("Gut correction", "small", quiet=True), self._gut, STRETCH),
            Flow(self._sequel, self._offer, self._keep, spacing=4),
        )
        self.setAccessibleName("Result")
        self.body.setSpacing(4)
        self._gut.activated.connect(self._correct)
        self.hide()

    def record(self, roll: RolledCheck) -> None:
        entry = roll.entry()
        self._rolls[entry.id] = roll
        if self._desk.document.apply("Roll a check", roll.record(entry)):
            self._dice.show_dice(_dice(roll.outcome))

    def _correct(self) -> None:
        assert self._roll
        if self._gut.chosen == self._roll.outcome.check.gut:
            return
        roll = self._roll.gut_corrected(self._gut.chosen)
        entry = roll.entry(corrected=True)
        self._rolls[entry.id] = roll
        self._desk.document.apply("Gut correction", roll.correct(entry, self._roll.outcome))

    def follow(self) -> None:
        campaign = self._desk.document.shown
        recent = islice(newest_first(campaign.log), PAGE_LENGTH)
        roll = next((self._rolls[each.id] for each in recent if each.id in self._rolls), None)
        if roll and roll.situation.secret and self._desk.secrets_hidden:
            roll = None
        if roll and roll is not self._roll:
            self._show_outcome(roll)
        self._roll = roll
        self.setVisible(roll is not None)
        if roll:
            character = c2020_character(campaign, roll.situation.setup.character)
            trait, why = roll.situation.rolled, trigger_of(roll.outcome)
            traits = traits_of(campaign, character) if character else {}
            waiting = triggered(character, traits) if character else {}
            flag = trigger_words(trait, why) if trait and why and trait.id in waiting else ""
            self._flag.say(flag)
            self._offer.setVisible(bool(flag))
            situation = roll.situation
            plain = situation.setup.purpose == "check" and not situation.task
            there = situation.primary is not None and situation.primary.id in traits
            self._keep.setVisible(plain and there and not roll.kept)

    def _show_outcome(self, roll: RolledCheck) -> None:
        outcome = roll.outcome
        self._dice.show_dice(_dice(outcome), tumble=False)
        self._total.setText(str(outcome.result))
        self._verdict.setText(outcome.verdict)
        self._working.setText(outcome.working[:LONGEST_WORKING])
        self._meaning.setText(roll.meaning)
        self._doing.setText(roll.doing[:LONGEST_WORKING])
        self._gut.choose(outcome.check.gut)
        self._sequel.setText(roll.sequel[0] if roll.sequel else "")
        self._sequel.setVisible(roll.sequel is not None)

    def _go_on(self) -> None:
        assert self._roll and self._roll.sequel
        self._draft.begin(self._roll.sequel[1])

    def _offer_perk(self) -> None:
        assert self._roll and self._roll.situation.rolled
        situation = self._roll.situation
        ask_for_perk(self, self._desk, situation.setup.character, self._roll.situation.rolled.id)

    def _keep_as_task(self) -> None:
        assert self._roll
        task, entry = self._roll.as_task(), self._roll.kept_entry()
        self._rolls[entry.id] = replace(self._roll, kept=True)
        keeping = in_one_step(TASKS.add(task), add_to_log(entry))
        if self._desk.document.apply("Keep as a task", keeping):
            self.kept_as_task.emit(task.id)

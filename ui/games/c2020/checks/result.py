"""The last roll: its dice, its degree, what that means and what can follow."""

from functools import partial

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.c2020.roll import Roll
from rustbelt_desktop.campaign.c2020.scene import SceneCheck
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.game import C2020
from rustbelt_desktop.games.c2020.perks import trigger_of, trigger_words, triggered
from rustbelt_desktop.games.c2020.prepared import prepared_check
from rustbelt_desktop.games.c2020.rolls import (
    can_be_kept,
    correct_roll,
    keep_as_task,
    meaning,
    outcome_of,
    sequels,
)
from rustbelt_desktop.games.c2020.situation import Situation
from rustbelt_desktop.model.limits import PARAGRAPH_LIMIT
from rustbelt_desktop.model.records import new_id
from rustbelt_desktop.model.wording import clip
from ui.games.c2020.checks.draft import Draft
from ui.games.c2020.numbers import gut_input
from ui.games.c2020.perk_offer import ask_for_perk
from ui.interface.page import TABLE_PAGE
from ui.state.document import Spot
from ui.widgets.buttons import button
from ui.widgets.dice_view import DiceView
from ui.widgets.labels import Hint, label, quiet
from ui.widgets.layouts import STRETCH, Flow, Panel, holding, row


class CheckResult(Panel):
    """It shows the campaign's last roll."""

    followed_up = Signal()

    def __init__(self, draft: Draft) -> None:
        self._draft, self._desk = draft, draft.desk
        self._roll: Roll | None = None
        self._doing = quiet()
        self._dice = DiceView(draft.desk.settings)
        self._total, self._verdict = label("", "numeral"), label("", "bold", wrap=True)
        self._working, self._meaning, self._flag = quiet(), label(wrap=True), Hint()
        self._gut = gut_input("Gut correction after the roll")
        self._correction = holding(
            row(label("Gut correction", "small", quiet=True), self._gut, STRETCH)
        )
        self._sequels = [button("", partial(self._go_on, at), primary=not at) for at in range(2)]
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
            self._correction,
            Flow(*self._sequels, self._offer, self._keep, spacing=4),
        )
        self.setAccessibleName("Result")
        self.body.setSpacing(4)
        self._gut.activated.connect(self._correct)
        self.hide()

    def tumble(self) -> None:
        self._dice.show_dice(self._dice.dice)

    def follow(self, campaign: Campaign) -> None:
        roll = campaign.c2020.last_roll
        if roll and roll != self._roll:
            self._show_outcome(roll)
        self._roll = roll
        self.setVisible(roll is not None)
        if roll is None:
            return
        outcome, situation = outcome_of(roll), Situation(campaign, roll.setup)
        character, trait, why = situation.character, situation.rolled, trigger_of(outcome)
        waiting = triggered(character, situation.traits) if character else {}
        flag = trigger_words(trait, why) if trait and why and trait.id in waiting else ""
        self._flag.say(flag)
        self._offer.setVisible(bool(flag))
        self._keep.setVisible(can_be_kept(campaign, roll))
        planned = prepared_check(campaign, roll.setup.prepared) or SceneCheck()
        told = planned.success if outcome.succeeded else planned.failure
        self._meaning.setText(clip(f"{told}\n{meaning(roll)}".strip(), PARAGRAPH_LIMIT))
        for each, words in zip(self._sequels, (*sequels(campaign, roll), "", ""), strict=False):
            each.setText(words)
            each.setVisible(bool(words))

    def _show_outcome(self, roll: Roll) -> None:
        outcome = outcome_of(roll)
        self._dice.show_dice(outcome.dice, tumble=False)
        self._total.setText(str(outcome.result))
        self._verdict.setText(outcome.verdict)
        self._working.setText(clip(outcome.working, PARAGRAPH_LIMIT))
        self._doing.setText(roll.doing)
        self._gut.choose(outcome.check.gut)
        for numeric in (self._total, self._working, self._correction):
            numeric.setVisible(not roll.doomed)

    @property
    def _whole_roll(self) -> Roll:
        roll = self._desk.document.campaign.c2020.last_roll
        assert roll
        return roll

    def _correct(self) -> None:
        if self._gut.chosen != self._whole_roll.setup.gut:
            edit = correct_roll(self._whole_roll, self._gut.chosen)
            self._desk.document.apply("Gut correction", edit)

    def _go_on(self, at: int) -> None:
        offered = sequels(self._desk.document.shown, self._whole_roll)
        self._draft.take(offered[self._sequels[at].text()])
        self.followed_up.emit()

    def _offer_perk(self) -> None:
        setup = self._whole_roll.setup
        if trait := Situation(self._desk.document.shown, setup).rolled:
            ask_for_perk(self, self._desk, setup.character, trait.id)

    def _keep_as_task(self) -> None:
        task_id = new_id()
        if self._desk.document.apply("Keep as a task", keep_as_task(self._whole_roll, task_id)):
            self._desk.show(Spot(TABLE_PAGE, task_id, C2020.key))

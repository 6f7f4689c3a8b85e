"""A conflict after the roll: each Give, Push and bid in turn, and then the Prices."""

from functools import partial
from itertools import compress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.combat.death import make_last_push
from rustbelt_desktop.games.rustbelt.conflict.contest import Contest, Side, type_name
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    Answer,
    Conflict,
    Deadlock,
    Outcome,
)
from rustbelt_desktop.games.rustbelt.price import (
    as_a_bid,
    bid_of_shock,
    equal_shares,
)
from rustbelt_desktop.model.limits import NAME_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip, shorten
from ui.games.rustbelt.conflict_answers import ConflictAnswers
from ui.games.rustbelt.goal_dialogs import leave_effect
from ui.games.rustbelt.paying.bill import Bill
from ui.games.rustbelt.receipt import Receipt, commit
from ui.games.rustbelt.sealed_bids import Bidder
from ui.games.rustbelt.setup_or_result import OpenResult
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.dice_view import DiceView, highest_marked
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import as_caption, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, add_to, clear, column, holding, row
from ui.widgets.tab_order import focus_first


class ConflictProgress(OpenResult):
    finished = Signal(bool)
    """Whether the rolls are to be kept for another pair."""
    attack_requested = Signal(object, object, object)

    def __init__(self, desk: Desk, contest: Contest) -> None:
        super().__init__(desk)
        self.contest = contest
        self._answers: list[tuple[Answer, Receipt]] = []
        self._shown: Conflict | None = None
        self._billed: Conflict | None = None
        self._history, self._question = quiet(), label("", "bold", wrap=True)
        self._asking = ConflictAnswers(self._bidder)
        self._asking.answered.connect(self._answer)
        self._died = Receipt()
        self._die, self._dead = button("Pay with death", self._pay_in_death), label(wrap=True)
        self._bills = (Bill(desk), Bill(desk))
        self._follow_ups = Flow(spacing=4)
        self._ending = holding(
            column(*self._bills, row(self._die, (self._dead, 1)), self._follow_ups)
        )
        steps = Panel(
            type_name(contest.type),
            quiet(contest.order),
            self._history,
            self._question,
            self._asking,
            self._ending,
        )
        rolled = [self._rolled(side) for side in contest.sides if side.members]
        sides = Flow(*rolled, column_width=240) if len(rolled) > 1 else rolled[0]
        body = FollowingScroll(column(sides, steps, STRETCH))
        same = button(
            "Same rolls, another pair",
            partial(self.finished.emit, True),
            tip="With three or more sides, each pair is settled with the rolls already made.",
        )
        footer = row(STRETCH, same, button("New conflict", partial(self.finished.emit, False)))
        self.setLayout(column((body, 1), footer, spacing=4))
        self.campaign.field(lambda it: it.log).watch(self, lambda _: self._show())

    @property
    def unsettled(self) -> bool:
        owing = any(bill.owing for bill in self._bills) or bool(self._doomed and not self._died)
        return owing or not isinstance(self._conflict.state, Outcome)

    def _rolled(self, side: Side) -> QWidget:
        words = column(label(shorten(side.name, NAME_LIMIT), "bold", wrap=True), spacing=0)
        if side.goal:
            add_to(words, label(side.goal, wrap=True))
        panel = Panel("", row((words, 1), label(str(side.total), "title")))
        panel.body.setSpacing(2)
        for member in side.members:
            if member.performance:
                dice = DiceView(self.desk.settings)
                dice.show_dice(highest_marked(member.performance.dice))
                add_to(panel.body, dice)
            add_to(panel.body, quiet(clip(member.working, PARAGRAPH_LIMIT)))
        add_to(panel.body, STRETCH)
        return panel

    @property
    def _conflict(self) -> Conflict:
        conflict = self.contest.conflict
        for answer, receipt in self._answers:
            if not receipt:
                break
            conflict = conflict.answered(answer)
        return conflict

    def _answer(self, answer: Answer) -> None:
        conflict = self._conflict
        step = "Reveal bids" if isinstance(answer, tuple) else answer.title()
        receipt = commit(self.document, step, self.contest.answer_entry(conflict, answer))
        self._answers[len(conflict.answers) :] = [(answer, receipt)]
        self._billed = None
        self._show()
        self.focus_next_step()

    def focus_next_step(self) -> None:
        for step in (self._asking, self._ending):
            if step.isVisible():
                focus_first(step)

    def _show(self) -> None:
        conflict = self._conflict
        self._dead.setText(self._died.words)
        show_if(self._dead, bool(self._doomed))
        show_if(self._die, bool(self._doomed) and not self._died)
        if conflict == self._shown:
            return
        self._shown, state = conflict, conflict.state
        entries = (receipt.entry for _, receipt in self._answers[: len(conflict.answers)])
        self._history.setText("\n".join(f"{entry.text}." for entry in entries if entry))
        show_if(self._history, bool(conflict.answers))
        self._asking.ask(state)
        show_if(self._ending, isinstance(state, Outcome))
        if isinstance(state, Outcome):
            self._question.setText(self.contest.outcome_text(state))
            if conflict != self._billed:
                self._billed = conflict
                self._end(state)
        else:
            self._question.setText(self.contest.question_text(state))

    @property
    def _doomed(self) -> list[RustbeltCharacter]:
        state = self._conflict.state
        dying = compress(self.contest.sides, state.deaths if isinstance(state, Outcome) else ())
        return [character for side in dying for character in side.doomed]

    def _pay_in_death(self) -> None:
        self._died = commit(self.document, "Last Push", *make_last_push(self._doomed))
        self._show()

    def _bidder(self, at: int, deadlock: Deadlock) -> Bidder:
        side, owed = self.contest.sides[at], deadlock.owed[at]
        terms, first = self.contest.terms, side.members[0].effort.character
        tracks = (rustbelt_character(self.document.shown, first.id) or first).tracks
        payers = len(side.members)

        def after(tracks: Tracks, bid: int) -> Tracks:
            return as_a_bid(tracks, equal_shares(owed + bid, payers)[0], terms)

        shock = bid_of_shock(tracks, terms, owed, payers)
        notes = (
            f"Winning also costs the gap of {owed}." if owed else "",
            f"These are {first.title}'s tracks, with an equal share." if payers > 1 else "",
            f"Paid in Sweat and Blood, a bid of {shock} means shock.",
        )
        return Bidder(side.name, tracks, " ".join(filter(None, notes)), after)

    def _end(self, outcome: Outcome) -> None:
        contest = self.contest
        clear(self._follow_ups)
        for at, (side, bill) in enumerate(zip(contest.sides, self._bills, strict=True)):
            price, efforts = outcome.prices[at], [member.effort for member in side.members]
            reason = "Pushes" if len(efforts) == 1 else "Push"
            bill.start(
                [effort.character.id for effort in efforts] if price else [],
                price,
                contest.terms,
                reason + (f" ({side.goal})" if side.goal else ""),
                tuple(each for effort in efforts for each in effort.about),
            )
            show_if(bill, bool(price))
            if outcome.attains[at]:
                self._offer_follow_ups(side, contest.sides[1 - at])

    def _offer_follow_ups(self, side: Side, other: Side) -> None:
        target = next((member.effort.character.id for member in other.members), None)
        for member in side.members if self.contest.fight else ():
            who = member.effort.character
            attack = partial(self.attack_requested.emit, who.id, target, member.weapon)
            self._follow_ups.addWidget(button(as_caption(f"Damage by {who.title}"), attack))
        affect = partial(leave_effect, self, self.document, max(0, side.total), target)
        self._follow_ups.addWidget(button(as_caption(f"Lasting Effect by {side.name}…"), affect))

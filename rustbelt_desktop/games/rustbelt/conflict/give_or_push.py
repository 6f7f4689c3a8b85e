"""Conflicts between two sides, from the Performances to who attains what and who pays.

A side is 0 or 1. A `Conflict` is the rolls and the answers so far; `state` is what comes next.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import Literal

from rustbelt_desktop.campaign.rustbelt.play import ConflictType
from rustbelt_desktop.games.rustbelt.performance import effective_challenge

Pair = tuple[int, int]
Answer = Literal["give", "push"] | Pair
"""In a Deadlock it is both sides' bids, or "give" if both Give."""


@dataclass(frozen=True, slots=True)
class GiveOrPush:
    """The choice that one side has to make next."""

    side: int
    price: int
    """What Pushing costs if it wins."""
    against: Literal["side", "push", "last_push", "task", "both"]
    """The other side, that side's Push or Last Push, the task, or side and task."""


@dataclass(frozen=True, slots=True)
class Deadlock:
    """Both sides have Pushed, or tied, so they bid in secret."""

    owed: Pair
    """What each side pays on top of its bid, if it wins."""
    may_give: bool
    tied_at: int | None = None
    """The last bids, if they were equal."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """Who attains their goal, and what each side pays."""

    attains: tuple[bool, bool]
    prices: Pair = (0, 0)
    bids: Pair = (0, 0)
    """Those that broke the Deadlock, if there was one."""
    deaths: tuple[bool, bool] = (False, False)
    """Which sides have Pushed to the death."""


OpenChoice = GiveOrPush | Deadlock
_Play = Generator[OpenChoice, Answer, Outcome]


def conflict_type(*, both_can_happen: bool, with_task: bool) -> ConflictType:
    """Type 2, the Deadlock, is never chosen: Types 1 and 4 fall into it."""
    if with_task:
        return 5 if both_can_happen else 4
    return 3 if both_can_happen else 1


UNOPPOSED = 0
"""In place of a type, for the actor alone against a task."""
TYPES = {
    UNOPPOSED: "Their Performances add up against the Challenge, and they share any Price.",
    1: "Only one goal can happen. The lower side Gives or Pushes; then so does the higher. "
    "A tie, or two Pushes, is a Deadlock.",
    3: "Both goals can happen. The higher side has its own free and first; the lower Gives, "
    "or Pushes and pays the gap. No Deadlock.",
    4: "First the two sides, as in Type 1. If the one with the task wins, the same Performance "
    "then meets the task's Challenge.",
    5: "As Type 3, but the one with the task pays both the gap to the other side and the gap "
    "to the Challenge.",
}


def _only(side: int, price: int = 0) -> Outcome:
    return Outcome((side == 0, side == 1), (0, price) if side else (price, 0))


@dataclass(frozen=True, slots=True)
class Conflict:
    """Two Performances and the answers given so far, in numbers alone."""

    type: int
    performances: Pair
    challenge: int = 0
    actor: int = 0
    """The side that is attempting the task."""
    may_push: tuple[bool, bool] = (True, True)
    """A side that may not Gives without being asked."""
    answers: tuple[Answer, ...] = ()
    last_push: tuple[bool, bool] = (False, False)
    """Such a side attains its goal whatever was rolled, unless the other dies to stop it."""
    hindrances: Pair = (0, 0)
    """What Injuries add to each side's own Challenge."""
    other_challenge: int = 0
    """If the other side has a task too, as when two magicians cast at each other."""

    @property
    def state(self) -> OpenChoice | Outcome:
        plays = {
            UNOPPOSED: self._unopposed,
            1: self._exclusive,
            3: self._side_by_side,
            4: self._contest_then_task,
            5: self._side_by_side,
        }
        play = plays[self.type]()
        try:
            question = next(play)
            for answer in self.answers:
                question = play.send(answer)
        except StopIteration as end:
            outcome: Outcome = end.value
            (a, b), (also_a, also_b) = self.last_push, outcome.deaths
            return replace(outcome, deaths=(a or also_a, b or also_b))
        return question

    @property
    def first(self) -> int | None:
        """Who acts first. None if they act at the same moment."""
        a, b = self.performances
        return None if a == b else int(b > a)

    def answered(self, answer: Answer) -> "Conflict":
        state = self.state
        if isinstance(state, Deadlock):
            fits = isinstance(answer, tuple) or (answer == "give" and state.may_give)
        else:
            fits = isinstance(state, GiveOrPush) and answer in ("give", "push")
        if not fits:
            raise ValueError(f"{answer!r} does not answer {state}")
        return replace(self, answers=(*self.answers, answer))

    def gap(self, side: int) -> int:
        """By how much it is short of the other side. With Injuries, both may be."""
        gap = self.performances[1 - side] + self.hindrances[side] - self.performances[side]
        return 0 if self.last_push[side] else max(0, gap)

    def _task_gap(self, side: int) -> int:
        task = self.challenge if side == self.actor else self.other_challenge
        if self.last_push[side] or not (task or self.type == UNOPPOSED):
            return 0
        return max(0, effective_challenge(task + self.hindrances[side]) - self.performances[side])

    def _pushes(self, question: GiveOrPush) -> Generator[OpenChoice, Answer, bool]:
        return self.may_push[question.side] and (yield question) == "push"

    def _unopposed(self) -> _Play:
        return (yield from self._task(self.actor))

    def _task(self, side: int) -> _Play:
        gap = self._task_gap(side)
        if gap and not (yield from self._pushes(GiveOrPush(side, gap, "task"))):
            return Outcome((False, False))
        return _only(side, gap)

    def _exclusive(self) -> _Play:
        if any(self.last_push):
            return (yield from self._to_the_death())
        short = [side for side in (0, 1) if self.gap(side)]
        pushing = []
        for side in short:
            if (yield from self._pushes(GiveOrPush(side, self.gap(side), "side"))):
                pushing.append(side)
        if len(short) == 1:
            ahead = 1 - short[0]
            if not pushing:
                return _only(ahead)
            if (yield from self._pushes(GiveOrPush(ahead, 0, "push"))):
                pushing.append(ahead)
        if len(pushing) == 1:
            return _only(pushing[0], self.gap(pushing[0]))
        if short and not pushing:
            return Outcome((False, False))
        return (yield from self._deadlock())

    def _to_the_death(self) -> _Play:
        dying = self.last_push.index(True)
        if all(self.last_push) or (yield from self._pushes(GiveOrPush(1 - dying, 0, "last_push"))):
            return Outcome((False, False), deaths=(True, True))
        return _only(dying)

    def _deadlock(self) -> _Play:
        if not all(self.may_push):
            return Outcome(self.may_push)
        owed = self.gap(0), self.gap(1)
        deadlock = Deadlock(owed, may_give=not any(owed))
        while isinstance(bids := (yield deadlock), tuple):
            if bids[0] != bids[1]:
                winner = int(bids[1] > bids[0])
                return replace(_only(winner, bids[winner] + self.gap(winner)), bids=bids)
            deadlock = replace(deadlock, tied_at=bids[0])
        return Outcome((False, False))

    def _contest_then_task(self) -> _Play:
        contest = yield from self._exclusive()
        if not any(contest.attains):
            return contest
        task = yield from self._task(contest.attains.index(True))
        (a, b), (more_a, more_b) = contest.prices, task.prices
        return Outcome(task.attains, (a + more_a, b + more_b), contest.bids)

    def _side_by_side(self) -> _Play:
        attains, prices = [True, True], [0, 0]
        for side in (1 - self.actor, self.actor):
            gap = self.gap(side)
            task = self._task_gap(side) if self.type == 5 else 0
            if gap or task:
                question = GiveOrPush(
                    side, gap + task, "both" if gap and task else "task" if task else "side"
                )
                attains[side] = yield from self._pushes(question)
                prices[side] = question.price if attains[side] else 0
        return Outcome((attains[0], attains[1]), (prices[0], prices[1]))

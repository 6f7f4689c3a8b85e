"""Counter magic: a Type 1 conflict of Powers, whose whole Price falls on the loser."""

from dataclasses import dataclass, replace

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    Answer,
    Conflict,
    Deadlock,
    OpenChoice,
    Outcome,
)
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer


@dataclass(frozen=True, slots=True)
class Duelist:
    """One side of a contest of counter magic."""

    magician: Bearer
    spell: Spell
    power: int
    still_casting: bool = True
    """Magic that only lingers cannot be Pushed."""

    @property
    def words(self) -> str:
        return f"{self.spell.title} ({self.magician.name}, Power {self.power})"


@dataclass(frozen=True, slots=True)
class Duel:
    """A contest of counter magic, and the answers given so far."""

    sides: tuple[Duelist, Duelist]
    answers: tuple[Answer, ...] = ()

    @property
    def gap(self) -> int:
        return abs(self.sides[0].power - self.sides[1].power)

    @property
    def state(self) -> OpenChoice | Outcome:
        first, second = self.sides
        may_push = (first.still_casting, second.still_casting)
        state = Conflict(1, (first.power, second.power), 0, 0, may_push, self.answers).state
        if isinstance(state, Deadlock) and not all(may_push):
            return Outcome(may_push)  # equal Powers, and at most one will behind them
        return state

    def answered(self, answer: Answer) -> "Duel":
        return replace(self, answers=(*self.answers, answer))

    @property
    def loser(self) -> Duelist | None:
        """None until it is over, and if the two spells only cancel."""
        state = self.state
        if isinstance(state, Outcome) and any(state.attains):
            return self.sides[state.attains.index(False)]
        return None

    @property
    def manaburn(self) -> int:
        state = self.state
        return self.gap + sum(state.bids) if isinstance(state, Outcome) and self.loser else 0

    @property
    def outcome_text(self) -> str:
        """What is being asked, or how it ended."""
        state = self.state
        if isinstance(state, Deadlock):
            again = "" if state.tied_at is None else f" Both bid {state.tied_at}: bid again."
            gap = f"the gap of {self.gap} and " if self.gap else ""
            return f"Deadlock. The higher bid wins, and the loser takes {gap}both bids.{again}"
        if not isinstance(state, Outcome):
            name = self.sides[state.side].magician.name
            how = "has been Pushed" if state.against == "push" else f"is weaker by {self.gap}"
            return f"{name} {how}. Give and take {self.gap} Manaburn, or Push?"
        if self.loser is None:
            return "The two spells cancel, and nobody pays."
        winner = self.sides[state.attains.index(True)]
        bids = (
            f" (gap {self.gap} + bids {state.bids[0]} and {state.bids[1]})"
            if any(state.bids)
            else ""
        )
        return (
            f"{winner.spell.title} takes effect. "
            f"{self.loser.magician.name} takes {self.manaburn} Manaburn{bids}."
        )

    @property
    def headline(self) -> str:
        return f"Counter magic: {self.sides[0].words} against {self.sides[1].words}"

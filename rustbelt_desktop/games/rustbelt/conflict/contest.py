"""A conflict with its people in it: who rolled what, and how each step is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    UNOPPOSED,
    Answer,
    Conflict,
    Deadlock,
    GiveOrPush,
    OpenChoice,
    Outcome,
)
from rustbelt_desktop.games.rustbelt.odds import lead_odds
from rustbelt_desktop.games.rustbelt.performance import Performance, Pool
from rustbelt_desktop.games.rustbelt.price import ANY_FORM, IN_A_FIGHT, Terms
from rustbelt_desktop.games.rustbelt.strain import strain_working
from rustbelt_desktop.games.rustbelt.task import Effort
from rustbelt_desktop.model.wording import listed, percent

LONGEST_NAME = 60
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


def type_name(conflict_type: int) -> str:
    return "Cooperation" if conflict_type == UNOPPOSED else f"Type {conflict_type}"


@dataclass(frozen=True, slots=True)
class Contender:
    """One character on one side of a conflict."""

    effort: Effort
    weapon: str | None = None
    kept: int = 0
    """A Performance that stands in for a roll: an earlier one, or the GM's own figure."""
    last_push: bool = False
    performance: Performance | None = None

    @property
    def rolled(self) -> int:
        return self.performance.total if self.performance else self.kept

    @property
    def total(self) -> int:
        """An Injury adds to the Challenge, which comes to the same as taking it off here."""
        return self.rolled - self.effort.hindrance

    @property
    def working(self) -> str:
        effort = self.effort
        words = effort.pool.working(self.performance) if self.performance else f"keeps {self.kept}"
        words += "".join(f", less {each.challenge} ({each.text})" for each in effort.injuries)
        words += ", in a Last Push" if self.last_push else ""
        strains = strain_working(effort.character, effort.strains)
        return f"{effort.character.title}: {words}. {strains}".strip()

    def with_rolls(self, dice: Dice) -> "Contender":
        if self.kept:
            return self
        purpose = f"{self.effort.character.title}, {self.effort.pool.ability_name}"
        return replace(self, performance=self.effort.pool.roll(dice, purpose))


@dataclass(frozen=True, slots=True)
class Side:
    """Allies pool their Performances."""

    members: Sequence[Contender] = ()
    goal: str = ""

    @property
    def name(self) -> str:
        return listed(member.effort.character.title[:LONGEST_NAME] for member in self.members)

    @property
    def total(self) -> int:
        return sum(member.total for member in self.members)

    @property
    def pools(self) -> list[Pool]:
        """Those still to be rolled."""
        return [member.effort.pool for member in self.members if not member.rolled]

    @property
    def last_push(self) -> bool:
        return any(member.last_push for member in self.members)

    @property
    def doomed(self) -> list[RustbeltCharacter]:
        """Who dies if it Pushes to the death: those who said that they would, or else the first."""
        willing = [member for member in self.members if member.last_push]
        return [member.effort.character for member in willing or self.members[:1]]

    def does(self, one: str, several: str) -> str:
        return f"{self.name} {one if len(self.members) == 1 else several}"

    def with_rolls(self, dice: Dice) -> "Side":
        return Side([member.with_rolls(dice) for member in self.members], self.goal)


@dataclass(frozen=True, slots=True)
class Contest:
    """A conflict with its people, their rolls, and the words for each step."""

    type: int
    sides: tuple[Side, Side]
    challenge: int = 0
    actor: int = 0
    danger: str = ""
    fight: bool = False

    @property
    def conflict(self) -> Conflict:
        first, second = self.sides
        performances, last_push = (first.total, second.total), (first.last_push, second.last_push)
        return Conflict(self.type, performances, self.challenge, self.actor, last_push=last_push)

    @property
    def members(self) -> list[Contender]:
        return [member for side in self.sides for member in side.members]

    @property
    def terms(self) -> Terms:
        return IN_A_FIGHT if self.fight else ANY_FORM

    @property
    def order(self) -> str:
        if self.type == UNOPPOSED:
            return f"Together {self.sides[0].total}, against Challenge {self.challenge}."
        if (first := self.conflict.first) is None:
            return "They act at the same moment."
        leads = self.sides[first].does("acts", "act")
        return f"{leads} first, unless they let {self.sides[1 - first].name} go ahead."

    @property
    def chances(self) -> str:
        """Before the roll."""
        first, second = self.sides
        if first.last_push or second.last_push:
            return "Whatever is rolled, only another Push to the death stops a Last Push."
        ahead, tied, behind = lead_odds(first.pools, second.pools, first.total - second.total)
        return (
            f"Higher Performance: {first.name} {percent(ahead)}, {second.name} {percent(behind)}. "
            f"A tie: {percent(tied)}."
        )

    def with_rolls(self, dice: Dice) -> "Contest":
        return replace(self, sides=(self.sides[0].with_rolls(dice), self.sides[1].with_rolls(dice)))

    def entry(self, text: str, working: str = "") -> LogEntry:
        about = tuple(each for member in self.members for each in member.effort.about)
        return LogEntry(text=text, working=working, about=about)

    def roll_entry(self) -> LogEntry:
        scores = " against ".join(
            f"{side.name} {side.total}" + (f" ({side.goal})" if side.goal else "")
            for side in self.sides
            if side.members
        )
        task = f", Challenge {self.challenge}" if self.type in (UNOPPOSED, 4, 5) else ""
        working = [*(member.working for member in self.members), self.order]
        if isinstance(state := self.conflict.state, Outcome):
            working.append(self.outcome_text(state))
        return self.entry(f"{type_name(self.type)}: {scores}{task}", "\n".join(working))

    def answer_entry(self, conflict: Conflict, answer: Answer) -> LogEntry:
        question, after = conflict.state, conflict.answered(answer).state
        assert not isinstance(question, Outcome)
        ending = self.outcome_text(after) if isinstance(after, Outcome) else ""
        return self.entry(self._answer_text(question, answer), ending)

    def question_text(self, question: OpenChoice) -> str:
        if isinstance(question, Deadlock):
            again = "" if question.tied_at is None else f" Both bid {question.tied_at}: bid again."
            return f"Deadlock (Type 2). The higher bid wins, and only the winner pays.{again}"
        side, other = self.sides[question.side], self.sides[1 - question.side]
        if question.against == "push":
            return f"{side.does('has', 'have')} been Pushed: Give way, or Push into a Deadlock?"
        if question.against == "last_push":
            return (
                f"{other.does('makes', 'make')} the Last Push. Give, or Push to stop it, "
                f"at the Price of {side.doomed[0].title[:LONGEST_NAME]}'s life?"
            )
        task = f"Challenge {self.challenge}"
        short_of = {"side": other.name, "task": task, "both": f"{other.name} and of {task}"}
        return (
            f"{side.does('falls', 'fall')} short of {short_of[question.against]}. "
            f"Give, or Push for a Price of {question.price}?"
        )

    def _answer_text(self, question: OpenChoice, answer: Answer) -> str:
        if isinstance(answer, tuple):
            bids = (f"{side.name} {bid}" for side, bid in zip(self.sides, answer, strict=True))
            return f"Bids revealed: {', '.join(bids)}"
        if not isinstance(question, GiveOrPush):
            return "Both sides Give"
        side = self.sides[question.side]
        done = side.does("Gives", "Give") if answer == "give" else side.does("Pushes", "Push")
        return done + (
            " against the task" if question.against == "task" and self.type != UNOPPOSED else ""
        )

    def outcome_text(self, outcome: Outcome) -> str:
        lines = []
        for at, side in enumerate(self.sides):
            attains, price = outcome.attains[at], outcome.prices[at]
            if side.members:
                result = side.does("attains", "attain") if attains else side.does("loses", "lose")
                cost = f", at a Price of {price}" if price else (", free" if attains else "")
                cost = ", at the Price of death" if outcome.deaths[at] else cost
                goal = f"the goal ({side.goal})" if side.goal else "the goal"
                lines.append(f"{result} {goal}{cost}.")
        if self.danger and not outcome.attains[self.actor]:
            lines.append(f"Danger: {self.danger}")
        return "\n".join(lines)

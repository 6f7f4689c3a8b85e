"""One character against one Challenge."""

from dataclasses import dataclass

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.odds import PriceOdds, rust_check_odds, task_odds
from rustbelt_desktop.games.rustbelt.performance import (
    SIDES,
    Performance,
    Pool,
    effective_challenge,
)
from rustbelt_desktop.games.rustbelt.price import pay_price
from rustbelt_desktop.games.rustbelt.strain import Strain, strain_working, total_strain

USUAL_CHALLENGE = 10


@dataclass(frozen=True, slots=True)
class Task:
    """A roll to be set up. What is None is left for the GM to pick."""

    character: str | None = None
    ability: str | None = None
    check: str = "task"
    challenge: int | None = None
    """In a check against the Rust, this is the Rust."""
    goal: str = ""
    danger: str = ""
    effect: str | None = None
    """The lasting Effect that success would end."""
    sustains: str | None = None
    """The Effect, such as a trance, that Giving ends."""
    secret: bool = False
    """The goal and the Danger are from the GM's notes, which say more than players are told."""

    @property
    def only_says_who(self) -> bool:
        return self == Task(self.character, self.ability)


def against_effect(character_id: str, effect: Effect) -> Task:
    """An Injury is borne for one action; anything else can be shaken off for good."""
    if effect.injury:
        goal = f"Carry on despite: {effect.text}"
        return Task(character_id, check="injury", challenge=effect.challenge, goal=goal)
    goal = f"Overcome: {effect.text}"
    return Task(character_id, challenge=effect.challenge, goal=goal, effect=effect.id)


def concentration_check(character_id: str, state: Effect) -> Task:
    """The Thorough check to stay in a trance or a kythe."""
    goal = f"Keep up {state.text}"
    return Task(
        character_id, None, "concentration", USUAL_CHALLENGE, goal, "It ends", sustains=state.id
    )


def against_obstacle(obstacle: Obstacle) -> Task:
    return Task(
        ability=obstacle.ability,
        check=obstacle.check,
        challenge=None if checks()[obstacle.check].against_rust else obstacle.challenge,
        goal=obstacle.text,
        danger=obstacle.danger,
        secret=True,
    )


def monster_check(monster: RustbeltCharacter) -> Task:
    return Task(check="weirdness", challenge=monster.fright or None, goal=f"Face {monster.title}")


def escape_check(monster: RustbeltCharacter) -> Task:
    return Task(check="rust", goal=f"Get away from {monster.title}", danger=monster.danger)


@dataclass(frozen=True, slots=True)
class Effort:
    """What a character brings to a roll."""

    character: RustbeltCharacter
    pool: Pool
    injuries: tuple[Effect, ...] = ()
    strains: tuple[Strain, ...] = ()

    @property
    def hindrance(self) -> int:
        return sum(injury.challenge for injury in self.injuries)

    @property
    def about(self) -> tuple[str, ...]:
        return (self.character.id, *(aid.id for aid in self.pool.aids))

    @property
    def pay_strain(self) -> Edit:
        return pay_price(self.character, total_strain(self.strains))

    def challenge_in(self, task: Task) -> int:
        """Before the Rust's die, if there is one."""
        return (task.challenge or 0) + self.hindrance

    def odds(self, task: Task) -> PriceOdds | None:
        """None if there is no Challenge, and so no roll."""
        challenge = self.challenge_in(task)
        if checks()[task.check].against_rust:
            return rust_check_odds([self.pool], challenge)
        return task_odds([self.pool], challenge) if effective_challenge(challenge) else None

    def attempt(self, task: Task, dice: Dice) -> "Attempt":
        performance = self.pool.roll(dice, f"{self.character.title}, {self.pool.ability_name}")
        rust = dice.roll(1, SIDES, "the Rust")[0] if checks()[task.check].against_rust else 0
        return Attempt(task, self, performance, rust)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A task that has been rolled."""

    task: Task
    effort: Effort
    performance: Performance
    rust_die: int = 0

    @property
    def challenge(self) -> int:
        return effective_challenge(self.effort.challenge_in(self.task) + self.rust_die)

    @property
    def price(self) -> int:
        return self.performance.price_against(self.challenge)

    @property
    def what(self) -> str:
        check = checks()[self.task.check]
        kind = check.title if check.when else self.effort.pool.ability_name
        return kind if self.task.secret else self.task.goal or kind

    @property
    def danger(self) -> str:
        return f"Danger: {self.task.danger}" if self.task.danger and not self.task.secret else ""

    @property
    def secret_words(self) -> str:
        lines = (self.task.goal, self.task.danger and f"Danger: {self.task.danger}")
        return "\n".join(filter(None, lines)) if self.task.secret else ""

    @property
    def working(self) -> str:
        base = self.task.challenge or 0
        terms = [f"Rust {base} + {self.rust_die}" if self.rust_die else str(base)]
        terms += (f"{injury.challenge} ({injury.text})" for injury in self.effort.injuries)
        summed = f" = {self.challenge}" if self.rust_die or self.effort.injuries else ""
        return (
            f"{self.effort.pool.working(self.performance)}. "
            f"Challenge {' + '.join(terms)}{summed}. "
            f"{strain_working(self.effort.character, self.effort.strains)}"
        ).strip()

    def roll_entry(self) -> LogEntry:
        result = f"short by {self.price}" if self.price else "no Price"
        return LogEntry(
            text=f"{self.effort.character.title} ({self.what}): Performance "
            f"{self.performance.total} against {self.challenge}, {result}",
            working=self.working,
            secret_working=self.secret_words,
            about=self.effort.about,
        )

    def give(self) -> tuple[LogEntry, Edit]:
        who, state = self.effort.character.id, self.task.sustains
        entry = LogEntry(
            text=f"{self.effort.character.title} Gives ({self.what})",
            working=self.danger,
            secret_working=self.secret_words,
            about=self.effort.about,
        )
        return entry, sheet_at(who).update(lambda it: it.without_effect(state))

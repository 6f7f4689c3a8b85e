"""One character against one Challenge."""

from dataclasses import dataclass

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.play import Act
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey, Obstacle
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.odds import PriceOdds, rust_check_odds, task_odds
from rustbelt_desktop.games.rustbelt.performance import (
    Pool,
    effective_challenge,
)
from rustbelt_desktop.games.rustbelt.strain import Strain, strains_of
from rustbelt_desktop.model.records import find
from rustbelt_desktop.prose.reading import plain_text

USUAL_CHALLENGE = 10


@dataclass(frozen=True, slots=True)
class Task:
    """A roll to be set up. What is None is left for the GM to pick."""

    character: str | None = None
    ability: str | None = None
    check: CheckKey = "task"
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


def against_obstacle(campaign: Campaign, obstacle: Obstacle) -> Task:
    return Task(
        ability=obstacle.ability,
        check=obstacle.check,
        challenge=None if checks()[obstacle.check].against_rust else obstacle.challenge,
        goal=plain_text(campaign, obstacle.text),
        danger=plain_text(campaign, obstacle.danger),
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

    def challenge_in(self, task: Task) -> int:
        """Before the Rust's die, if there is one."""
        return (task.challenge or 0) + self.hindrance

    def odds(self, task: Task) -> PriceOdds | None:
        """None if there is no Challenge, and so no roll."""
        challenge = self.challenge_in(task)
        if checks()[task.check].against_rust:
            return rust_check_odds([self.pool], challenge)
        return task_odds([self.pool], challenge) if effective_challenge(challenge) else None

    def act(self, task: Task) -> Act:
        """The task as it is put in play."""
        due = strains_of(self.character, fighting=checks()[task.check].in_a_fight)
        ticked = {strain.id for strain in self.strains}
        weapons = (it.id for it in self.character.gear if it.arms_level and it.id in ticked)
        act = Act(
            who=self.character.id,
            ability=task.ability or "",
            called_on=tuple(each.id for each in self.pool.aids)
            + tuple(it.id for it in self.injuries),
            waived=tuple(strain.id for strain in due if strain.id not in ticked),
            using=next(weapons, None),
            challenge=task.challenge or 0,
            overcomes=task.effect if find(self.character.effects, task.effect) else None,
            sustains=task.sustains if find(self.character.effects, task.sustains) else None,
        )
        if task.secret:
            return replace(act, secret_goal=task.goal, secret_danger=task.danger)
        return replace(act, goal=task.goal, danger=task.danger)

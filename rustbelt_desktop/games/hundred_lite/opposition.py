"""Checks against an NPC: its strengths and weaknesses, and the GM's opposed roll."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.clue import DEGREES
from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES, Difficulty
from rustbelt_desktop.games.hundred_lite.checks import Check, every_check
from rustbelt_desktop.model.rule_tables import read_table

Verdict = Literal["wins", "ties", "neither", "loses"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
VERDICT_WORDS: dict[Verdict, str] = {
    "wins": "wins",
    "ties": "a tie",
    "neither": "neither wins",
    "loses": "loses",
}
Standing = tuple[int, int] | None


class Stance(Struct, frozen=True):
    """How a strength, a weakness or neither changes a check against an NPC."""

    sign: str
    difficulty: Difficulty
    """Of the player's check, when the GM does not roll."""
    opposition: int
    """The GM's target, when the GM does."""

    @property
    def summary(self) -> str:
        return f"{self.difficulty}, or opposed at {self.opposition}%"


@cache
def stances() -> dict[str, Stance]:
    return read_table("hundred_lite/stances.toml", Stance)


def skills_of(npc: Character | None) -> list[tuple[str, str]]:
    """Each skill's stance and its name, with the arrow. For a stranger, the GM says which."""
    named = [("strength", "A strength"), ("weakness", "A weakness")]
    if isinstance(npc, HundredLiteCharacter) and not npc.is_player_character:
        named = [("strength", each.text) for each in npc.strengths]
        named += [("weakness", each.text) for each in npc.weaknesses]
    return [(key, f"{stances()[key].sign} {text}") for key, text in named]


def _standing(check: Check) -> Standing:
    """Among successes the better degree wins, and then the higher roll."""
    return (-DEGREES.index(check.degree), check.roll) if check.succeeded else None


def _verdict(own: Standing, other: Standing) -> Verdict:
    if own is None or other is None:
        return "wins" if own else "loses" if other else "neither"
    return "wins" if own > other else "loses" if own < other else "ties"


def opposed_odds(target: int, difficulty: Difficulty, opposition: int) -> dict[Verdict, Fraction]:
    own = map(_standing, every_check(target, difficulty))
    others = [_standing(check) for check in every_check(opposition)]
    ways = Counter(_verdict(one, other) for one in own for other in others)
    return {verdict: Fraction(ways[verdict], SIDES**2) for verdict in VERDICTS}


@dataclass(frozen=True, slots=True)
class Contest:
    """A check, and the GM's roll against it if there was one."""

    check: Check
    opposition: Check | None = None

    @property
    def verdict(self) -> Verdict | None:
        if self.opposition is None:
            return None
        return _verdict(_standing(self.check), _standing(self.opposition))

    @property
    def outcome(self) -> str:
        return VERDICT_WORDS[self.verdict] if self.verdict else self.check.degree

    @property
    def working(self) -> str:
        if self.opposition is None:
            return self.check.working
        return (
            f"{self.check.working}: {self.check.degree}. "
            f"Opposition {self.opposition.working}: {self.opposition.degree}."
        )

    @property
    def succeeded(self) -> bool:
        return self.verdict == "wins" if self.verdict else self.check.succeeded

    @property
    def dice(self) -> tuple[Die, ...]:
        return (*self.check.dice, *([Die(self.opposition.face, SIDES)] if self.opposition else []))

"""The exact chance of each degree.

In closed form rather than by icepool, which cuts explosions off and is slow to import.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from rustbelt_desktop.games.c2020.check import (
    CINEMATIC,
    DEGREES,
    SUCCESSES,
    Check,
    Degree,
    degree_of,
)


@dataclass(frozen=True, slots=True)
class Odds:
    degrees: dict[Degree, Fraction]
    cinematic: Fraction
    complication: Fraction

    @property
    def success(self) -> Fraction:
        return sum((self.degrees[degree] for degree in SUCCESSES), Fraction(0))


@cache
def _die_reaches(total: int, sides: int, exploding: tuple[int, ...]) -> Fraction:
    if total <= 1:
        return Fraction(1)
    ways = (
        _die_reaches(total - face, sides, exploding) if face in exploding else int(face >= total)
        for face in range(1, sides + 1)
    )
    return Fraction(sum(ways), sides)


def _reaches(check: Check, result: int) -> Fraction:
    modes, needed = check.modes, result - check.base
    if not modes.dice:
        return Fraction(needed <= 0)
    one = _die_reaches(needed, modes.sides, modes.exploding)
    return 1 - (1 - one) ** modes.dice if modes.net_dice > 0 else one**modes.dice


def odds_of(check: Check) -> Odds:
    tn, modes = check.tn, check.modes
    # No result is under 0, and from double the TN on (or just over a tiny one) all are Cool.
    starts: dict[Degree, int] = {}
    for result in range(max(2 * tn, tn + 1, 0) + 1):
        starts.setdefault(degree_of(result, tn), result)
    reached = [*(_reaches(check, start) for start in starts.values()), Fraction(0)]
    chances = {degree: reached[at] - reached[at + 1] for at, degree in enumerate(starts)}
    return Odds(
        {degree: chances.get(degree, Fraction(0)) for degree in DEGREES},
        _reaches(check, max(tn, CINEMATIC)),
        1 - Fraction(modes.sides - 1, modes.sides) ** modes.dice,
    )

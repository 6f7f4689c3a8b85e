"""The four degrees of a d100 roll."""

from typing import Literal, get_args

SIDES = 100

Degree = Literal["critical", "success", "failure", "fumble"]
DEGREES: tuple[Degree, ...] = get_args(Degree)
"""The best first."""
SUCCESSES: tuple[Degree, ...] = ("critical", "success")


def degree_of(roll: int, target: int) -> Degree:
    if roll <= target:
        return "success" if roll % 10 else "critical"
    return "failure" if roll % 10 else "fumble"

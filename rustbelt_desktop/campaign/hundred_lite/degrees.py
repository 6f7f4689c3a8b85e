"""The four degrees of a d100 roll."""

from typing import Literal, get_args

from rustbelt_desktop.campaign.clue import Degree

SIDES = 100
Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

SUCCESSES: tuple[Degree, ...] = ("critical", "success")


def degree_of(roll: int, target: int) -> Degree:
    if roll <= target:
        return "success" if roll % 10 else "critical"
    return "failure" if roll % 10 else "fumble"

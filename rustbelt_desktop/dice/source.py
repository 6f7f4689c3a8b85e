"""Where die faces come from. Every rule that rolls takes one of these as an argument."""

from random import Random
from typing import Protocol


class Dice(Protocol):
    """Whatever supplies faces: the app, people typing them in, or a test."""

    def roll(self, count: int, sides: int, purpose: str = "") -> tuple[int, ...]:
        """The faces of `count` dice. `purpose` tells someone with real dice what to roll for."""


class RandomDice:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def roll(self, count: int, sides: int, purpose: str = "") -> tuple[int, ...]:
        return tuple(self._random.randint(1, sides) for _ in range(count))

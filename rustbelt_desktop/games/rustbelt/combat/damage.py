"""Gamble Damage by Arms Level, its Hardening, and Hard Damage."""

from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.rustbelt.performance import SIDES
from rustbelt_desktop.model.rule_tables import read_table

HARDENING_STEP = 25
FULLY_HARDENED = 100


class Gamble(Struct, frozen=True):
    """The dice of an attack. Combat magic is `Gamble(dice=1, sides=power)`."""

    dice: int = 0
    sides: int = SIDES
    halved: bool = False
    lethal: bool = False
    examples: str = ""

    @property
    def largest(self) -> int:
        return self.value((self.sides,) * self.dice)

    @property
    def summary(self) -> str:
        if not self.dice:
            return "lethal" if self.lethal else "no Gamble Damage"
        return f"{self.dice}d{self.sides}" + ("/2" if self.halved else "")

    def value(self, faces: tuple[int, ...]) -> int:
        return -(-sum(faces) // 2) if self.halved else sum(faces)


@cache
def arms_levels() -> dict[int, Gamble]:
    table = read_table("rustbelt/resolution/arms_levels.toml", Gamble)
    return {int(level): gamble for level, gamble in table.items()}


def final_arms_level(arms_level: int, armor: int = 0, adjustment: int = 0) -> int:
    return arms_level + adjustment - armor


def gamble_at(level: int) -> Gamble:
    """The levels that the book skips, 6 to 9, are as lethal as 10."""
    table = arms_levels()
    return table.get(level, table[max(table)]) if level > 0 else Gamble()


class Criterion(Struct, frozen=True):
    """One of the grounds on which the GM awards Hardening."""

    name: str
    good: str
    great: str


@cache
def hardening_criteria() -> dict[str, Criterion]:
    return read_table("rustbelt/resolution/hardening.toml", Criterion)


@dataclass(frozen=True, slots=True)
class Hardening:
    """The least that a damage roll can be, earned by a well-described attack."""

    percent: int = 0
    points: int = 0
    """A floor that the GM typed, in place of the percentage."""

    def floor(self, largest: int) -> int:
        """The least that a roll can be, given the most that it can."""
        share = -(-largest * max(0, self.percent) // FULLY_HARDENED)
        return min(largest, self.points or share)


@dataclass(frozen=True, slots=True)
class Damage:
    gamble: Gamble
    faces: tuple[int, ...]
    floor: int = 0
    hard: int = 0

    @property
    def lethal(self) -> bool:
        return self.gamble.lethal

    @property
    def rolled(self) -> int:
        return self.gamble.value(self.faces)

    @property
    def total(self) -> int:
        return max(self.rolled, self.floor) + self.hard

    @property
    def working(self) -> str:
        words = self.gamble.summary
        if self.faces:
            words += f" ({', '.join(map(str, self.faces))}) = {self.rolled}"
        if self.floor > self.rolled:
            words += f", Hardened to {self.floor}"
        if self.hard and not self.lethal:
            words += f", + {self.hard} Hard = {self.total}"
        return words


def roll_damage(
    dice: Dice, gamble: Gamble, hardening: Hardening | None = None, hard: int = 0
) -> Damage:
    faces = dice.roll(gamble.dice, gamble.sides, "damage")
    return Damage(gamble, faces, hardening.floor(gamble.largest) if hardening else 0, hard)

"""Damage rolls, summed or faster, and where a blow lands."""

from dataclasses import dataclass
from functools import cache

from msgspec.structs import replace

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.attributes import Attribute
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.model.rule_tables import read_table

SIDES = 10
HITS = CAMPAIGN.field(lambda it: it.hundred_lite.hits)


@cache
def hit_locations() -> dict[str, tuple[int, int]]:
    """The lowest and highest face of each."""
    return read_table("hundred_lite/hit_locations.toml", tuple[int, int])


@dataclass(frozen=True, slots=True)
class Location:
    """Where on the body a blow lands, by the face of its die."""

    face: int

    @property
    def name(self) -> str:
        spans = hit_locations().items()
        return next(name for name, (low, high) in spans if low <= self.face <= high)

    @property
    def working(self) -> str:
        return f"Location d10: {self.face}"


def roll_location(dice: Dice) -> Location:
    return Location(*dice.roll(1, SIDES, "hit location"))


@dataclass(frozen=True, slots=True)
class Damage:
    faces: tuple[int, ...]
    times: int = 1
    """Faster damage rolls one die, and multiplies it by the number of dice."""
    location: Location | None = None

    @property
    def total(self) -> int:
        return sum(self.faces) * self.times

    @property
    def outcome(self) -> str:
        return f"{self.total} damage" + (f", {self.location.name.lower()}" if self.location else "")

    @property
    def working(self) -> str:
        if self.times > 1:
            rolled = f"{self.times} × d10: {self.times} × {self.faces[0]}"
        else:
            rolled = f"{len(self.faces)}d10: {' + '.join(map(str, self.faces))}"
        return f"{rolled}. {self.location.working}" if self.location else rolled

    @property
    def dice(self) -> tuple[Die, ...]:
        where = [Die(self.location.face)] if self.location else []
        return (*(Die(face, marked=True) for face in self.faces), *where)


def roll_damage(dice: Dice, count: int, faster: bool = False, located: bool = False) -> Damage:
    rolled, times = (1, count) if faster else (count, 1)
    faces = dice.roll(rolled, SIDES, f"damage, times {times}" if times > 1 else "damage")
    return Damage(faces, times, roll_location(dice) if located else None)


@dataclass(frozen=True, slots=True)
class Blow:
    """Damage as it meets one attribute, after resistance."""

    amount: int
    resisted: int = 0
    lethal: bool = False

    def dealt_to(self, attribute: Attribute) -> Attribute:
        """No resistance stops a lethal blow."""
        if self.lethal:
            return replace(attribute.at(0), felled=True)
        return attribute.lowered(max(0, self.amount - self.resisted))

    @property
    def working(self) -> str:
        if self.lethal:
            return "A lethal blow"
        return f"{self.amount} damage" + (f", {self.resisted} resisted" if self.resisted else "")

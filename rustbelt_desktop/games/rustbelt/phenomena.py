"""What the Rust does to a place, and what the Expanse does to time. The tables are the app's."""

from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.clock import DAY, HOUR, MINUTE
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import duration, signed


class Band(Struct, frozen=True):
    """The phenomena that suit the Rust from `least` up to the next band."""

    name: str
    least: int
    phenomena: tuple[str, ...]


class Distortion(Struct, frozen=True):
    """What becomes of a journey's time, on a total from `least` up to the next row."""

    least: int
    text: str
    lived: float
    passed: float
    """Multiples of the expected time: for the travellers, and back in the Counties."""


@cache
def bands() -> tuple[Band, ...]:
    """Mildest first."""
    return tuple(read_table("rustbelt/phenomena.toml", Band).values())


@cache
def distortions() -> tuple[Distortion, ...]:
    return tuple(read_table("rustbelt/phenomena_of_time.toml", Distortion).values())


def band_for(rust: int) -> Band:
    return next((band for band in reversed(bands()) if band.least <= rust), bands()[0])


@dataclass(frozen=True, slots=True)
class DistortedTime:
    """What one roll made of a journey's time in the Expanse."""

    rust: int
    face: int
    seconds_in_expanse: int
    seconds_elsewhere: int = 0

    @property
    def modifier(self) -> int:
        """1 for every 5 that the Rust stands above 20."""
        return (self.rust - 20) // 5

    @property
    def distortion(self) -> Distortion:
        total = self.face + self.modifier
        return next((row for row in distortions()[::-1] if row.least <= total), distortions()[0])

    @property
    def seconds_lived(self) -> int:
        """The whole journey, for the travellers."""
        return self.seconds_elsewhere + round(self.seconds_in_expanse * self.distortion.lived)

    def _took(self, multiple: float) -> str:
        seconds = self.seconds_elsewhere + self.seconds_in_expanse * multiple
        unit = DAY if seconds > 10 * DAY else HOUR if seconds > DAY else MINUTE
        return duration(round(seconds / unit) * unit)

    @property
    def text(self) -> str:
        row = self.distortion
        lived, passed = self._took(row.lived), self._took(row.passed)
        if lived == passed:
            return f"{row.text} The journey takes {lived}."
        return f"{row.text} For the travellers, {lived}; in the Counties, {passed}."

    @property
    def working(self) -> str:
        total = self.face + self.modifier
        return f"d10 shows {self.face}, {signed(self.modifier)} for Rust {self.rust}: {total}"


def roll_distortion(
    rust: int, seconds_in_expanse: int, seconds_elsewhere: int, dice: Dice
) -> DistortedTime:
    (face,) = dice.roll(1, 10, "the Expanse's distortion of time")
    return DistortedTime(rust, face, seconds_in_expanse, seconds_elsewhere)

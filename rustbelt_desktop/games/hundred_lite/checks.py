"""The d100 check: easy, normal or hard, and its odds."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rustbelt_desktop.campaign.clue import DEGREES, Degree
from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES, SUCCESSES, Difficulty, degree_of
from rustbelt_desktop.dice.source import Dice

FACES = range(1, SIDES + 1)


def swapped(face: int) -> int:
    """The dice read the other way round: 05 and 50. The face 00, which is 100, stays."""
    return face if face == SIDES else face % 10 * 10 + face // 10


@dataclass(frozen=True, slots=True)
class Check:
    target: int
    face: int
    difficulty: Difficulty = "normal"

    @property
    def roll(self) -> int:
        """The reading that counts. The dice stand as they fell unless the degree would change."""
        if self.difficulty == "normal":
            return self.face
        pick = min if self.difficulty == "easy" else max
        return pick(
            (self.face, swapped(self.face)),
            key=lambda roll: DEGREES.index(degree_of(roll, self.target)),
        )

    @property
    def degree(self) -> Degree:
        return degree_of(self.roll, self.target)

    @property
    def succeeded(self) -> bool:
        return self.degree in SUCCESSES

    @property
    def dice(self) -> tuple[Die, ...]:
        """If the swapped reading counts, it stands beside the face that was rolled."""
        as_rolled = [Die(self.face, SIDES, dropped=True)] if self.roll != self.face else []
        return (*as_rolled, Die(self.roll, SIDES, marked=True))

    @property
    def working(self) -> str:
        turned = f", read as {self.roll:02}" if self.roll != self.face else ""
        difficulty = f" ({self.difficulty})" if self.difficulty != "normal" else ""
        return f"{self.face:02}{turned} against {self.target}{difficulty}"


def roll_check(
    dice: Dice, target: int, difficulty: Difficulty = "normal", purpose: str = ""
) -> Check:
    (face,) = dice.roll(1, SIDES, purpose)
    return Check(target, face, difficulty)


def every_check(target: int, difficulty: Difficulty = "normal") -> list[Check]:
    return [Check(target, face, difficulty) for face in FACES]


def check_odds(target: int, difficulty: Difficulty = "normal") -> dict[Degree, Fraction]:
    ways = Counter(check.degree for check in every_check(target, difficulty))
    return {degree: Fraction(ways[degree], SIDES) for degree in DEGREES}


def success_chance(target: int, difficulty: Difficulty = "normal") -> Fraction:
    return Fraction(sum(check.succeeded for check in every_check(target, difficulty)), SIDES)

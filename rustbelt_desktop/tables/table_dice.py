"""The dice that a random table is rolled on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby, product
from typing import Literal, Self

from rustbelt_desktop.dice.rolling import FATE_FACES
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.model import limits

_LIKE_DICE = r"(\d{0,2})d(\d{1,5}|%|f)"
NOTATION = re.compile(
    rf"(?<![^\W_]){_LIKE_DICE}(?: ?\+ ?{_LIKE_DICE}){{0,5}}(?P<plus> ?[-+] ?\d{{1,3}}(?![-–]))?"
    r"(?![^\W_])",
    re.IGNORECASE,
)
MOST_DICE = 99
MOST_DIGITS = 4

Reading = Literal["sum", "from zero", "digits", "fate"]
"""Added up; with the top face as 0, as a real d10 is marked; as tens and units; as -1, 0 and 1."""


@dataclass(frozen=True, slots=True)
class TableDice:
    sides: tuple[int, ...]
    """Those of each die."""
    reading: Reading = "sum"
    plus: int = 0

    @classmethod
    def named_in(cls, text: str) -> Self | None:
        found = NOTATION.search(text[: limits.LINE_LIMIT])
        if not found:
            return None
        named = re.findall(_LIKE_DICE, found[0].lower())
        kinds = {"%": 100, "00": 100, "f": 3}
        sides = tuple(
            kinds.get(kind) or int(kind) for count, kind in named for _ in range(int(count or 1))
        )
        if not (0 < len(sides) <= MOST_DICE and all(sides) and sum(sides) <= limits.ENTRIES):
            return None
        reading: Reading = "fate" if all(kind == "f" for _, kind in named) else "sum"
        return cls(sides, reading, int((found["plus"] or "0").replace(" ", "")))

    def as_digits(self) -> "TableDice | None":
        """A d66 as two d6, a d444 as three d4."""
        digits = str(self.sides[0])
        if len(self.sides) == 1 and re.fullmatch(f"[2-9]{{2,{MOST_DIGITS}}}", digits):
            return TableDice(tuple(map(int, digits)), "digits")
        return None

    @property
    def ways(self) -> dict[int, int]:
        """In how many ways each total can come up, from the lowest to the highest."""
        return _ways(self)

    def throw(self, dice: Dice, purpose: str = "") -> tuple[int, ...]:
        purpose = FATE_FACES if self.reading == "fate" else purpose
        faces = (
            face
            for sides, like in groupby(self.sides)
            for face in dice.roll(len(list(like)), sides, purpose)
        )
        return tuple(face - 2 if self.reading == "fate" else face for face in faces)

    def total(self, faces: Sequence[int]) -> int:
        if self.reading == "digits":
            return int("".join(map(str, faces)))
        return faces[0] % self.sides[0] if self.reading == "from zero" else sum(faces) + self.plus

    def __str__(self) -> str:
        if self.reading == "digits":
            return f"d{''.join(map(str, self.sides))}"
        counts = ((len(list(like)), sides) for sides, like in groupby(self.sides))
        terms = (
            f"{count if count > 1 else ''}d{'F' if self.reading == 'fate' else sides}"
            for count, sides in counts
        )
        return "+".join(terms) + (f"{self.plus:+}" if self.plus else "")


def one_die(sides: int) -> TableDice:
    return TableDice((sides,))


@lru_cache(maxsize=64)
def _ways(dice: TableDice) -> dict[int, int]:
    if dice.reading == "digits":
        throws = product(*(range(1, sides + 1) for sides in dice.sides))
        return dict.fromkeys(map(dice.total, throws), 1)
    ways = [1]
    for sides in dice.sides:
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [upper - lower for lower, upper in zip(running, running[sides:], strict=False)]
    lowest_face = {"from zero": 0, "fate": -1}.get(dice.reading, 1)
    return dict(enumerate(ways, lowest_face * len(dice.sides) + dice.plus))

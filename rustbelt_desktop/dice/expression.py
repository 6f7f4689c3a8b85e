"""The tree that dice notation is read into."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


@dataclass(frozen=True, slots=True)
class Match:
    """A test of a die, such as `>=8`."""

    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return bool(COMPARISONS[self.sign](value, self.number))


@dataclass(frozen=True, slots=True)
class Group:
    """Like dice. Each is rerolled, exploded and held within bounds; then the highest or the lowest
    `keep` are added up, or counted."""

    count: int
    sides: int
    keep: int
    position: int
    highest: bool = True
    explodes: bool = False
    fate: bool = False
    """Its three sides are -1, 0 and 1."""
    rerolls: tuple[Match, ...] = ()
    rerolls_once: bool = False
    least: int | None = None
    most: int | None = None
    counts: Match | None = None

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def is_endless(self) -> bool:
        """It has no highest total."""
        return self.explodes and self.most is None and self.counts is None

    def is_rerolled(self, face: int) -> bool:
        return any(match.holds(face) for match in self.rerolls)

    def face_weights(self) -> dict[int, int]:
        """How likely each face is to be the one that stands, once any rerolling is done."""
        standing = {face for face in self.faces if not self.is_rerolled(face)}
        if not self.rerolls_once:
            return dict.fromkeys(sorted(standing), 1)
        again = self.sides - len(standing)
        return {face: again + (self.sides if face in standing else 0) for face in self.faces}

    def bounded(self, value: int) -> int:
        value = value if self.least is None else max(value, self.least)
        return value if self.most is None else min(value, self.most)

    def worth(self, value: int) -> int:
        """What a kept die adds to the total."""
        return int(self.counts.holds(value)) if self.counts else value


@dataclass(frozen=True, slots=True)
class Pool:
    """Several rolls, of which the highest or the lowest `keep` are added up."""

    parts: tuple["Expression", ...]
    keep: int
    highest: bool


@dataclass(frozen=True, slots=True)
class Chain:
    """Worked from left to right. Each step is an operator, what follows it, and its position."""

    first: "Expression"
    steps: tuple[tuple[str, "Expression", int], ...]


Expression = int | Group | Pool | Chain


def parts_of(expression: Expression) -> tuple[Expression, ...]:
    if isinstance(expression, Chain):
        return (expression.first, *(part for _, part, _ in expression.steps))
    return expression.parts if isinstance(expression, Pool) else ()


def groups_in(expression: Expression) -> Iterator[Group]:
    if isinstance(expression, Group):
        yield expression
    for part in parts_of(expression):
        yield from groups_in(part)

"""A table that can be rolled on: every total of its dice has one entry."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import counted

NOTATION = re.compile(r"(?<![a-z\d])(\d{0,2})d(\d{1,5}|%)(?![a-z\d])", re.IGNORECASE)
FROM_ONE = '; name other dice on top, as "2d10", or start plain entries with "- "'
D66 = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]


@dataclass(frozen=True, slots=True)
class TableDice:
    """The dice that a random table is rolled on."""

    count: int
    sides: int
    from_zero: bool = False
    """The table reads the top face as 0, as a real d10 is marked."""
    as_digits: bool = False
    """Two d6 read as tens and units."""

    @classmethod
    def named_in(cls, text: str) -> Self | None:
        found = NOTATION.search(text)
        if not found:
            return None
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        if (count, sides) == (1, 66):
            return cls(2, 6, as_digits=True)
        return cls(count, sides) if 0 < count * sides <= limits.ENTRIES else None

    @property
    def totals(self) -> Sequence[int]:
        if self.as_digits:
            return D66
        return (
            range(self.sides) if self.from_zero else range(self.count, self.count * self.sides + 1)
        )

    def total(self, faces: Sequence[int]) -> int:
        if self.as_digits:
            return faces[0] * 10 + faces[1]
        return faces[0] % self.sides if self.from_zero else sum(faces)

    def __str__(self) -> str:
        return "d66" if self.as_digits else f"{self.count if self.count > 1 else ''}d{self.sides}"


@dataclass(frozen=True, slots=True)
class Row:
    """One entry of a table, and the totals that give it."""

    low: int
    high: int
    text: str
    line: int = 0

    @property
    def span(self) -> str:
        return _span(self.low, self.high)


@dataclass(frozen=True, slots=True)
class Rolled:
    """The result of one roll on a table."""

    dice: TableDice
    faces: tuple[int, ...]
    text: str

    @property
    def working(self) -> str:
        return f"{self.dice} shows {self.dice.total(self.faces)}"


@dataclass(frozen=True, slots=True)
class Table:
    """A random table that has been read, and can be rolled on."""

    dice: TableDice
    rows: tuple[Row, ...]

    @classmethod
    def of_entries(cls, entries: Sequence[str]) -> Self:
        """Each as likely as the next."""
        rows = tuple(Row(at, at, text) for at, text in enumerate(entries, 1))
        return cls(TableDice(1, len(rows)), rows)

    @classmethod
    def of_ranges(cls, rows: Sequence[Row], dice: TableDice | None) -> Self:
        """Raises InputError with the line of every gap and overlap."""
        rows = sorted(rows, key=lambda row: (row.low, row.line))
        dice = _fitting(rows, dice)
        if faults := sorted(_faults(rows, dice), key=lambda fault: fault[0]):
            raise InputError(*(f"line {line}: {fault}" for line, fault in faults))
        return cls(dice, tuple(rows))

    @property
    def size(self) -> str:
        return f"{counted(len(self.rows), 'entry', 'entries')}, rolled on {self.dice}"

    def roll(self, dice: Dice, purpose: str = "") -> Rolled:
        faces = dice.roll(self.dice.count, self.dice.sides, purpose)
        total = self.dice.total(faces)
        return Rolled(self.dice, faces, next(it.text for it in self.rows if total <= it.high))


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _fitting(rows: Sequence[Row], named: TableDice | None) -> TableDice:
    low, high = rows[0].low, max(row.high for row in rows)
    if named and named.as_digits and low < D66[0]:
        named = TableDice(1, D66[-1])
    if low == 0 and (named is None or named.count == 1):
        return TableDice(1, named.sides if named else high + 1, from_zero=True)
    usual = {
        (2, 12): TableDice(2, 6),
        (3, 18): TableDice(3, 6),
        (11, 66): TableDice(2, 6, as_digits=True),
    }
    return named or usual.get((low, high), TableDice(1, high))


def _faults(rows: Sequence[Row], dice: TableDice) -> list[tuple[int, str]]:
    totals, faults = dice.totals, []
    reached: Row | None = None

    def gap(after: int, before: int, line: int, advice: str = "") -> None:
        if missing := [total for total in range(after + 1, before) if total in totals]:
            faults.append(
                (line, f"nothing covers {_span(missing[0], missing[-1])} (a gap){advice}")
            )

    for row in rows:
        if row.low not in totals or row.high not in totals:
            faults.append((row.line, f"{row.span} cannot be rolled on {dice}"))
        if reached is None:
            gap(totals[0] - 1, row.low, row.line, FROM_ONE)
        elif row.low <= reached.high:
            shared = _span(row.low, min(row.high, reached.high))
            first, second = sorted((reached.line, row.line))
            faults.append((second, f"line {first} covers {shared} too (an overlap)"))
        else:
            gap(reached.high, row.low, row.line)
        if reached is None or row.high > reached.high:
            reached = row
    assert reached
    gap(reached.high, totals[-1] + 1, reached.line, f"; the table is rolled on {dice}")
    return faults

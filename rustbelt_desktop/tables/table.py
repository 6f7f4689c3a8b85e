"""A table that can be rolled on: every total of its dice has one entry."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, zip_longest
from math import gcd, lcm
from typing import Self

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.tables.faces import Span, span_text
from rustbelt_desktop.tables.table_dice import TableDice, one_die

Cells = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """One entry of a table, and the totals that give it."""

    spans: tuple[Span, ...]
    cells: Cells
    line: int = 0

    @property
    def span(self) -> str:
        return ", ".join(map(span_text, self.spans))


@dataclass(frozen=True)
class Table:
    """A random table that has been read, and can be rolled on."""

    dice: TableDice
    rows: tuple[Row, ...]
    columns: Cells = ()
    """The headings, if its rows have several cells."""

    @classmethod
    def of_entries(cls, entries: Sequence[str]) -> Self:
        """Each as likely as the next."""
        return cls.of_weights([(1, (text,)) for text in entries])

    @classmethod
    def of_weights(
        cls, entries: Sequence[tuple[int | Fraction, Cells]], columns: Cells = ()
    ) -> Self:
        """On the smallest single die that gives each its share."""
        scale = lcm(*(weight.denominator for weight, _ in entries))
        share = gcd(*(int(weight * scale) for weight, _ in entries))
        if not share:
            raise InputError("none of its entries can come up")
        weighed = [(weight * scale // share, cells) for weight, cells in entries if weight]
        highs = list(accumulate(weight for weight, _ in weighed))
        if highs[-1] > limits.ENTRIES:
            raise InputError(f"its chances need a die of over the limit of {limits.ENTRIES:,}")
        rows = (
            Row(((high - weight + 1, high),), cells)
            for high, (weight, cells) in zip(highs, weighed, strict=True)
        )
        return cls(one_die(highs[-1]), tuple(rows), columns)

    @property
    def size(self) -> str:
        return f"{counted(len(self.rows), 'entry', 'entries')}, rolled on {self.dice}"

    @property
    def entries(self) -> list[str]:
        return [self.text_of(row.cells) for row in self.rows]

    def text_of(self, cells: Cells) -> str:
        """The first cell as it is, and each further one after its heading."""
        pairs = zip_longest(("", *self.columns[1:]), cells, fillvalue="")
        return "; ".join(f"{label}: {cell}" if label else cell for label, cell in pairs if cell)

    def in_one_column(self) -> "Table":
        rows = (replace(row, cells=(self.text_of(row.cells),)) for row in self.rows)
        return Table(self.dice, tuple(rows))

    def index_at(self, total: int) -> int:
        """The place of a total's row. One that no row has gives the next above, or the last."""
        highs, places = self._ends
        return places[min(bisect_left(highs, total), len(highs) - 1)]

    def chances(self) -> list[Fraction]:
        """Of each row, on the table's own dice."""
        ways = [0] * len(self.rows)
        for total, count in self.dice.ways.items():
            ways[self.index_at(total)] += count
        every = sum(ways)
        return [Fraction(count, every) for count in ways]

    @cached_property
    def _ends(self) -> tuple[list[int], list[int]]:
        ends = sorted((high, at) for at, row in enumerate(self.rows) for _, high in row.spans)
        return [high for high, _ in ends], [at for _, at in ends]

"""The text that a campaign stores for a table, which is also what the GM types."""

import re
from contextlib import suppress
from functools import lru_cache

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.tables.document import read_document
from rustbelt_desktop.tables.faces import ENDLESS
from rustbelt_desktop.tables.table import Table

MARKUP = re.compile(r"[\\`*_\[\]<&~|^=%]")


@lru_cache(maxsize=256)
def _read(text: str) -> tuple[Table | None, tuple[str, ...]]:
    read = read_document(text, is_markdown=False)
    if not read.found:
        return None, ("there are no entries yet; put each on a line of its own",)
    if read.found[1:]:
        return None, (f"line {read.found[1].line}: a second table starts here",)
    (found,) = read.found
    return found.table, found.faults or (*read.notes, *found.notes)


def read_one(text: str) -> Table:
    """Raises InputError with the line of each fault."""
    table, faults = _read(text)
    if table is None:
        raise InputError(*faults)
    return table


def remarks_on(text: str) -> tuple[str, ...]:
    """Its faults, or else whatever in it was passed over or guessed at."""
    return _read(text)[1]


def reads_as(text: str, table: Table) -> bool:
    with suppress(InputError):
        read = read_one(text)
        rows = ([(row.spans, row.cells) for row in each.rows] for each in (read, table))
        return (read.dice, read.columns, next(rows)) == (table.dice, table.columns, next(rows))
    return False


def written(table: Table) -> str:
    """The simplest text that reads back as this table."""
    ends = (end for row in table.rows for span in row.spans for end in span)
    has_overrun = any(abs(end) != ENDLESS and end not in table.dice.ways for end in ends)
    dice = f"{table.dice} + modifier" if has_overrun else str(table.dice)
    if table.columns:
        rows = ((row.span, *row.cells) for row in table.rows)
        top, *lines = (
            f"| {' | '.join(MARKUP.sub(_escaped, cell) for cell in cells)} |"
            for cells in ((dice, *table.columns), *rows)
        )
        ruled = "\n".join((top, "|" + " --- |" * (len(table.columns) + 1), *lines))
        return ruled if reads_as(ruled, table) else written(table.in_one_column())
    plain = "\n".join(table.entries)
    is_even = len(table.rows) == len(table.dice.ways) and len(table.dice.sides) == 1
    if is_even and reads_as(plain, table):
        return plain
    return "\n".join((dice, *(f"{row.span}: {row.cells[0]}" for row in table.rows)))


def _escaped(mark: re.Match[str]) -> str:
    return f"\\{mark[0]}"

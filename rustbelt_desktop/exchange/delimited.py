"""Rows of cells from CSV, TSV or the clipboard."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.tables.faces import cell_spans

CHARACTERS_SNIFFED = 200_000

Row = tuple[int, list[str]]
"""The row's number as a spreadsheet shows it, and its cells."""
HeaderScore = Callable[[list[str]], int]
"""How much a row looks like the header; 0 for not at all."""

SEPARATORS = ",;\t|"
NO_SEPARATOR = "\0"
ROWS_ABOVE_HEADER = 50
# The size of a spreadsheet, which may pad a file out to it with empty cells.
MOST_COLUMNS = 16_384
MOST_ROWS = 1_048_576
MOST_FILLED = limits.ENTRIES + 2 * ROWS_ABOVE_HEADER
TOO_MANY = f"over the limit of {limits.ENTRIES:,} rows"
EMPTY_OR_FENCE = re.compile(r"`*|```\w+")
SEPARATOR_LINE = re.compile(r"sep=.?$")
"""What Excel takes as the name of the separator."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """A file of cells, or one sheet of a workbook. Empty rows are left out."""

    title: str
    start: list[Row]
    """As far down as the headings may stand."""
    rows: Callable[[], list[Row]]
    """Reads them all."""

    @staticmethod
    def start_of(rows: Iterable[Row]) -> list[Row]:
        return [row for row in islice(rows, ROWS_ABOVE_HEADER + 1) if any(row[1])]


def text_sheet(text: str, score: HeaderScore) -> Sheet:
    filled = (
        row for row in _text_rows(text, score) if not EMPTY_OR_FENCE.fullmatch("".join(row[1]))
    )
    rows = [row for row in islice(filled, MOST_FILLED + 1) if not SEPARATOR_LINE.match(row[1][0])]
    if len(rows) > MOST_FILLED - 1:
        raise InputError(TOO_MANY)
    return Sheet("", Sheet.start_of(rows), lambda: rows)


def _text_rows(text: str, score: HeaderScore) -> Iterator[Row]:
    """The separator is whichever one makes the best header, or else the evenest rows."""
    start = text[:CHARACTERS_SNIFFED]

    def merit(separator: str) -> tuple[int, int, float]:
        rows: list[list[str]] = []
        with suppress(InputError):
            for _, cells in islice(_split(start, separator), ROWS_ABOVE_HEADER):
                rows += [cells] if any(cells) else []
        divided = [cells for cells in rows if cells[1:]]
        numbered = sum(bool(cell_spans(cells[0])) for cells in divided)
        evenness = max(Counter(map(len, divided)).values(), default=0) / max(1, len(rows))
        is_mostly_numbered = 2 * numbered > len(rows)
        return max(map(score, rows), default=0), numbered if is_mostly_numbered else 0, evenness

    merits = {separator: merit(separator) for separator in SEPARATORS}
    best = max(merits, key=lambda separator: merits[separator])
    # Entries in a single column may have commas of their own, but hardly most of them.
    return _split(text, best if merits[best] > (0, 0, 0.5) else NO_SEPARATOR)


def _split(text: str, separator: str) -> Iterator[Row]:
    """Not by the csv module, which reads `"Red" Mike` as `Red Mike` and hides an open quote."""
    mark = re.escape(separator)
    cell = re.compile(rf'(?: *"((?:[^"]++|"")*+)" *|([^{mark}\r\n]*+))({mark}|\r\n?|\n|\Z)')
    number, cells = 1, []
    for found in cell.finditer(text):
        in_quotes, plain, end = found.groups()
        if plain and plain.lstrip(" ").startswith('"') and plain.count('"') % 2:
            raise InputError(f'row {number}: a quotation mark (") is opened and never closed')
        cells.append(tidy(plain if in_quotes is None else in_quotes.replace('""', '"')))
        if len(cells) > MOST_COLUMNS:
            raise InputError(f"row {number}: over the limit of {MOST_COLUMNS:,} columns")
        if end != separator:
            yield number, cells
            if not end:
                return
            number, cells = number + 1, []
            if number > MOST_ROWS:
                raise InputError(f"over the limit of {MOST_ROWS:,} rows")


def tidy(cell: str) -> str:
    return cell.replace("\r\n", "\n").replace("\r", "\n").strip().strip("\u200b\ufeff")

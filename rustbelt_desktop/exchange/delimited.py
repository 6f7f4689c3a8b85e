"""Rows of cells from CSV, TSV or the clipboard."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from rustbelt_desktop.model.errors import InputError

CHARACTERS_SNIFFED = 200_000

Row = tuple[int, list[str]]
"""The row's number as a spreadsheet shows it, and its cells."""
HeaderScore = Callable[[list[str]], int]
"""How much a row looks like the header; 0 for not at all."""

SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADER = 50
# The size of a spreadsheet, which may pad a file out to it with empty cells.
MOST_COLUMNS = 16_384
MOST_ROWS = 1_048_576


def text_rows(text: str, score: HeaderScore) -> Iterator[Row]:
    """The separator is whichever one makes the best header."""
    start = text[:CHARACTERS_SNIFFED]

    def best_header(separator: str) -> int:
        best = 0
        with suppress(InputError):
            for _, cells in islice(_split(start, separator), ROWS_ABOVE_HEADER):
                best = max(best, score(cells))
        return best

    return _split(text, max(SEPARATORS, key=best_header))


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

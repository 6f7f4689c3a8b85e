"""A table's text as format 1 read it, which knew fewer ways to write numbers and columns.

It borrows parts of today's reader. tests/data/tables-of-format-1.json has what release 1.0 made
of many texts, so a change to those parts that would alter an old table fails a test.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rustbelt_desktop.model import limits
from rustbelt_desktop.tables.fitting import Hints
from rustbelt_desktop.tables.found import Found, Line, attempt
from rustbelt_desktop.tables.lists import PLAIN_SPELLINGS, ListReader, cells_of, dice_column_first
from rustbelt_desktop.tables.outline import DIVIDER, is_filled, source_lines
from rustbelt_desktop.tables.table import Table
from rustbelt_desktop.tables.table_dice import one_die
from rustbelt_desktop.tables.table_text import reads_as, written

HEADING = re.compile(r"#{1,6}\s+([^|\t]*)")
NUMBERS = re.compile(r"\d+(?:\s*(?:[-–—−]|to)\s*\d+)?\.?")
BEFORE_A_MODIFIER = re.compile(r"d(?:\d+|%)(?= ?[-+])", re.IGNORECASE)
STOP = "\0"
"""Format 1 read "d6+1" as a d6. This, which no line holds, ends the dice there for the reader."""


def with_same_entries(text: str) -> str:
    """The text, or if it would read otherwise than it did, one with its entries and chances."""
    found = [each for title, lines in _under_headings(text) if (each := _read(title, lines))]
    table = found[0].table if len(found) == 1 else None
    if table is None or reads_as(text, table := _without_stops(table)):
        return text
    return same if len(same := written(table)) <= limits.TEXT_LENGTH else text


class _Reader(ListReader):
    def table(self, lines: Sequence[Line], hints: Hints) -> tuple[Table, list[str]]:
        """No number could lie beyond the dice, whatever was said of modifiers."""
        return super().table(lines, Hints(hints.dice))


def _without_stops(table: Table) -> Table:
    rows = (replace(row, cells=(row.cells[0].replace(STOP, ""),)) for row in table.rows)
    return Table(table.dice, tuple(rows))


def _under_headings(text: str) -> Iterator[tuple[str, list[Line]]]:
    title, lines = "", list[Line]()
    for number, line in enumerate(source_lines(text), 1):
        line = BEFORE_A_MODIFIER.sub(rf"\g<0>{STOP}", line)
        if heading := HEADING.fullmatch(line.strip()):
            yield title, lines
            title, lines = heading[1], []
        elif re.fullmatch(r"={3,}|-{3,}", line.strip()) and len(lines) == 1:
            title, lines = lines[0][1], []
        elif is_filled(line):
            lines.append((number, line.rstrip()))
    yield title, lines


def _read(title: str, lines: list[Line]) -> Found | None:
    reader, hints = _Reader(PLAIN_SPELLINGS), Hints().with_words(title)
    rules = [at for at, (_, line) in enumerate(lines) if at and DIVIDER.fullmatch(line.strip())]
    if not rules:
        return reader.read(reader.entry_lines(lines), hints, bool(title))
    top = lines[rules[0] - 1][1]
    entries = list(_as_list(top, [line for line in lines[rules[0] + 1 :] if "|" in line[1]]))
    if rules[1:] or not entries:
        return Found(0)
    return attempt(0, lambda: reader.table(entries, hints.with_words(top)))


def _as_list(top: str, body: Sequence[Line]) -> Iterator[Line]:
    """A row that starts with its numbers keeps them. Any other becomes a bullet."""
    filled = ((number, cells) for number, line in body if any(cells := cells_of(line)))
    (_, headings), *rows = dice_column_first([(0, cells_of(top)), *filled])
    numbered = sum(bool(NUMBERS.fullmatch(cells[0].strip("*_` "))) for _, cells in rows)
    if 2 * numbered <= len(rows) or len(headings) < 2:
        yield from ((number, f"- {_joined(headings, cells)}") for number, cells in rows)
        return
    width = headings.index(headings[0], 1) if headings[0] and headings[0] in headings[1:] else 0
    for number, cells in rows:
        for start in range(0, len(cells), width or len(cells)):
            numbers, *texts = cells[start : start + (width or len(cells))]
            if numbers or any(texts):
                yield number, f"{numbers.strip('*_` ')}\t{_joined(headings[1:], texts)}".strip()


def _joined(headings: Sequence[str], cells: Sequence[str]) -> str:
    return Table(one_die(1), (), tuple(headings)).text_of(tuple(cells))

"""Tables written in rows and columns, whether in Markdown, HTML or a spreadsheet."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.tables.faces import cell_spans
from rustbelt_desktop.tables.fitting import Hints, fitted
from rustbelt_desktop.tables.found import Found, attempt
from rustbelt_desktop.tables.grid_columns import (
    NOTHING,
    NUMBER_HEADING,
    Block,
    Column,
    GridRow,
    blocks_of,
    holds_numbers,
    is_dice_heading,
    with_ends_joined,
)
from rustbelt_desktop.tables.lists import ListReader, first_number, left_out
from rustbelt_desktop.tables.table import Row, Table
from rustbelt_desktop.tables.table_dice import NOTATION, TableDice

MOST_COLUMNS = 50
WEIGHT_HEADING = re.compile(r"(?:weight|chance|odds|probability|frequency)s?\W*|%", re.IGNORECASE)
WEIGHT = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?) ?%?")
Read = tuple[Table, list[str]]


def read_grid(rows: Sequence[GridRow], hints: Hints, is_headed: bool) -> list[Found]:
    """`is_headed` says that the first row stands where headings would; it may still be an entry."""
    filled = [(line, [" ".join(cell.split()) for cell in cells]) for line, cells in rows]
    is_headed = is_headed and bool(filled) and any(filled[0][1])
    filled = [row for row in filled if any(row[1])]
    used = sorted({at for _, cells in filled for at, cell in enumerate(cells) if cell})
    if len(used) > MOST_COLUMNS or len(filled) > limits.ENTRIES + 1:
        most = f"{MOST_COLUMNS} columns or {limits.ENTRIES:,} entries in one table"
        return [Found(filled[0][0], faults=(f"over the limit of {most}",))]
    filled = [(line, [it[at] if at < len(it) else "" for at in used]) for line, it in filled]
    headings = [""] * len(used)
    if filled and _has_headings(filled, is_headed):
        headings = filled.pop(0)[1]
    body = [row for row in filled if row[1] != headings and not _is_rule(row[1])]
    if not body:
        return []
    columns = [Column(name, [cells[at] for _, cells in body]) for at, name in enumerate(headings)]
    return list(_Grid([line for line, _ in body], with_ends_joined(columns), hints).tables())


def _is_rule(cells: Sequence[str]) -> bool:
    return all(re.fullmatch(r":?-{3,}:?|", cell) for cell in cells)


def _has_headings(rows: Sequence[GridRow], is_headed: bool) -> bool:
    top, below = rows[0][1], [cells[0] for _, cells in rows[1:]]
    if cell_spans(top[0]) and holds_numbers(below):
        return False
    if is_headed or is_dice_heading(top[0]):
        return True
    if holds_numbers(below):
        return True
    return any(
        is_dice_heading(cell) and holds_numbers([cells[at] for _, cells in rows[1:]])
        for at, cell in enumerate(top)
    )


class _Grid:
    def __init__(self, lines: list[int], columns: list[Column], hints: Hints) -> None:
        self._lines, self._columns, self._hints = lines, columns, hints
        self._start = f"{hints.unit} {lines[0]}"

    def tables(self) -> Iterator[Found]:
        first, *others = self._columns
        if weights := self._weights():
            yield self._found(
                partial(self._weighed, weights), [it for it in self._columns if it is not weights]
            )
        elif others[1:] and first.follows_on and _counts_across(others):
            yield attempt(self._lines[0], self._two_way)
        elif blocks := blocks_of(self._columns):
            found = list(self._numbered(blocks))
            is_data = found[0].faults and not self._hints.dice and _are_figures(blocks[0][0][0])
            yield from [self._found(self._evenly, self._columns)] if is_data else found
        elif _are_lists(self._columns):
            yield from self._lists()
        else:
            yield self._found(self._evenly, self._columns)

    def _found(self, read: Callable[[], Read], words: Sequence[Column]) -> Found:
        found = attempt(self._lines[0], read)
        found.heading = words[0].heading
        return found

    def _evenly(self) -> Read:
        rows = zip(*(column.cells for column in self._columns), strict=True)
        table = Table.of_weights([(1, cells) for cells in rows], _headings(self._columns))
        note = f"{self._start}: no column holds rolls, so each row is as likely as the next"
        return table, [note] if self._columns[1:] else []

    def _weights(self) -> Column | None:
        """A column of chances: beside just one of words, or with percentages that add up."""
        for column in self._columns if self._columns[1:] else ():
            if not all(map(WEIGHT.fullmatch, column.cells)):
                continue
            percentages = all(cell.endswith("%") for cell in column.cells)
            others = [it for it in self._columns if it is not column]
            if blocks_of(others) or holds_numbers(others[0].cells):
                continue
            if percentages and sum(map(_weight, column.cells)) == 100:
                return column
            is_named = WEIGHT_HEADING.fullmatch(column.heading) and not others[1:]
            if is_named and not (column.heading == "%" and column.follows_on):
                return column
        return None

    def _weighed(self, weights: Column) -> Read:
        words = [column for column in self._columns if column is not weights]
        rows = zip(weights.cells, *(column.cells for column in words), strict=True)
        entries = [(_weight(weight), tuple(cells)) for weight, *cells in rows if any(cells)]
        note = f"{self._start}: the column {quoted(weights.heading)} is read as each entry's chance"
        return Table.of_weights(entries, _headings(words)), [note]

    def _two_way(self) -> Read:
        """One die chooses the row and another the column."""
        first, *others = self._columns
        down = [cell_spans(cell) for cell in first.cells]
        across = [cell_spans(column.heading) for column in others]
        sides = (first.highest, across[-1][-1][1])
        if first.lowest != 1 or not all(down) or sides[0] * sides[1] > limits.ENTRIES:
            raise InputError(f"{self._start}: a two-way table needs its rows numbered from 1")
        squares = [
            (tens, units, column.cells[at])
            for at, (tens, *_) in enumerate(down)
            for column, (units, *_) in zip(others, across, strict=True)
        ]
        if not all(text for _, _, text in squares):
            raise InputError(f"{self._start}: this two-way table has an empty cell")
        if min(sides) > 1 and max(sides) < 10:
            rows = [
                Row(tuple((10 * it + low, 10 * it + high) for it in range(top, end + 1)), (text,))
                for (top, end), (low, high), text in squares
            ]
            return fitted(rows, Hints(TableDice((10 * sides[0] + sides[1],))))
        entries = [((a[1] - a[0] + 1) * (b[1] - b[0] + 1), (text,)) for a, b, text in squares]
        return Table.of_weights(entries), []

    def _lists(self) -> Iterator[Found]:
        """Each cell has its own number: one list laid out in columns, or a list to a column."""
        lists = [
            [line for line in zip(self._lines, column.cells, strict=True) if line[1]]
            for column in self._columns
        ]
        if len({first_number(lines[0][1]) for lines in lists if lines}) == len(lists):
            lists = [[line for lines in lists for line in lines]]
        for lines, column in zip(lists, self._columns, strict=False):
            hints = self._hints.with_words(column.heading)
            if lines:
                found = self._found(partial(ListReader().table, lines, hints), [column])
                found.variant = column.heading if lists[1:] else ""
                yield found

    def _numbered(self, blocks: list[Block]) -> Iterator[Found]:
        rolls, words = blocks[0]
        if blocks[1:] and _is_folded(blocks):
            yield self._found(partial(self._ranged, [(it[0], said) for it, said in blocks]), words)
            return
        for rolls, words in blocks:
            for number, column in enumerate(rolls, 1):
                found = self._found(
                    partial(self._ranged, [(column, words)], bool(rolls[1:])), words
                )
                if rolls[1:]:
                    found.variant = _without_dice(column.heading) or column.heading or str(number)
                elif blocks[1:]:
                    found.variant = words[0].heading
                yield found

    def _ranged(self, parts: list[tuple[Column, list[Column]]], may_skip: bool = False) -> Read:
        """Each part is a column of numbers, and its words."""
        unit, rows, notes, faults = self._hints.unit, list[Row](), list[str](), list[str]()
        for numbers, words in parts:
            for at, (line, faces) in enumerate(zip(self._lines, numbers.cells, strict=True)):
                cells = tuple(column.cells[at] for column in words)
                if spans := cell_spans(faces):
                    rows.append(Row(spans, cells, line))
                elif not any(cells) or set(cells) == {faces} or faces.lower() == "total":
                    notes += [left_out((line, faces), unit)] if faces.strip("-–— ") else []
                elif NOTHING.fullmatch(faces) and (faces or may_skip):
                    continue
                elif not faces and rows:
                    more = (" ".join(it).strip() for it in zip(rows[-1].cells, cells, strict=False))
                    rows[-1] = Row(rows[-1].spans, tuple(more), rows[-1].line)
                    notes.append(f"{unit} {line}: it has no number, so it joins the entry above")
                elif not faces:
                    notes.append(left_out((line, " ".join(cells)), unit))
                else:
                    faults.append(f"{unit} {line}: {quoted(faces)} is not a number or a range")
        if faults or not rows:
            raise InputError(*faults or [f"{self._start}: it has no entries"])
        numbers, words = parts[0]
        hints = self._hints
        for heading in (*(it.heading for it in words[:1] if not hints.dice), numbers.heading):
            if heading is numbers.heading or _fits(heading, rows):
                hints = hints.with_words(heading)
        table, remarks = fitted(rows, hints, _headings(words))
        return table, notes + remarks


def _are_figures(column: Column) -> bool:
    """Single numbers under a heading such as Cost or Year."""
    heading, spans = column.heading, (it for cell in column.cells for it in cell_spans(cell))
    is_for_rolls = not heading or is_dice_heading(heading) or NUMBER_HEADING.fullmatch(heading)
    return not (is_for_rolls or column.counts_up or NOTATION.search(heading)) and all(
        a == b for a, b in spans
    )


def _fits(heading: str, rows: Sequence[Row]) -> bool:
    """Dice over the words, as in "Loot (2d4)", may be for the table or for something in it."""
    dice = TableDice.named_in(heading)
    ends = [end for row in rows for span in row.spans for end in span]
    return dice is not None and (min(ends), max(ends)) == (min(dice.ways), max(dice.ways))


def _headings(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(column.heading for column in columns) if columns[1:] else ()


def _weight(cell: str) -> Fraction:
    return Fraction(cell.rstrip("% ").replace(",", "."))


def _without_dice(heading: str) -> str:
    return re.sub(r"\(\s*\)|^dice:", "", NOTATION.sub("", heading)).strip(" :-–,")


def _counts_across(columns: Sequence[Column]) -> bool:
    spans = [cell_spans(column.heading) for column in columns]
    return (
        all(len(each) == 1 and 0 < each[0][0] <= each[0][1] <= limits.SIDES for each in spans)
        and spans[0][0][0] == 1
        and all(after[0][0] == before[0][1] + 1 for before, after in pairwise(spans))
    )


def _are_lists(columns: Sequence[Column]) -> bool:
    cells = [(0, cell) for column in columns for cell in column.cells if cell]
    has_words = not any(holds_numbers(column.cells) for column in columns)
    return has_words and all(first_number(text) is not None for _, text in cells)


def _is_folded(blocks: Sequence[Block]) -> bool:
    """A long table is often cut into parts that stand side by side."""
    if any(rolls[1:] or len(words) != len(blocks[0][1]) for rolls, words in blocks):
        return False
    return len({rolls[0].lowest for rolls, _ in blocks}) == len(blocks)

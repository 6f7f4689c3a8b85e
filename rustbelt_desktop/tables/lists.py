"""Tables written as lines: plain, with bullets, or each after its numbers."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.tables.faces import FACES, is_open, spans_in
from rustbelt_desktop.tables.fitting import Hints, fitted
from rustbelt_desktop.tables.found import Found, Line, attempt
from rustbelt_desktop.tables.table import Row, Table
from rustbelt_desktop.tables.table_dice import NOTATION, TableDice

BULLET = re.compile(r"[-*+•–](?:\s+|$)")
DICE_COLUMN = re.compile(r"roll|die|dice|range|no\.?|#|\d*d[\d%]+", re.IGNORECASE)
COLUMN_NAMES = re.compile(rf"(?:{DICE_COLUMN.pattern})(?:\t.*|\W+\w+\W?|\W?)", re.IGNORECASE)
_AFTER = r"[.:)](?!\d)|\s*[|,;=](?!\d)|\s+[-–—:](?=\s)|(?=\s)|$"
_SPACED = r"\d{1,9}(?:\s*(?:[-–—−]{1,2}|to|\.\.)\s*\d{1,9})?"
_TIGHT = r"\d{1,9}(?:[-–—−]\d{1,9})?"


def _spelling(faces: str, after: str = _AFTER) -> re.Pattern[str]:
    return re.compile(rf"({faces})(?:{after})\s*(.*)", re.IGNORECASE)


Spellings = Sequence[re.Pattern[str]]
"""Ways to split a line into its numbers and its entry. The first says which lines have numbers,
and each is tried until one gives a sound table: "1 - 3 dogs" may be entry 1, about three dogs."""
PLAIN_SPELLINGS: Spellings = (_spelling(_SPACED), _spelling(_TIGHT))
SPELLINGS: Spellings = (
    _spelling(FACES),
    *PLAIN_SPELLINGS,
    _spelling(_SPACED, rf"\.?[-–—](?=\s)|{_AFTER}"),
)


def cells_of(line: str) -> list[str]:
    inside = line.strip().removeprefix("|")
    cells = re.split(r"(?<!\\)\|", inside[:-1] if re.search(r"(?<!\\)\|$", inside) else inside)
    return [cell.replace("\\|", "|").replace("<br>", " ").strip() for cell in cells]


def unbulleted(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def is_marked(text: str) -> bool:
    """It opens with a bullet or with numbers."""
    return bool(BULLET.match(text) or SPELLINGS[0].match(text))


def dice_column_first(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    headings = (cell.strip("*_` ") for cell in rows[0][1])
    at = next((at for at, cell in enumerate(headings) if DICE_COLUMN.fullmatch(cell)), 0)
    return [(line, [*cells[at : at + 1], *cells[:at], *cells[at + 1 :]]) for line, cells in rows]


def tabbed_rows(lines: Sequence[Line]) -> list[tuple[int, list[str]]]:
    """The cells, if most lines are a spreadsheet's, with tabs between them."""
    if 2 * sum("\t" in text.strip() for _, text in lines) <= len(lines):
        return []
    reader = csv.reader((f"{text}\n" for _, text in lines), delimiter="\t", strict=True)
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append((lines[start][0], [" ".join(cell.split()) for cell in cells]))
            start = reader.line_num
    except csv.Error:  # then the quotes are the entries' own
        return []
    return rows


class ListReader:
    def __init__(self, spellings: Spellings = SPELLINGS) -> None:
        self._spellings = spellings

    def entry_lines(self, lines: Sequence[Line]) -> list[Line]:
        """An entry to a line: an indented line under a marked one goes on from it."""
        if rows := tabbed_rows(lines):
            filled = (row for row in dice_column_first(rows) if any(row[1]))
            lines = [(number, "\t".join(filter(None, cells))) for number, cells in filled]
        joined: list[tuple[int, list[str]]] = []
        indent = -1
        for number, line in lines:
            text, depth = line.strip(), len(line) - len(line.lstrip())
            text = "\t".join(cells_of(text)).strip() if text.startswith("|") else text
            marked = BULLET.match(text) or self._spellings[0].match(text)
            if not marked and 0 <= indent < depth:
                joined[-1][1].append(text)
            else:
                joined.append((number, [text]))
                indent = depth if marked else -1
        whole = ((number, " ".join(texts)) for number, texts in joined)
        return [line for line in whole if _entry(unbulleted(line[1]))]

    def read(self, lines: Sequence[Line], hints: Hints, is_titled: bool) -> Found | None:
        """Takes `entry_lines`, of which the top may be a title. None if there are no entries."""
        start = self._first_entry(lines)
        names, notes = list[str](), list[str]()
        for number, text in lines[:start]:
            hints = hints.with_words(text)
            if COLUMN_NAMES.fullmatch(text) or NOTATION.fullmatch(text.removesuffix(" + modifier")):
                continue
            if is_titled or names:
                notes.append(left_out((number, text)))
            else:
                names.append(text.strip(":*_,; "))
        if not lines[start:]:
            return None
        found = attempt(lines[start][0], lambda: self.table(lines[start:], hints))
        found.names, found.notes = names, notes + found.notes
        return found

    def table(self, lines: Sequence[Line], hints: Hints) -> tuple[Table, list[str]]:
        """Every line is an entry."""
        if len(lines) > limits.ENTRIES:
            raise InputError(f"over the limit of {limits.ENTRIES:,} entries in one table")
        errors = []
        spellings = self._spellings if lines[1:] or hints.dice else PLAIN_SPELLINGS
        for spelling in spellings if self.is_numbered(lines) else ():
            try:
                return _ranged(lines, hints, spelling)
            except InputError as error:
                errors.append(error)
        if errors and self._is_surely_numbered(lines):
            raise errors[0]
        return Table.of_entries([_entry(unbulleted(text)) for _, text in lines]), []

    def is_numbered(self, lines: Sequence[Line]) -> bool:
        found = self._numbers(lines)
        if all(BULLET.match(text) for _, text in lines) and not any(map(_is_range, found)):
            return False  # "- 3 dogs" is an entry, whatever it starts with
        return 2 * len(found) > len(lines) and (len(found) == len(lines) or _counts_up(found))

    def _is_surely_numbered(self, lines: Sequence[Line]) -> bool:
        """Entries may well begin "+1" or "1,000", so those alone do not make a fault."""
        has_range = any(map(_is_range, self._numbers(lines)))
        return has_range or ListReader(PLAIN_SPELLINGS).is_numbered(lines)

    def _numbers(self, lines: Sequence[Line]) -> list[str]:
        matches = (self._spellings[0].fullmatch(unbulleted(text)) for _, text in lines)
        return [found[1] for found in matches if found]

    def _first_entry(self, lines: Sequence[Line]) -> int:
        """How many lines on top are a title, the dice or column names."""
        start = next((at for at, line in enumerate(lines) if self._numbers([line])), len(lines))
        rest = lines[start:]
        under_dice = any(TableDice.named_in(text) for _, text in lines[:start])
        if self.is_numbered(rest) and (not start or under_dice or _counts_up(self._numbers(rest))):
            return start
        start = next((at for at, (_, text) in enumerate(lines) if BULLET.match(text)), len(lines))
        if len(lines) > 2 * start > 0:
            return start
        if lines and "\t" in lines[0][1] and COLUMN_NAMES.fullmatch(lines[0][1]):
            return 1
        if len(lines) < 2:
            return 0
        set_apart = len(lines) > 2 and lines[1][0] - lines[0][0] > 1 == lines[2][0] - lines[1][0]
        top = lines[0][1]
        return int(set_apart or top.endswith(":") or bool(NOTATION.fullmatch(top)))


def left_out(line: Line, unit: str = "line") -> str:
    return f"{unit} {line[0]}: {quoted(line[1])} is not an entry; left out"


def first_number(text: str) -> int | None:
    found = SPELLINGS[0].fullmatch(text)
    return spans_in(found[1])[0][0] if found else None


def _is_range(faces: str) -> bool:
    return any(span[0] != span[1] and not is_open(span) for span in spans_in(faces)) or bool(
        re.fullmatch(r"(\d+)\D+\1", faces)
    )


def _counts_up(numbers: Sequence[str]) -> bool:
    """What tells the faces of a die from a list of quantities, such as "3 cans"."""
    lows = [spans_in(faces)[0][0] for faces in numbers]
    steps = sum(after == before + 1 for before, after in pairwise(lows))
    return len(lows) > 1 and (any(map(_is_range, numbers)) or lows[0] <= 1 or steps > 2)


def _entry(text: str) -> str:
    return "; ".join(filter(None, (" ".join(cell.split()) for cell in text.split("\t"))))


def _rows(lines: Sequence[Line], spelling: re.Pattern[str]) -> Iterator[Row | str]:
    """Each line as a row, or else its fault."""
    for number, text in lines:
        if found := spelling.fullmatch(unbulleted(text)):
            yield Row(spans_in(found[1]), (_entry(found[2]),), number)
        else:
            yield f"line {number}: {quoted(text)} has no number in front, as the rest do"


def _ranged(
    lines: Sequence[Line], hints: Hints, spelling: re.Pattern[str]
) -> tuple[Table, list[str]]:
    read = list(_rows(lines, spelling))
    if faults := [each for each in read if isinstance(each, str)]:
        raise InputError(*faults)
    rows = [each for each in read if isinstance(each, Row)]
    if all(text.startswith("1. ") for _, text in lines) and all(row.cells[0] for row in rows):
        return Table.of_entries([row.cells[0] for row in rows]), []  # Markdown numbers these itself
    return fitted(rows, hints)

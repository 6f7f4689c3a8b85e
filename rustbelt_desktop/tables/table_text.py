"""Tables as people write them: plain lines, `1-3 text` ranges, or a Markdown table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.tables.columns import (
    DICE_COLUMN,
    DIVIDER,
    Line,
    as_list,
    cells_of,
    from_spreadsheet,
)
from rustbelt_desktop.tables.table import NOTATION, Row, Table, TableDice

HEADING = re.compile(r"#{1,6}\s+(.*)")
UNDERLINE = re.compile(r"={3,}|-{3,}")
DECORATION = re.compile(r"[-=*_]{3,}|(?:```|~~~)\w*|<!--.*-->")
CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\ufeff]")
BULLET = re.compile(r"[-*+•–](?:\s+|$)")
COLUMN_NAMES = re.compile(rf"(?:{DICE_COLUMN.pattern})(?:\t.*|\W+\w+\W?|\W?)", re.IGNORECASE)
_AFTER = r"(?:[.:)](?!\d)|\s*[|,;=](?!\d)|\s+[-–—:](?=\s)|(?=\s)|$)\s*(.*)"
SPACED_RANGE = re.compile(r"(\d{1,9})(?:\s*(?:[-–—−]{1,2}|to|\.\.)\s*(\d{1,9}))?" + _AFTER)
TIGHT_RANGE = re.compile(r"(\d{1,9})(?:[-–—−](\d{1,9}))?" + _AFTER)


@dataclass(slots=True)
class Section:
    """The lines of one table."""

    title: str = ""
    lines: list[Line] = field(default_factory=list)
    dice: TableDice | None = None
    skipped: list[Line] = field(default_factory=list)
    """Words around the table that are not among its entries."""

    @property
    def notes(self) -> list[str]:
        return [f"line {at}: {quoted(text)} is not an entry; left out" for at, text in self.skipped]

    def table(self) -> Table:
        """Raises InputError with the line of each fault."""
        if len(self.lines) > limits.ENTRIES:
            raise InputError(f"over the limit of {limits.ENTRIES:,} entries in one table")
        if not _is_numbered(self.lines):
            return Table.of_entries([_entry(_unbulleted(text)) for _, text in self.lines])
        try:
            return _ranged(self.lines, self.dice, SPACED_RANGE)
        except InputError as error:
            try:  # "1 - 3 dogs" may be entry 1, about three dogs
                return _ranged(self.lines, self.dice, TIGHT_RANGE)
            except InputError:
                raise error from None


def sections(text: str) -> list[Section]:
    """One for each heading that has entries under it, and one for each Markdown table."""
    found: list[Section] = []
    for title, lines in _under_headings(text):
        dividers = [
            at for at, (_, line) in enumerate(lines) if at and DIVIDER.fullmatch(line.strip())
        ]
        found += _markdown(title, lines, dividers) if dividers else [_listed(title, lines)]
    return [section for section in found if section.lines]


def only_section(text: str) -> Section:
    found = sections(text)
    if not found:
        raise InputError("there are no entries yet; put each on a line of its own")
    if len(found) > 1:
        raise InputError(f"line {found[1].lines[0][0]}: a second table starts here")
    return found[0]


def read_one(text: str) -> Table:
    return only_section(text).table()


def written(table: Table) -> str:
    """The simplest text that reads back as this table."""
    entries = [row.text for row in table.rows]
    plain = "\n".join(entries)
    try:
        if _alike(table, Table.of_entries(entries)) and _alike(table, read_one(plain)):
            return plain
    except InputError:
        pass
    return "\n".join((str(table.dice), *(f"{row.span}: {row.text}" for row in table.rows)))


def _alike(one: Table, other: Table) -> bool:
    rows = ([(row.span, row.text) for row in table.rows] for table in (one, other))
    return one.dice == other.dice and next(rows) == next(rows)


def _under_headings(text: str) -> Iterator[tuple[str, list[Line]]]:
    title, lines = "", list[Line]()
    for number, line in enumerate(re.split(r"\r\n|[\r\n]", text), 1):
        line = CONTROL.sub("", line)
        bare = line.strip()
        if (heading := HEADING.fullmatch(bare)) and "|" not in bare and "\t" not in bare:
            yield title, lines
            title, lines = heading[1].strip("#*_ "), []
        elif UNDERLINE.fullmatch(bare) and len(lines) == 1:
            title, lines = lines[0][1].strip(), []
        elif _unbulleted(bare).strip("|,;\t ") and not DECORATION.fullmatch(bare):
            lines.append((number, line.rstrip()))
    yield title, lines


def _markdown(title: str, lines: list[Line], dividers: list[int]) -> Iterator[Section]:
    before = lines[: dividers[0] - 1]
    for divider, following in zip(dividers, [*dividers[1:], len(lines) + 1], strict=True):
        header, below = lines[divider - 1][1], lines[divider + 1 : following - 1]
        entries = list(as_list(header, [line for line in below if "|" in line[1]]))
        skipped = [*before, *(line for line in below if "|" not in line[1])]
        dice = TableDice.named_in(header) or TableDice.named_in(title)
        yield Section(title, entries, dice, skipped)
        before = []


def _listed(title: str, lines: list[Line]) -> Section:
    lines = _unwrapped(from_spreadsheet(lines))
    start = _first_entry(lines)
    section = Section(title, lines[start:], TableDice.named_in(title))
    for number, text in lines[:start]:
        section.dice = TableDice.named_in(text) or section.dice
        if COLUMN_NAMES.fullmatch(text):
            continue
        if section.title:
            section.skipped.append((number, text))
        else:
            section.title = text.strip(":*_,; ")
    return section


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """An indented line under a numbered or bulleted one goes on from it."""
    joined: list[tuple[int, list[str]]] = []
    indent = -1
    for number, line in lines:
        text, depth = line.strip(), len(line) - len(line.lstrip())
        text = "\t".join(cells_of(text)).strip() if text.startswith("|") else text
        marked = BULLET.match(text) or SPACED_RANGE.match(text)
        if not marked and 0 <= indent < depth:
            joined[-1][1].append(text)
        else:
            joined.append((number, [text]))
            indent = depth if marked else -1
    whole = ((number, " ".join(texts)) for number, texts in joined)
    return [line for line in whole if _entry(_unbulleted(line[1]))]


def _first_entry(lines: Sequence[Line]) -> int:
    """How many lines on top are a title, the dice or column names."""
    start = next((at for at, (_, text) in enumerate(lines) if _numbers(text)), len(lines))
    rest = lines[start:]
    under_dice = any(TableDice.named_in(text) for _, text in lines[:start])
    if _is_numbered(rest) and (not start or under_dice or _counts_up(rest)):
        return start
    start = next((at for at, (_, text) in enumerate(lines) if BULLET.match(text)), len(lines))
    if len(lines) > 2 * start > 0:
        return start
    if lines and "\t" in lines[0][1] and COLUMN_NAMES.fullmatch(lines[0][1]):
        return 1
    if len(lines) < 2:
        return 0
    set_apart = len(lines) > 2 and lines[1][0] - lines[0][0] > 1 == lines[2][0] - lines[1][0]
    return int(set_apart or lines[0][1].endswith(":") or bool(NOTATION.fullmatch(lines[0][1])))


def _unbulleted(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def _numbers(text: str, pattern: re.Pattern[str] = SPACED_RANGE) -> re.Match[str] | None:
    return pattern.fullmatch(_unbulleted(text))


def _is_numbered(lines: Sequence[Line]) -> bool:
    found = [numbers for _, text in lines if (numbers := _numbers(text))]
    if all(BULLET.match(text) for _, text in lines) and not any(it[2] for it in found):
        return False  # "- 3 dogs" is an entry, whatever it starts with
    return 2 * len(found) > len(lines) and (len(found) == len(lines) or _counts_up(lines))


def _counts_up(lines: Sequence[Line]) -> bool:
    """What tells the faces of a die from a list of quantities, such as "3 cans"."""
    found = [numbers for _, text in lines if (numbers := _numbers(text))]
    lows = [int(numbers[1]) for numbers in found]
    steps = sum(after == before + 1 for before, after in pairwise(lows))
    return len(found) > 1 and (any(it[2] for it in found) or lows[0] <= 1 or steps > 2)


def _entry(text: str) -> str:
    return "; ".join(filter(None, (" ".join(cell.split()) for cell in text.split("\t"))))


def _bounds(low: str, high: str | None) -> tuple[int, int]:
    """On percentile dice 00 is 100, and on a d10 the 0 that ends a range is 10."""
    last = int(high or low)
    if last == 0 and high and int(low):
        last = 10 ** len(high)
    return int(low), last


def _ranged(lines: Sequence[Line], dice: TableDice | None, pattern: re.Pattern[str]) -> Table:
    rows, faults = list[Row](), list[str]()
    for number, text in lines:
        found = _numbers(text, pattern)
        if not found:
            faults.append(f"line {number}: {quoted(text)} has no number in front, as the rest do")
            continue
        low, high = _bounds(found[1], found[2])
        if high == 0 and rows and rows[-1].high == 10 ** len(found[1]) - 1:
            low = high = rows[-1].high + 1
        if high > limits.ENTRIES:
            faults.append(f"line {number}: {high:,} is over the limit of {limits.ENTRIES:,}")
        elif low > high:
            faults.append(f"line {number}: {low}-{high} runs backwards")
        elif not _entry(found[3]):
            faults.append(f"line {number}: nothing follows the number")
        else:
            rows.append(Row(low, high, _entry(found[3]), number))
    if faults:
        raise InputError(*faults)
    if all(text.startswith("1. ") for _, text in lines):
        return Table.of_entries([row.text for row in rows])  # Markdown numbers these itself
    return Table.of_ranges(rows, dice)

"""Telling a grid's headings from its rows, and its columns of numbers from those of words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rustbelt_desktop.tables.faces import cell_spans
from rustbelt_desktop.tables.table_dice import NOTATION

GridRow = tuple[int, list[str]]
"""Its line, and its cells."""
_ROLL = r"(?:dice|die|d|(?:die |dice )?rolls?|wurf|dado|dé|jet|range|d%|%|\d?[wкд]\d{1,3})"
DICE_HEADING = re.compile(
    rf"\W*(?:{_ROLL}\W*(?:an? )?)?(?:{NOTATION.pattern}(?:\W*(?:roll|result|total)|\W*\+.*)?)?\W*",
    re.IGNORECASE,
)
NUMBER_HEADING = re.compile(r"#|no\.?|nr\.?|number|result|total", re.IGNORECASE)
LOWEST_HEADING = re.compile(r"(?:roll.?)?(?:min\w*|low\w*|from|floor)(?:.?roll)?", re.IGNORECASE)
NOTHING = re.compile(r"[-–—−·.x]{0,3}|n/a", re.IGNORECASE)
"""In a column of numbers, for a row that the column never gives."""
LONGEST_HEADING = 60


def is_dice_heading(cell: str) -> bool:
    """Such as `d20`, `2d6`, `Roll` or `dice: 1d100`."""
    return (
        len(cell) <= LONGEST_HEADING
        and any(each.isalpha() for each in cell)
        and bool(DICE_HEADING.fullmatch(cell))
    )


def holds_numbers(cells: Sequence[str]) -> bool:
    """Most of those that are filled."""
    filled = [cell for cell in cells if not NOTHING.fullmatch(cell)]
    return 2 * sum(bool(cell_spans(cell)) for cell in filled) > len(filled)


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    cells: list[str]

    @property
    def is_range_of_rolls(self) -> bool:
        """Each cell's numbers follow on from the last's, and not just by counting."""
        return self.follows_on and (
            any(NOTHING.fullmatch(cell) for cell in self.cells)
            or any(low != high for cell in self.cells for low, high in cell_spans(cell))
        )

    @property
    def follows_on(self) -> bool:
        filled = [cell_spans(cell) for cell in self.cells if not NOTHING.fullmatch(cell)]
        if not filled or not all(filled):
            return False
        return all(
            after[0][0] in (before[-1][1] + 1, 0) or after[0][0] % 10 == 1 < before[-1][1] % 10
            for before, after in pairwise(filled)
        )

    @property
    def counts_up(self) -> bool:
        """Most of its numbers follow on, whatever faults the others have."""
        lows = [spans[0][0] for cell in self.cells if (spans := cell_spans(cell))]
        return 2 * sum(after == before + 1 for before, after in pairwise(lows)) >= len(lows)

    @property
    def lowest(self) -> int:
        return min((low for cell in self.cells for low, _ in cell_spans(cell)), default=0)

    @property
    def highest(self) -> int:
        return max((high for cell in self.cells for _, high in cell_spans(cell)), default=0)


def with_ends_joined(columns: Sequence[Column]) -> list[Column]:
    """A column of lowest rolls and one of highest, such as Min and Max, become one of ranges."""
    for at, (low, high) in enumerate(pairwise(columns) if columns[2:] else ()):
        pairs = list(zip(low.cells, high.cells, strict=True))
        if not all(a.isdecimal() and (b or a).isdecimal() for a, b in pairs):
            continue
        ranges = Column(low.heading, [f"{a}-{b or a}" for a, b in pairs])
        if ranges.follows_on and (LOWEST_HEADING.fullmatch(low.heading) or not low.follows_on):
            return [*columns[:at], ranges, *columns[at + 2 :]]
    return list(columns)


Block = tuple[list[Column], list[Column]]
"""Columns of numbers, and the columns of words that they choose among."""


def blocks_of(columns: Sequence[Column]) -> list[Block]:
    """From left to right. There are none if no column holds rolls."""
    rolls: list[int] = []
    for at, column in enumerate(columns):
        if holds_numbers(column.cells) and _is_rolled(columns, at, rolls):
            rolls.append(at)
    if not rolls or len(rolls) == len(columns):
        return [([columns[0]], list(columns[1:]))] if rolls and columns[1:] else []
    if rolls[0] > 0:  # words first, as in "Find | Roll"
        words = [column for at, column in enumerate(columns) if at not in rolls]
        if rolls == list(range(1, len(columns), 2)):
            return [([columns[at]], [columns[at - 1]]) for at in rolls]
        return [([columns[at] for at in rolls], words)]
    blocks: list[Block] = []
    for at, column in enumerate(columns):
        if at in rolls and (not blocks or blocks[-1][1]):
            blocks.append(([], []))
        blocks[-1][0 if at in rolls else 1].append(column)
    return blocks


def _is_rolled(columns: Sequence[Column], at: int, rolls: Sequence[int]) -> bool:
    """Whether a column of numbers holds rolls, rather than prices or head counts."""
    column = columns[at]
    named = is_dice_heading(column.heading)
    if not rolls:
        counted = NUMBER_HEADING.fullmatch(column.heading) and column.follows_on
        has_rival = any(is_dice_heading(it.heading) and it.follows_on for it in columns[1:])
        leads = at == 0 and (column.follows_on or not has_rival)
        return leads or named or bool(counted) or column.is_range_of_rolls
    first, last = columns[rolls[0]], columns[rolls[-1]]
    if rolls[0] > 0:
        return column.is_range_of_rolls or column.heading == first.heading != ""
    later = columns[at + 1 :]
    if all(holds_numbers(it.cells) for it in later):
        return bool(later) and at - 1 != rolls[-1] and column.heading == first.heading != ""
    if at - 1 == rolls[-1]:
        return column.is_range_of_rolls and column.lowest <= first.lowest + 1
    goes_on = column.follows_on and column.lowest > last.highest
    is_bare = not column.heading or column.heading == first.heading
    return named or is_bare or (goes_on and column.lowest == last.highest + 1 and at % 2 == 0)

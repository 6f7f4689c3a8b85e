"""Finding the dice that a table's numbers call for, and the gaps and overlaps in those numbers."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.tables.faces import ENDLESS, Span, is_open, span_text
from rustbelt_desktop.tables.table import Cells, Row, Table
from rustbelt_desktop.tables.table_dice import MOST_DICE, NOTATION, TableDice, one_die

FROM_ONE = '; name other dice on top, as "2d10", or start plain entries with "- "'
TWO_D6 = TableDice((6, 6))
WELL_KNOWN = {(2, 12): TWO_D6, (3, 18): TableDice((6, 6, 6)), (11, 66): TableDice((6, 6), "digits")}
COMMON_SIDES = (4, 6, 8, 10, 12, 20, 100)


@dataclass(frozen=True, slots=True)
class Hints:
    """What the words around a table say of it."""

    dice: TableDice | None = None
    takes_modifier: bool = False
    unit: str = "line"
    """What its places are called: lines, or a spreadsheet's rows."""
    other_dice: tuple[TableDice, ...] = ()
    """Named in the same words, as in "Roll 1d6 a day; on a 6, roll 1d8"."""

    def with_words(self, words: str) -> "Hints":
        """Dice named here count before any that were named further away."""
        modified = self.takes_modifier or "+" in words or "modif" in words.lower()
        mentions = NOTATION.finditer(words[: limits.LINE_LIMIT])
        named = [dice for it in mentions if (dice := TableDice.named_in(it[0]))]
        if not named:
            return replace(self, takes_modifier=modified)
        return Hints(named[0], modified, self.unit, tuple(named[1:]))


def fitted(rows: Sequence[Row], hints: Hints, columns: Cells = ()) -> tuple[Table, list[str]]:
    """The table, and remarks on it. Raises InputError with the place of every gap and overlap."""
    if faults := [f"{hints.unit} {row.line}: {it}" for row in rows for it in _row_faults(row)]:
        raise InputError(*faults)
    rows = sorted(_with_last_zero_as_top(rows), key=lambda row: (min(row.spans), row.line))
    spans = sorted((span, row.line) for row in rows for span in row.spans)
    numbers = [span for span, _ in spans]
    candidates = [
        it for dice in (hints.dice, *hints.other_dice) for it in _candidates(numbers, dice)
    ]
    has_open_end = any(is_open(span) for span, _ in spans)
    for may_overrun in (has_open_end, hints.takes_modifier):
        for dice in candidates:
            if not _faults(spans, dice, hints.unit, may_overrun):
                table = Table(dice, tuple(rows), columns)
                return table, list(_remarks(table, hints, has_open_end))
    faults_found = sorted(_faults(spans, candidates[0], hints.unit, has_open_end))
    raise InputError(*(f"{hints.unit} {line}: {fault}" for line, fault in faults_found))


def _row_faults(row: Row) -> Iterator[str]:
    for low, high in row.spans:
        if (largest := max(abs(it) for it in (low, high) if abs(it) != ENDLESS)) > limits.ENTRIES:
            yield f"{largest:,} is over the limit of {limits.ENTRIES:,}"
        elif low > high:
            yield f"{low}-{high} runs backwards"
    if not any(row.cells):
        yield "nothing follows the number"


def _with_last_zero_as_top(rows: Sequence[Row]) -> list[Row]:
    """After 99 comes 00, and after 9 comes 0."""
    top = max(high for row in rows for _, high in row.spans) + 1
    if top not in (10, 100, 1000) or min(min(row.spans) for row in rows) < (0, 0):
        return list(rows)
    later = (replace(it, spans=((top, top),)) if it.spans == ((0, 0),) else it for it in rows[1:])
    return [rows[0], *later]


def _candidates(spans: Sequence[Span], named: TableDice | None) -> Iterator[TableDice]:
    """The likeliest first."""
    ends = [end for span in spans for end in span if abs(end) != ENDLESS]
    low, high = min(ends), max(ends)
    if named:
        digits = named.as_digits()
        if digits and low >= min(digits.ways):
            yield digits
        if low == 0 and len(named.sides) == 1 and not named.plus and spans[0][0] == 0:
            yield TableDice(named.sides, "from zero")
        yield from dict.fromkeys((named, replace(named, plus=0)))
    elif any(map(is_open, spans)):
        if 1 < low <= high <= 12:
            yield TWO_D6
        yield one_die(next((it for it in COMMON_SIDES if it >= high), high))
    elif low == 0:
        yield TableDice((high + 1,), "from zero")
    elif low < 0:
        yield TableDice((3,) * min(MOST_DICE, max(-low, high)), "fate")
    else:
        yield WELL_KNOWN.get((low, high), one_die(high))
        if 1 < low <= MOST_DICE and high % low == 0 and high // low in COMMON_SIDES:
            yield TableDice((high // low,) * low)
        if digits := one_die(high).as_digits():
            yield digits


def _remarks(table: Table, hints: Hints, has_open_end: bool) -> Iterator[str]:
    dice, start = table.dice, f"{hints.unit} {min(row.line for row in table.rows)}"
    is_plain = len(dice.sides) == 1 or dice in WELL_KNOWN.values()
    if hints.dice is None and (has_open_end or not is_plain):
        yield f"{start}: no dice are named, so it is rolled on {dice}; name others on top"
    chances = zip(table.rows, table.chances(), strict=True)
    if beyond := [row.span for row, chance in chances if not chance]:
        more = " and others" if beyond[1:] else ""
        yield f"{start}: {beyond[0]}{more} can come up on {dice} only with a modifier"


def _faults(
    spans: Sequence[tuple[Span, int]], dice: TableDice, unit: str, may_overrun: bool
) -> list[tuple[int, str]]:
    totals, faults = list(dice.ways), []
    reached, reached_in = -ENDLESS - 1, None

    def gap(before: int, line: int, advice: str = "") -> None:
        if missing := totals[bisect_right(totals, reached) : bisect_left(totals, before)]:
            faults.append(
                (line, f"nothing covers {span_text((missing[0], missing[-1]))} (a gap){advice}")
            )

    for (low, high), line in spans:
        if not may_overrun and not (low in dice.ways and high in dice.ways):
            faults.append((line, f"{span_text((low, high))} cannot be rolled on {dice}"))
        if reached_in is None:
            gap(low, line, FROM_ONE)
        elif low <= reached:
            shared = span_text((low, min(high, reached)))
            first, second = sorted((reached_in, line))
            faults.append((second, f"{unit} {first} covers {shared} too (an overlap)"))
        else:
            gap(low, line)
        if high > reached:
            reached, reached_in = high, line
    gap(ENDLESS, reached_in or 0, f"; the table is rolled on {dice}")
    return faults

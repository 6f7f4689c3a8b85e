"""Choosing entries of a table: one or several, whole rows or columns, on its dice or others."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import lcm

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.dice.rolling import roll
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.tables.table import Table

MOST_DRAWN = 10_000
TRIES = 20
"""After this many rolls that repeat an entry, one die chooses among those that are left."""


@dataclass(frozen=True, slots=True)
class Draw:
    """How a table is to be rolled."""

    count: int = 1
    unique: bool = False
    column: int | None = None
    """None for the whole row."""
    each_column: bool = False
    """Every column has a roll of its own."""
    modifier: int = 0
    notation: str = ""
    """Other dice than the table's."""


@dataclass(frozen=True, slots=True)
class Rolled:
    """The result of one roll on a table."""

    entry: str
    """As the table has it."""
    text: str
    """With any dice in it rolled."""
    working: str
    thrown: tuple[Die, ...]

    @property
    def original(self) -> str:
        """The entry, if dice in it were rolled."""
        return self.entry if self.entry != self.text else ""

    @property
    def with_original(self) -> str:
        return f"{self.text} ({self.original})" if self.original else self.text


def draw_rows(table: Table, dice: Dice, how: Draw, purpose: str = "") -> list[Rolled]:
    if not 1 <= how.count <= MOST_DRAWN:
        raise InputError(f"from 1 to {MOST_DRAWN:,} results can be drawn at once")
    if not (how.each_column and table.columns):
        deck = _Deck(table, how, how.column)
        return [deck.next(dice, purpose) for _ in range(how.count)]
    filled = (at for at in range(len(table.columns)) if any(it.cells[at] for it in table.rows))
    decks = {at: _Deck(table, how, at) for at in filled}
    results = []
    for _ in range(how.count):
        parts = {at: deck.next(dice, table.columns[at] or purpose) for at, deck in decks.items()}
        text = table.text_of(
            tuple(parts[at].entry if at in parts else "" for at in range(len(table.columns)))
        )
        working = "; ".join(each.working for each in parts.values())
        results.append(Rolled(text, text, working, sum((it.thrown for it in parts.values()), ())))
    return results


class _Deck:
    """The entries of one column, or the whole rows, less any that may not come up again."""

    def __init__(self, table: Table, how: Draw, column: int | None) -> None:
        self._table, self._how, self._column = table, how, column
        self._spent = {""}
        if how.unique and how.count > (most := len(self._weights.keys() - self._spent)):
            entries = counted(most, "different entry", "different entries")
            raise InputError(f"only {entries} can come up, so {how.count:,} cannot be drawn")

    def next(self, dice: Dice, purpose: str) -> Rolled:
        for _ in range(TRIES):
            rolled = self._roll(dice, purpose)
            if rolled.entry not in self._spent:
                break
        else:
            rolled = self._among_the_rest(dice, purpose)
        if self._how.unique:
            self._spent.add(rolled.entry)
        return rolled

    def _entry_at(self, total: int) -> str:
        cells = self._table.rows[self._table.index_at(total + self._how.modifier)].cells
        return self._table.text_of(cells) if self._column is None else cells[self._column]

    def _roll(self, dice: Dice, purpose: str) -> Rolled:
        own, how = self._table.dice, self._how
        if how.notation:
            other = roll(how.notation, dice)
            total = other.total
            faces = tuple(Die(face, die.sides) for die in other.dice for face in die.faces)
        else:
            thrown = own.throw(dice, purpose)
            total, faces = own.total(thrown), tuple(map(Die, thrown, own.sides))
        working = f"{how.notation or own} shows {total}"
        if how.modifier:
            working += f", {how.modifier:+} makes {total + how.modifier}"
        entry = self._entry_at(total)
        return Rolled(entry, entry, working, faces)

    @cached_property
    def _weights(self) -> Counter[str]:
        ways = self._table.dice.ways
        if self._how.notation:
            from rustbelt_desktop.dice.chances import distribution

            chances = distribution(self._how.notation)
            scale = lcm(*(chance.denominator for chance in chances.values()))
            ways = {total: int(chance * scale) for total, chance in chances.items()}
        weights: Counter[str] = Counter()
        for total, count in ways.items():
            weights[self._entry_at(total)] += count
        return weights

    def _among_the_rest(self, dice: Dice, purpose: str) -> Rolled:
        left = [entry for entry in self._weights if entry not in self._spent]
        if not left:
            raise InputError("those dice reach no entry in this column")
        highs = list(accumulate(self._weights[entry] for entry in left))
        at = bisect_left(highs, dice.roll(1, highs[-1], purpose)[0]) if left[1:] else 0
        return Rolled(left[at], left[at], "drawn from those that were left", ())

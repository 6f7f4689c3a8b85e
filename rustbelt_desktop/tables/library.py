"""Every table that a campaign can roll on: the built-in ones, edited or not, and the GM's own."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.dice.notation import parse
from rustbelt_desktop.dice.rolling import roll
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.interface.built_in_table import BuiltInTable
from rustbelt_desktop.interface.game import Game
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.tables.drawing import Draw, Rolled, draw_rows
from rustbelt_desktop.tables.table import Table
from rustbelt_desktop.tables.table_text import read_one

CALL = re.compile(r"\{([^{}]{1,200})\}")
_DICE = r"\d{0,3}d(?:\d{1,4}|%)(?:k[hl]?\d|d[hl]\d)?"
_AMOUNT = r"(?:\d{1,3}(?:,\d{3})+|\d{1,6})"
DICE_IN_WORDS = re.compile(
    rf"(?<![\w.'’/]){_DICE}(?:(?: ?[+x×*] ?|[-−])(?:{_DICE}|{_AMOUNT})(?![\d%]))*"
    r"(?:(?!\w)|(?=(?:[cseg]p|ft|km|kg|lbs?|hp|m)\b))",
    re.IGNORECASE,
)
MOST_CALLS = 30
"""For one roll, so that tables which call on each other come to an end."""


def built_in_tables(games: Iterable[Game[Any]]) -> dict[str, BuiltInTable]:
    return {table.key: table for game in games for table in game.built_in_tables()}


def own_copy(built_in: BuiltInTable) -> RandomTable:
    return RandomTable(name=built_in.name, text=built_in.text, replaces=built_in.key)


@dataclass(frozen=True)
class TableLibrary:
    """The tables that a campaign can roll on, its own versions of built-in ones first."""

    own: Sequence[RandomTable]
    built_ins: Mapping[str, BuiltInTable]

    def version_of(self, key: str) -> RandomTable | None:
        return next((table for table in self.own if table.replaces == key), None)

    def built_in(self, key: str) -> Table:
        """The GM's version, unless that has a fault just now."""
        if version := self.version_of(key):
            with suppress(InputError):
                return read_one(version.text)
        return read_one(self.built_ins[key].text)

    def named(self, name: str) -> Table | None:
        wanted = name_key(name)
        for table in self.own:
            if name_key(table.title) == wanted:
                with suppress(InputError):
                    return read_one(table.text)
        keys = (key for key, each in self.built_ins.items() if name_key(each.name) == wanted)
        return next(map(self.built_in, keys), None)

    def unknown_calls(self, text: str) -> list[str]:
        names = list(dict.fromkeys(CALL.findall(text)))[:MOST_CALLS]
        return [name for name in names if not _is_dice(name) and self.named(name) is None]

    def roll(self, table: Table, dice: Dice, purpose: str = "") -> Rolled:
        return self.draw(table, dice, Draw(), purpose)[0]

    def draw(self, table: Table, dice: Dice, how: Draw, purpose: str = "") -> list[Rolled]:
        """With each `{Name}` filled by a roll on the table of that name, and any dice rolled."""
        drawn = draw_rows(table, dice, how, purpose)
        called = [replace(each, entry=self._with_calls(each.entry, dice)) for each in drawn]
        return [replace(each, text=_with_dice(each.entry, dice)) for each in called]

    def _with_calls(self, text: str, dice: Dice) -> str:
        start = 0
        for _ in range(MOST_CALLS):
            if not (call := CALL.search(text, start)):
                break
            if called := self.named(call[1]):
                entry = draw_rows(called, dice, Draw(), call[1])[0].entry
                text = (text[: call.start()] + entry + text[call.end() :])[: limits.TEXT_LENGTH]
            start = call.start() if called else call.end()
        return text


def _is_dice(text: str) -> bool:
    with suppress(InputError):
        return not isinstance(parse(text), int)
    return False


def _with_dice(text: str, dice: Dice) -> str:
    def rolled(found: re.Match[str]) -> str:
        notation = found[1] or found[0].replace(",", "")
        with suppress(InputError):
            return str(roll(notation, dice).total) if _is_dice(notation) else found[0]
        return found[0]

    return re.sub(
        f"{CALL.pattern}|{DICE_IN_WORDS.pattern}", rolled, text, count=MOST_CALLS, flags=re.I
    )

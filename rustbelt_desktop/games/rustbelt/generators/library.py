"""Every table that a campaign can roll on: the built-in ones, edited or not, and the GM's own."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from msgspec import Struct

import resources
from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.rustbelt.phenomena import Band, band_for, bands
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.tables.table import Rolled, Table
from rustbelt_desktop.tables.table_text import read_one, sections, written

CALL = re.compile(r"\{([^{}]{1,200})\}")
MOST_CALLS = 30
"""For one roll, so that tables which call on each other come to an end."""
SHARED = "shared"


class GeneratorGuide(Struct, frozen=True):
    name: str
    about: str
    uses_rust: bool = False


@cache
def generator_guides() -> dict[str, GeneratorGuide]:
    return read_table("generators/generators.toml", GeneratorGuide)


@dataclass(frozen=True, slots=True)
class BuiltIn:
    """A table that comes with the app."""

    key: str
    """Stored in campaigns that have their own version, so it never changes."""
    generator: str
    label: str
    table: Table

    @property
    def name(self) -> str:
        guide = generator_guides().get(self.generator)
        return f"{guide.name}: {self.label}" if guide else self.label

    def own_copy(self) -> RandomTable:
        return RandomTable(name=self.name, text=written(self.table), replaces=self.key)


def _key(generator: str, label: str) -> str:
    return f"{generator}/{'-'.join(label.lower().split())}"


def _band_key(band: Band) -> str:
    return f"phenomenon/rust-{band.least}"


@cache
def built_ins() -> dict[str, BuiltIn]:
    found = []
    for generator in (*generator_guides(), SHARED):
        if generator == "phenomenon":
            for band in bands():
                label, table = f"Rust {band.least} and up", Table.of_entries(band.phenomena)
                found.append(BuiltIn(_band_key(band), generator, label, table))
        for section in sections(resources.read_text(f"generators/{generator}.md")):
            key = _key(generator, section.title)
            found.append(BuiltIn(key, generator, section.title, section.table()))
    return {each.key: each for each in found}


def phenomena_key(rust: int) -> str:
    return _band_key(band_for(rust))


table_of = lru_cache(maxsize=64)(read_one)


@dataclass(frozen=True, slots=True)
class Library:
    """The tables that a campaign can roll on, its own versions of built-in ones first."""

    own: Sequence[RandomTable]

    def version_of(self, key: str) -> RandomTable | None:
        return next((table for table in self.own if table.replaces == key), None)

    def built_in(self, key: str) -> Table:
        """The GM's version, unless that has a fault just now."""
        if version := self.version_of(key):
            with suppress(InputError):
                return table_of(version.text)
        return built_ins()[key].table

    def named(self, name: str) -> Table | None:
        wanted = name_key(name)
        for table in self.own:
            if name_key(table.title) == wanted:
                with suppress(InputError):
                    return table_of(table.text)
        keys = (key for key, each in built_ins().items() if name_key(each.name) == wanted)
        return next(map(self.built_in, keys), None)

    def unknown_calls(self, text: str) -> list[str]:
        names = list(dict.fromkeys(CALL.findall(text)))[:MOST_CALLS]
        return [name for name in names if self.named(name) is None]

    def roll(self, table: Table, dice: Dice, purpose: str = "") -> Rolled:
        """`{Name}` in the entry is filled by a roll on the table of that name."""
        rolled = table.roll(dice, purpose)
        text, start = rolled.text, 0
        for _ in range(MOST_CALLS):
            if not (call := CALL.search(text, start)):
                break
            if called := self.named(call[1]):
                entry = called.roll(dice, call[1]).text
                text = (text[: call.start()] + entry + text[call.end() :])[: limits.TEXT_LENGTH]
            start = call.start() if called else call.end()
        return replace(rolled, text=text)

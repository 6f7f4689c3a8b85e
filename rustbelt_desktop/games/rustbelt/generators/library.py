"""The generators, and the tables that come with them."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

import resources
from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.games.rustbelt.phenomena import Band, band_for, bands
from rustbelt_desktop.interface.built_in_table import BuiltInTable
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.tables.library import TableLibrary

SHARED = "shared"


class GeneratorGuide(Struct, frozen=True):
    name: str
    about: str
    uses_rust: bool = False


@cache
def generator_guides() -> dict[str, GeneratorGuide]:
    return read_table("generators/generators.toml", GeneratorGuide)


class GeneratorTable(BuiltInTable, frozen=True):
    generator: str
    label: str


def _table(key: str, generator: str, label: str, text: str) -> GeneratorTable:
    guide = generator_guides().get(generator)
    return GeneratorTable(key, f"{guide.name}: {label}" if guide else label, text, generator, label)


def _key(generator: str, label: str) -> str:
    return f"{generator}/{'-'.join(label.lower().split())}"


def _band_key(band: Band) -> str:
    return f"phenomenon/rust-{band.least}"


@cache
def built_ins() -> dict[str, GeneratorTable]:
    found = []
    for generator in (*generator_guides(), SHARED):
        if generator == "phenomenon":
            for band in bands():
                label, text = f"Rust {band.least} and up", "\n".join(band.phenomena)
                found.append(_table(_band_key(band), generator, label, text))
        for section in f"\n{resources.read_text(f'generators/{generator}.md')}".split("\n# ")[1:]:
            label, _, text = section.partition("\n")
            found.append(_table(_key(generator, label), generator, label, text.strip()))
    return {each.key: each for each in found}


def phenomena_key(rust: int) -> str:
    return _band_key(band_for(rust))


class Library(TableLibrary):
    """A campaign's tables, with this game's built-in ones."""

    def __init__(self, own: Sequence[RandomTable]) -> None:
        super().__init__(own, built_ins())

"""rustbelt table FILE [NAME]"""

import json
import sys
from argparse import ArgumentParser, Namespace
from difflib import get_close_matches
from pathlib import Path

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.model.errors import InputError, at_place, quoted
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import listed, printable
from rustbelt_desktop.storage.campaign_file import read_campaign
from rustbelt_desktop.tables.drawing import Draw
from rustbelt_desktop.tables.library import TableLibrary, built_in_tables
from rustbelt_desktop.tables.table import Table
from rustbelt_desktop.tables.table_text import read_one


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="the campaign")
    add("name", metavar="NAME", nargs="?", help="the table to roll on; without it, list them")
    add("--count", metavar="N", type=int, help="how many results; default: 1")
    add("--unique", action="store_true", help="draw no entry twice")
    add("--seed", metavar="N", type=int, help="the same seed gives the same results")
    add("--json", action="store_true", help="print JSON")


def run(arguments: Namespace) -> None:
    tables = read_campaign(arguments.file).tables
    if arguments.name is None:
        if arguments.count is not None or arguments.unique:
            raise InputError("--count and --unique need the NAME of a table to roll on")
        _list(tables, arguments.json)
        return
    library = TableLibrary(tables, built_in_tables(REGISTRY.games.values()))
    how = Draw(1 if arguments.count is None else arguments.count, arguments.unique)
    with at_place(arguments.file):
        table = _named(library, arguments.name)
        with at_place(quoted(arguments.name)):
            drawn = library.draw(table, RandomDice(arguments.seed), how)
    if arguments.json:
        print(json.dumps({"results": [each.text for each in drawn]}))
    else:
        print("\n".join(printable(each.with_original) for each in drawn))


def _named(library: TableLibrary, name: str) -> Table:
    if table := library.named(name):
        return table
    for own in library.own:
        if name_key(own.title) == name_key(name):
            with at_place(quoted(own.title)):
                return read_one(own.text)  # to give its faults
    names = [*(it.title for it in library.own), *(it.name for it in library.built_ins.values())]
    near = (
        get_close_matches(name, names) or [it for it in names if name_key(name) in name_key(it)][:3]
    )
    advice = f"; did you mean {listed(map(quoted, near), 'or')}?" if near else ""
    raise InputError(f"no table is named {quoted(name)}{advice}")


def _list(tables: tuple[RandomTable, ...], as_json: bool) -> None:
    """A table with a fault has no dice and no entries."""
    listing, lines = list[dict[str, object]](), list[str]()
    for stored in tables:
        try:
            table = read_one(stored.text)
        except InputError as error:
            fault = printable(f"{quoted(stored.title)}: {error.faults[0]}")
            print(f"rustbelt: warning: {fault}", file=sys.stderr)
            listing.append({"name": stored.title, "dice": "", "entries": []})
            lines.append(f"{stored.title}: cannot be rolled")
            continue
        pairs = zip(table.entries, table.chances(), strict=True)
        entries = [{"text": text, "chance": str(chance)} for text, chance in pairs]
        listing.append({"name": stored.title, "dice": str(table.dice), "entries": entries})
        lines.append(f"{stored.title}: {table.size}")
    plain = "\n".join(map(printable, lines)) or "It has no tables of its own."
    print(json.dumps(listing) if as_json else plain)

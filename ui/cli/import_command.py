"""rustbelt import FILE INPUT..."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import get_args

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.formats import file_types
from rustbelt_desktop.exchange.importing import understand_files
from rustbelt_desktop.exchange.roster_fields import rosters_of
from rustbelt_desktop.exchange.roster_header import field_named
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.importer import Choices, Holds, Imported
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import listed, printable
from rustbelt_desktop.storage.open_file import OpenFile


def add_arguments(parser: ArgumentParser) -> None:
    types = file_types(REGISTRY.games).items()
    kinds = "; ".join(f"{title.lower()} ({', '.join(endings)})" for title, endings in types)
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="the campaign")
    add("inputs", metavar="INPUT", type=Path, nargs="+", help=f"{kinds}; or a folder of notes")
    add("--as", dest="holds", choices=get_args(Holds), help="what the inputs hold")
    add(
        "--column",
        metavar="FIELD=HEADING",
        type=_column,
        action="append",
        default=[],
        help="which column of a roster holds a field, as Name=nombre; may be repeated",
    )


def _column(text: str) -> tuple[str, str]:
    """The heading, and its field."""
    name, _, heading = text.partition("=")
    if not heading.strip():
        raise ArgumentTypeError(f"{quoted(text)} is not FIELD=HEADING, such as Name=nombre")
    if not (field := field_named(rosters_of(REGISTRY.games), name.strip())):
        raise ArgumentTypeError(f"a roster has no field {quoted(name)}")
    return heading.strip(), field


def _unmatched(imported: Imported, choices: Choices) -> list[str]:
    """A slip in a heading could send secrets into the notes, so it is a fault."""
    headings = [column.heading for roster in imported.rosters for column in roster.columns]
    there = f"; the headings are {listed(map(quoted, headings))}" if headings else ""
    return [
        f"--column: no roster has a column {quoted(heading)}{there}"
        for heading in choices.fields
        if name_key(heading) not in map(name_key, headings)
    ]


def run(arguments: Namespace) -> None:
    choices = Choices(arguments.holds, fields=dict(arguments.column))
    with OpenFile(arguments.file) as file:
        campaign = file.read() if file.exists else Campaign()
        imported = understand_files(REGISTRY.games, campaign, arguments.inputs, choices)
        if faults := [*imported.faults, *_unmatched(imported, choices)]:
            raise InputError(*faults, "Nothing was imported.")
        warnings = file.save(imported.campaign)
    for warning in (*imported.warnings, *warnings):
        print(f"rustbelt: warning: {printable(warning)}", file=sys.stderr)
    lines = (*imported.changes, *(dispute.kept for dispute in imported.disputes))
    print("\n".join(map(printable, lines)) or "Nothing changed.")

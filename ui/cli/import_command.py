"""rustbelt import FILE INPUT..."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.importing import import_files, importers
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import printable
from rustbelt_desktop.storage.open_file import OpenFile


def add_arguments(parser: ArgumentParser) -> None:
    kinds = "; ".join(
        f"{each.title.lower()} ({', '.join(each.endings)})" for each in importers(REGISTRY.games)
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign")
    parser.add_argument("inputs", metavar="INPUT", type=Path, nargs="+", help=kinds)


def run(arguments: Namespace) -> None:
    with OpenFile(arguments.file) as file:
        campaign = file.read() if file.exists else Campaign()
        try:
            imported = import_files(REGISTRY.games, campaign, arguments.inputs)
        except InputError as error:
            raise InputError(*error.faults, "Nothing was imported.") from error
        warnings = file.save(imported.campaign)
    for warning in (*imported.warnings, *warnings):
        print(f"rustbelt: warning: {printable(warning)}", file=sys.stderr)
    print("\n".join(map(printable, imported.changes)) or "Nothing changed.")

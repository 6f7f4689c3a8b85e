"""rustbelt sample FILE"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import replace

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.open_file import OpenFile


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="where to write it")


def run(arguments: Namespace) -> None:
    sample = sample_campaign()
    with OpenFile(arguments.file) as file:
        if file.exists and replace(file.read(), id=sample.id) != sample:
            raise InputError(
                f"{arguments.file}: a different campaign is already there; choose another name"
            )
        file.save(sample, backups=False)
    print(f"Wrote {arguments.file}")

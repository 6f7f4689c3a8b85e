"""rustbelt salvage FILE -o OUT"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.open_file import OpenFile
from rustbelt_desktop.storage.salvage import salvage


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the damaged campaign")
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, required=True, help="a new .rustbelt file"
    )


def run(arguments: Namespace) -> None:
    campaign, left_out = salvage(arguments.file)
    with OpenFile(arguments.output) as file:
        if file.exists:
            raise InputError(f"{arguments.output}: a file is already there; choose another name")
        file.save(campaign, backups=False)
    print(f"Wrote {arguments.output}")
    print("Left out:" if left_out else "Nothing was left out.")
    for line in left_out:
        print(f"  {line}")

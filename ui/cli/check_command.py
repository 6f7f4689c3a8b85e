"""rustbelt check FILE"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rustbelt_desktop.exchange.contents import contents
from rustbelt_desktop.files.whole_files import read_file
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.model.wording import counted, printable
from rustbelt_desktop.storage.campaign_file import decode_campaign, stored_version


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign")


def run(arguments: Namespace) -> None:
    with at_place(arguments.file):
        data = read_file(arguments.file)
        campaign = decode_campaign(data)
    print(f"{arguments.file}: a sound campaign, format {stored_version(data)}")
    if campaign.title:
        print(printable(campaign.title))
    for count, names in contents(REGISTRY, campaign):
        print(count)
        for name in names:
            print(f"  {printable(name)}")
    if debts := [line for game in REGISTRY.games.values() for line in game.debts(campaign)]:
        print(f"{counted(len(debts), 'debt')} owed")
        for line in debts:
            print(f"  {printable(line)}")

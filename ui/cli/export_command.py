"""rustbelt export FILE -o OUT"""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.cast.kind import CHARACTER_KIND
from rustbelt_desktop.exchange.roster_export import export_roster
from rustbelt_desktop.files.file_names import legal_stem
from rustbelt_desktop.files.whole_files import write_file
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.selection import Selection, exported_keys
from rustbelt_desktop.maps.kinds import MAP_KIND
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.model.wording import listed, printable
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import read_campaign
from sheets.campaign import campaign_printout
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.map_options import HEX_PIXELS, OVERLAP_MM, POSTER_MM, MapOptions
from sheets.kit.options import PAPER_SIZES, STYLE_NAMES, PrintOptions
from ui.state.locale_paper import locale_paper

if TYPE_CHECKING:
    from sheets.kit.book import Book

KINDS = exported_keys(REGISTRY)
LOG = "log"
"""It is no kind of entry, and is printed only when asked for."""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="the campaign")
    add(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help=f"must end in {ENDINGS}",
    )
    add(
        "--only",
        metavar="KIND",
        action="append",
        choices=(*KINDS, LOG),
        help=f"{listed((*KINDS, LOG), 'or')}; may be repeated",
    )
    add("--name", action="append", default=[], help="only the entry of this name; may be repeated")
    add("--paper", type=str.lower, choices=PAPER_SIZES, help="default: by locale")
    add("--style", type=str.lower, choices=STYLE_NAMES, default="dressed", help="default: dressed")
    add("--player", action="store_true", help="leave out the GM's secrets")
    add("--fillable", action="store_true", help="make the character sheets PDF forms")
    add = parser.add_argument_group("rosters").add_argument
    add("--secrets", action="store_true", help="a .csv also holds the secret notes")
    add(
        "--game",
        metavar="KEY",
        choices=REGISTRY.games,
        help=f"whose characters a .csv holds: {listed(REGISTRY.games, 'or')}",
    )
    add = parser.add_argument_group("maps").add_argument
    add("--black-and-white", action="store_true", help="save ink")
    add("--no-grid", action="store_true", help="leave out the hex grid")
    add(
        "--hex-size",
        metavar="PX",
        type=_within(HEX_PIXELS),
        help="flat to flat, in .png, .svg or .tmj",
    )
    add(
        "--tile",
        metavar="MM",
        type=_millimetres,
        help="tile each map over several PDF pages, with hexes or squares this size",
    )
    add(
        "--overlap",
        metavar="MM",
        type=_within(OVERLAP_MM),
        default=MapOptions().overlap_mm,
        help="how far tiled pages overlap; default: %(default)s",
    )


def _within(allowed: range) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) not in allowed:
            raise ArgumentTypeError(f"must be from {allowed[0]} to {allowed[-1]:,}")
        return int(text)

    whole_number.__name__ = "whole number"  # argparse says "invalid NAME value"
    return whole_number


def _millimetres(text: str) -> float:
    try:
        size = float(text.replace(",", "."))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a number") from None
    if not POSTER_MM[0] <= size <= POSTER_MM[-1]:
        raise ArgumentTypeError(f"must be from {POSTER_MM[0]} to {POSTER_MM[-1]:,}")
    return int(size) if size.is_integer() else size


def _map_options(arguments: Namespace) -> MapOptions:
    return MapOptions(
        colour=not arguments.black_and_white,
        grid=not arguments.no_grid,
        hex_pixels=arguments.hex_size,
        poster_mm=arguments.tile,
        overlap_mm=arguments.overlap,
    )


def _pdf(campaign: Campaign, selection: Selection, arguments: Namespace) -> None:
    paper = arguments.paper or locale_paper()
    options = PrintOptions(
        paper, arguments.player, arguments.fillable, _map_options(arguments), arguments.style
    )
    title = campaign.title or legal_stem(arguments.file.stem)
    printout = campaign_printout(
        PAPER_REGISTRY, title, selection, selection.asked_for(REGISTRY, campaign)
    )

    def write(book: "Book", shown: Campaign) -> None:
        printout.write(book, shown)
        if LOG in (selection.keys or ()):
            from sheets.log import write_log

            book.chapter("Log")
            write_log(book, shown)

    write_file(arguments.output, make_pdf(replace(printout, write=write), campaign, options))


def _csv(campaign: Campaign, selection: Selection, arguments: Namespace) -> None:
    characters = selection.entries(campaign, CHARACTER_KIND)
    data, warnings = export_roster(
        REGISTRY.games, campaign, characters, arguments.game, arguments.secrets
    )
    write_file(arguments.output, data)
    for warning in warnings:
        print(f"rustbelt: warning: {printable(warning)}", file=sys.stderr)


def _map(campaign: Campaign, selection: Selection, arguments: Namespace) -> None:
    from ui.maps.export_files import endings_for, export_map, grid_settings

    maps, options = selection.entries(campaign, MAP_KIND), _map_options(arguments)
    hex_map = next(
        (it for it in maps if arguments.output.suffix.lower() in endings_for(it)), maps[0]
    )
    export_map(campaign, hex_map, arguments.output, options)
    if arguments.output.suffix.lower() == ".png":
        print(grid_settings(hex_map, options))


def _markdown(campaign: Campaign, selection: Selection, arguments: Namespace) -> None:
    from rustbelt_desktop.exchange.vault import export_vault

    export_vault(
        REGISTRY,
        campaign,
        campaign.title or legal_stem(arguments.file.stem),
        selection,
        arguments.output,
    )


ENDINGS = ".pdf, .csv, .png, .svg, .tmj or .dd2vtt, or have no ending for a folder of Markdown"
# For each ending: how it is written, and the kinds that it can hold.
FORMATS: dict[str, tuple[Callable[[Campaign, Selection, Namespace], None], tuple[str, ...]]] = {
    ".pdf": (_pdf, (*KINDS, LOG)),
    ".csv": (_csv, (CHARACTER_KIND.key,)),
    **dict.fromkeys((".png", ".svg", ".tmj", ".dd2vtt"), (_map, (MAP_KIND.key,))),
    "": (_markdown, (*KINDS, LOG)),
}


def run(arguments: Namespace) -> None:
    ending = arguments.output.suffix.lower()
    if ending not in FORMATS and os.path.isdir(arguments.output):  # noqa: PTH112 (it never raises)
        ending = ""
    if ending not in FORMATS:
        raise InputError(f"{arguments.output}: the name must end in {ENDINGS}")
    if arguments.secrets and arguments.player:
        raise InputError("--player leaves the secrets out, so it cannot go with --secrets")
    if ending != ".csv" and (arguments.secrets or arguments.game):
        raise InputError(f"{arguments.output}: --secrets and --game are for a .csv roster")
    write, holds = FORMATS[ending]
    kinds = tuple(kind for kind in holds if kind in (arguments.only or KINDS))
    if not kinds:
        raise InputError(f"{arguments.output}: a {ending} file holds only {listed(holds)}")
    campaign = read_campaign(arguments.file)
    selection = Selection(kinds, tuple(arguments.name))
    if arguments.player:
        campaign = players_campaign(campaign, selection.asked_for(REGISTRY, campaign))
    with at_place(arguments.file):
        has_log = LOG in kinds and any(page.entries for page in campaign.log)
        if arguments.name or not has_log:
            selection.check(REGISTRY, campaign)
    with at_place(arguments.output):
        if arguments.output.exists() and arguments.output.samefile(arguments.file):
            raise InputError("this is the campaign itself")
        write(campaign, selection, arguments)
    print(f"Wrote {arguments.output}")

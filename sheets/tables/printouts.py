"""The ways to print random tables. Importing this does not load ReportLab."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.interface.pieces import Handout, PacketPart
from sheets.interface.printout import Printout

if TYPE_CHECKING:
    from sheets.kit.book import Book


def _write(book: "Book", campaign: Campaign, tables: Sequence[RandomTable]) -> None:
    from sheets.tables.chapter import write_tables

    if tables and not book.options.player:
        write_tables(book, campaign, tables)


def tables_printout(label: str, tables: Sequence[RandomTable]) -> Printout:
    return Printout(label, lambda book, campaign: _write(book, campaign, tables), "Random tables")


def _for_the_packet(contents: PacketContents) -> list[RandomTable]:
    return [it for it in contents.campaign.tables if it.in_packet and not it.archived]


def _handouts(contents: PacketContents) -> Iterator[Handout]:
    yield Handout(lambda book: _write(book, contents.campaign, _for_the_packet(contents)))


TABLES_PART = PacketPart(
    "tables",
    "Random tables",
    36,
    _for_the_packet,
    _handouts,
    "table",
    "Make or import a table on the Oracle page.",
    for_players=False,
)

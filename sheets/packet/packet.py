"""The packet as a printout. Importing this does not load ReportLab."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.interface.game import PaperRegistry
from sheets.interface.printout import Printout
from sheets.packet.parts import packet_parts

if TYPE_CHECKING:
    from sheets.kit.book import Book


def packet(
    paper: PaperRegistry,
    title: str,
    yarn_id: str | None,
    keys: Collection[str] | None = None,
    both_sides: bool = False,
) -> Printout:
    """For a Yarn, or with None, for the whole campaign's cast. With no `keys`, every part."""

    def write(book: "Book", campaign: Campaign) -> None:
        from sheets.packet.assembly import write_packet

        book.both_sides = both_sides
        contents = PacketContents(paper.core.games, campaign, yarn_id, book.options.player)
        wanted = (part for part in packet_parts(paper) if keys is None or part.key in keys)
        write_packet(book, contents, [part for part in wanted if part.count(contents)])

    return Printout("The packet", write, title, can_fill=True)


def packet_printouts(
    paper: PaperRegistry, campaign: Campaign, title: str, yarn_id: str | None, first: str
) -> list[Printout]:
    """The whole packet, and each of the Yarn's own parts alone; the one keyed `first` leads."""
    contents = PacketContents(paper.core.games, campaign, yarn_id)
    own = (part for part in packet_parts(paper) if part.of_yarn and part.count(contents))
    alone = [
        replace(packet(paper, f"{title}, {part.title}", yarn_id, {part.key}), label=part.title)
        for part in sorted(own, key=lambda part: part.key != first)
    ]
    return [*alone, packet(paper, title, yarn_id)]

"""The packet as a printout. Importing this does not load ReportLab."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.packet_choice import chosen_ids
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.interface.game import PaperRegistry
from sheets.interface.pieces import PacketPart
from sheets.interface.printout import Printout
from sheets.kit.setting import is_dressed, styled
from sheets.packet.parts import packet_parts

if TYPE_CHECKING:
    from sheets.kit.book import Book


def ticked_parts(paper: PaperRegistry, choice: PacketChoice) -> list[PacketPart]:
    parts = packet_parts(paper)
    keys = chosen_ids(choice, (part.pick for part in parts))
    return [part for part in parts if part.key in keys]


def packet(
    paper: PaperRegistry,
    title: str,
    yarn_id: str | None,
    keys: Collection[str] | None = None,
    both_sides: bool = False,
    choice: PacketChoice | None = None,
) -> Printout:
    """For a Yarn, or with None, for the whole campaign's cast. It is cut as the Yarn's own choice
    says, unless another is given. `keys` names the parts, in place of those ticked."""

    def write(book: "Book", campaign: Campaign) -> None:
        from sheets.packet.assembly import write_packet

        yarn = find(campaign.yarns, yarn_id)
        cut = choice or (yarn.secret_packet if yarn else PacketChoice())
        contents = PacketContents(paper.core.games, campaign, yarn_id, choice=cut)
        if book.options.player:
            contents = contents.players_copy()
        named = [part for part in packet_parts(paper) if part.key in (keys or ())]
        wanted = ticked_parts(paper, cut) if keys is None else named
        replaced = {part.replaces for part in wanted}
        parts = [part for part in wanted if part.key not in replaced and part.count(contents)]
        book.both_sides = both_sides
        with styled(is_dressed() and any(paper.games[it].dressed for it in contents.rulesets)):
            write_packet(book, contents, parts)

    return Printout("The packet", write, title, can_fill=True, keeps_secrets=True)


def packet_printouts(
    paper: PaperRegistry, campaign: Campaign, title: str, yarn_id: str | None, first: str
) -> list[Printout]:
    """The whole packet, and each of the Yarn's own parts alone; the one keyed `first` leads."""
    yarn = find(campaign.yarns, yarn_id)
    choice = yarn.secret_packet if yarn else None
    contents = PacketContents(paper.core.games, campaign, yarn_id, choice=choice)
    own = (part for part in packet_parts(paper) if part.of_yarn and part.count(contents))
    alone = [
        replace(packet(paper, f"{title}, {part.title}", yarn_id, {part.key}), label=part.title)
        for part in sorted(own, key=lambda part: part.key != first)
    ]
    return [*alone, packet(paper, title, yarn_id)]

"""Writing a packet's parts, each starting on its own leaf."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.interface.pieces import Handout, PacketPart
from sheets.kit.book import Book
from sheets.packet.cover import ContentsLine, write_cover
from sheets.packet.parts import COVER_PART, SHEETS_KEY


def write_packet(book: Book, contents: PacketContents, parts: Sequence[PacketPart]) -> None:
    book.numbered = True
    spared = in_one_step(*(part.spares_sheets for part in parts))(contents.campaign)
    for_sheets = replace(contents, campaign=spared)
    body = [
        (part, handouts)
        for part in parts
        if (handouts := list(part.handouts(for_sheets if part.key == SHEETS_KEY else contents)))
    ]
    if COVER_PART in parts:
        with book.leaves():
            write_cover(book, contents, [line for each in body for line in _lines(*each)])
    for part, handouts in body:
        book.chapter(part.title)
        for at, handout in enumerate(handouts):
            book.anchor_next_page(f"{part.key} {at}")
            with book.leaves(blank_backs=part.cut_up):
                handout.write(book)


def _lines(part: PacketPart, handouts: Sequence[Handout]) -> Iterator[ContentsLine]:
    yield ContentsLine(part.title, f"{part.key} 0", aside=part.aside)
    for at, handout in enumerate(handouts):
        if handout.title:
            yield ContentsLine(handout.title, f"{part.key} {at}", inner=True)
        yield from (ContentsLine(title, anchor, inner=True) for title, anchor in handout.inside)

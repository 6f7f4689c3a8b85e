"""Writing a packet's parts. The GM's own share pages; what is handed out has leaves to itself."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import groupby

from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.interface.pieces import Handout, PacketPart
from sheets.kit.book import Book
from sheets.kit.setting import paging
from sheets.packet.cover import ContentsLine, write_cover
from sheets.packet.parts import COVER_PART, SHEETS_KEY

Body = Sequence[tuple[PacketPart, Sequence[Handout]]]


def write_packet(book: Book, contents: PacketContents, parts: Sequence[PacketPart]) -> None:
    book.numbered = True
    spared = in_one_step(*(part.spares_sheets(contents) for part in parts))(contents.campaign)
    for_sheets = replace(contents, campaign=spared)
    body = [
        (part, handouts)
        for part in parts
        if (handouts := list(part.handouts(for_sheets if part.key == SHEETS_KEY else contents)))
    ]
    if COVER_PART in parts:
        with book.leaves():
            book.anchor_next_page(COVER_PART.anchor())
            write_cover(book, contents, [line for each in body for line in _lines(*each)])
    with paging({each for part in parts for each in part.paged(contents)}):
        for cut_up, group in groupby(body, lambda each: each[0].cut_up):
            with book.leaves(blank_backs=True) if cut_up and book.both_sides else nullcontext():
                _write_parts(book, list(group))


def _write_parts(book: Book, body: Body) -> None:
    for part, handouts in body:
        book.chapter(part.title)
        for at, handout in enumerate(handouts):
            book.anchor_next_page(part.anchor(at))
            with book.leaves() if part.stands_alone else book.sharing():
                handout.write(book)


def _lines(part: PacketPart, handouts: Sequence[Handout]) -> Iterator[ContentsLine]:
    yield ContentsLine(part.title, part.anchor(), aside=part.aside)
    for at, handout in enumerate(handouts):
        if handout.title:
            yield ContentsLine(handout.title, part.anchor(at), inner=True)
        yield from (ContentsLine(title, anchor, inner=True) for title, anchor in handout.inside)

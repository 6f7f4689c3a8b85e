"""The packet's cover: whose it is, and what is on which page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.kit.blocks import Text, gap, section
from sheets.kit.book import Book
from sheets.kit.layout import Block, Drawing, Newspaper, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.setting import is_dressed
from sheets.kit.text import BODY, BOLD, CAPTION, HEADING, TITLE, elided, text_width
from sheets.packet.poster import poster

INDENT = 6 * MM
NUMBER_ROOM = 10 * MM


@dataclass(frozen=True, slots=True)
class ContentsLine:
    title: str
    anchor: str
    inner: bool = False
    aside: str = ""


def write_cover(book: Book, contents: PacketContents, lines: Sequence[ContentsLine]) -> None:
    campaign = " ".join(contents.campaign.title.split())
    title = contents.yarn.title if contents.yarn else campaign or "Untitled campaign"
    whose = "Players' handouts" if book.options.player else "The GM's packet"
    about = [
        f"A Yarn of the campaign {campaign}." if campaign not in ("", title) else "",
        ""
        if book.options.player
        else "For the GM only, except any character sheets, which hold no secrets.",
        "Print it on both sides; blank pages keep the handouts apart." if book.both_sides else "",
    ]
    listing: Block = Stack([_line(each) for each in lines])
    if is_dressed():
        head, listing = poster(contents, title, whose, book.frame().width), Newspaper(listing)
    else:
        head = _plain_head(title, whose)
    parts = [
        head,
        section("Contents", listing, aside="page") if lines else None,
        Text(" ".join(filter(None, about)), CAPTION),
    ]
    book.flow(whose, Stack(parts, 4 * MM), note=title)


def _plain_head(title: str, whose: str) -> Block:
    def rule(pen: Pen, box: Box) -> None:
        pen.box(replace(box, y=box.y + MM, height=4), 0, fill=0)

    name = Text(title, TITLE.but(size=40 if len(title) < 60 else 20))
    return Stack([gap(8), Text(whose.upper(), HEADING.but(size=13)), name, Drawing(8 * MM, rule)])


def _line(line: ContentsLine) -> Block:
    style, indent, above = (BODY, INDENT, 0.0) if line.inner else (BOLD, 0.0, 1.2 * MM)

    def draw(pen: Pen, box: Box) -> None:
        x, top, end = box.x + indent, box.y + above, box.right - NUMBER_ROOM
        spans = [(elided(line.title, style, end - x), style)]
        spans += [(f"  {line.aside}", CAPTION)] if line.aside else []
        baseline = top + style.size * 0.93
        pen.spans(x, baseline, spans)
        start = x + sum(text_width(*span) for span in spans) + 2 * MM
        if start < end:
            with pen.dashed(0.7, 2.3):
                pen.line(end + 4 * MM, baseline, start, baseline, 0.7)
        pen.page_number(Box(x, top, box.right - x, style.leading), line.anchor)

    return Drawing(above + 4.5 * MM, draw)

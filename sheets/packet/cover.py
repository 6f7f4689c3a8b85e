"""The packet's cover: whose it is, and what is on which page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.kit.blocks import Text, gap, section
from sheets.kit.book import Book
from sheets.kit.layout import Block, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import BODY, BOLD, CAPTION, HEADING, TITLE, elided, text_width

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
    rule = Drawing(
        6 * MM, lambda pen, box: pen.box(replace(box, y=box.y + MM, height=4), 0, fill=0)
    )
    parts = [
        gap(16),
        Text(whose.upper(), HEADING.but(size=13)),
        Text(title, TITLE.but(size=40 if len(title) < 60 else 20)),
        rule,
        Text(" ".join(filter(None, about))),
        gap(10),
        section("Contents", *(_line(book, each) for each in lines), aside="page")
        if lines
        else None,
    ]
    book.flow(whose, Stack(parts), note=title)


def _line(book: Book, line: ContentsLine) -> Block:
    style, indent, above = (BODY, INDENT, 0.0) if line.inner else (BOLD, 0.0, 1.6 * MM)

    def draw(pen: Pen, box: Box) -> None:
        x, top, end = box.x + indent, box.y + above, box.right - NUMBER_ROOM
        spans = [(elided(line.title, style, end - x), style)]
        spans += [(f"  {line.aside}", CAPTION)] if line.aside else []
        baseline = top + style.size * 0.93
        pen.spans(x, baseline, spans)
        start = x + sum(text_width(*span) for span in spans) + 2 * MM
        if start < end:
            pen.line(start, baseline, end + 4 * MM, baseline, 0.3, 0.7)
        pen.page_number(Box(x, top, box.right - x, style.leading), line.anchor)

    return Drawing(above + 4.8 * MM, draw)

"""The tapestry on paper. Yarns that do not fit across one page continue on the next."""

from functools import partial
from math import ceil

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.sessions.tapestry import Band, Strand, Tapestry, tapestry_of
from sheets.kit.blocks import Text, gap, page_title
from sheets.kit.book import Book
from sheets.kit.fitting import Together
from sheets.kit.layout import Block, Columns, Drawing, Framed, Headed, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import BODY, BOLD, CAPTION, REMINDER, SMALL

YARNS_A_PAGE = 5
NAMES, GUTTER, KNOT = 42 * MM, 2 * MM, 1.3 * MM
KEY = (
    "The story's time runs from left to right. Characters are round, places square and factions "
    "diamonds. A thread is dotted where it passes behind a Yarn."
)


def write_tapestry(book: Book, games: Games, campaign: Campaign, everything: bool = False) -> None:
    tapestry = tapestry_of(games, campaign, everything)
    count = len(tapestry.bands)
    across = ceil(count / ceil(count / YARNS_A_PAGE)) if count else 1
    for first in range(0, count, across):
        shown = range(first, min(count, first + across))
        title = "The tapestry" + (f", Yarns {first + 1} to {shown.stop}" if count > across else "")
        page = Stack([page_title(title, KEY), _grid(tapestry, shown)], 2 * MM)
        book.flow(title, page, landscape=True)


def _grid(tapestry: Tapestry, shown: range) -> Block:
    heads = Columns([gap(0), *(_head(tapestry.bands[at]) for at in shown)], [NAMES], GUTTER)
    head = Stack([heads, gap(2)])
    passing = (
        it for it in tapestry.strands if min(it.knots) < shown.stop and max(it.knots) >= shown.start
    )
    return Headed(head, Stack([_row(it, shown) for it in passing], 1.5 * MM), again=head)


def _head(band: Band) -> Block:
    when = Text(band.yarn.when, REMINDER, "center") if band.yarn.when else None
    lines = [Text(band.yarn.title, BOLD, "center"), when, Text(band.played, CAPTION, "center")]
    return Framed(Stack(lines))


def _row(strand: Strand, shown: range) -> Block:
    cells = [
        Stack(
            [
                Drawing(BODY.leading, partial(_draw_thread, strand, at)),
                *(Text(words, SMALL, "center") for words in strand.knots.get(at, ())),
            ]
        )
        for at in shown
    ]
    name = Text(strand.name, BOLD if strand.is_player else BODY)
    return Together(Columns([name, *cells], [NAMES], GUTTER), 40 * MM)


def _draw_thread(strand: Strand, at: int, pen: Pen, box: Box) -> None:
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if at <= min(strand.knots):  # leads the eye from the name to the first knot
        with pen.dashed(0.4, 1):
            pen.line(box.x - GUTTER, y, x if at in strand.knots else box.right, y, 0.4)
    for beside, edge in ((at - 1, box.x - GUTTER / 2), (at + 1, box.right + GUTTER / 2)):
        if min(strand.knots) <= min(at, beside) and max(at, beside) <= max(strand.knots):
            with pen.dashed(*(() if at in strand.knots and beside in strand.knots else (1, 3))):
                pen.line(x, y, edge, y, 1.6 if strand.is_player else 0.8)
    if at not in strand.knots:
        return
    if strand.kind == "character":
        pen.circle(x, y, KNOT, 0, fill=0)
    elif strand.kind == "place":
        pen.box(Box(x - KNOT, y - KNOT, 2 * KNOT, 2 * KNOT), 0.8, fill=1)
    else:
        tip = 1.4 * KNOT
        pen.path([(x - tip, y), (x, y - tip), (x + tip, y), (x, y + tip)], 0.8, 0.6, closed=True)

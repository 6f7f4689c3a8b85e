"""The pressure board, with boxes to tick as each entry is pressed, and the hard choices."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.games.rustbelt.pressure import BoardRow, board_summary, pressure_board
from rustbelt_desktop.yarns.plot import running_order
from sheets.kit.blocks import Text, page_title, section, table
from sheets.kit.book import Book
from sheets.kit.fitting import Together
from sheets.kit.layout import Block, Drawing, Headed, Stack
from sheets.kit.options import MM
from sheets.kit.pen import TICK, Box, Pen, ticks_width
from sheets.kit.prose import paragraphs
from sheets.kit.text import BODY, BOLD, CAPTION

TALLY = 5
HEADINGS = ("Who", "Kind", "Entry", "Scenes", "Pressed in play")
WIDTHS = (30 * MM, 16 * MM, None, 18 * MM, ticks_width(TALLY) + 7 * MM)


def write_pressure_board(book: Book, campaign: Campaign, yarn: Yarn) -> None:
    rows = pressure_board(campaign, yarn)
    key = " · ".join(f"{number}\N{NO-BREAK SPACE}{it.title}" for number, it in running_order(yarn))
    choices = [
        (paragraphs(campaign, each.text),) for each in yarn.secret_choices if each.text.strip()
    ]
    parts = [
        page_title("Pressure board", f"{yarn.title}. {board_summary(rows) if rows else ''}"),
        _board(rows) if rows else None,
        Text(f"Scenes: {key}", CAPTION) if key and rows else None,
        section("Hard choices", table((), choices), aside="for when a scene goes slack")
        if choices
        else None,
    ]
    book.flow(f"{yarn.title}: pressure board", Stack(parts, 1.8 * MM))


def _board(rows: list[BoardRow]) -> Block:
    """Each person's entries stay on one page."""
    head = table(HEADINGS, (), WIDTHS)
    people = groupby(rows, lambda row: row.point.character.id)
    lines = [Together(table((), list(_lines(theirs)), WIDTHS), 60 * MM) for _, theirs in people]
    return Headed(head, Stack(lines), again=head)


def _lines(rows: Iterable[BoardRow]) -> Iterator[tuple[str | Block, ...]]:
    for at, row in enumerate(rows):
        point = row.point
        yield (
            Text("" if at else point.character.own_name, BOLD),
            point.kind_name,
            Text(point.text, BODY.but(struck=point.entry.struck)),
            Text("untouched", BOLD) if row.untouched else ", ".join(map(str, row.scenes)),
            "" if point.spent else _tally(row.times_logged),
        )


def _tally(times: int) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.ticks(box.x, box.y, TALLY, times)
        if times > TALLY:
            pen.text(box.right, box.y + 9, f"{times}" if times < 1000 else "999+", CAPTION, "right")

    return Drawing(TICK, draw)

"""Random tables on paper, each with its dice and a row for each entry."""

from collections.abc import Sequence
from itertools import groupby

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.tables.library import CALL
from rustbelt_desktop.tables.table_text import read_one
from rustbelt_desktop.tables.ties import tie_names
from sheets.kit.blocks import Text, page_title, subheading, table
from sheets.kit.book import Book
from sheets.kit.fitting import Together
from sheets.kit.layout import Block, Headed, Newspaper, Stack
from sheets.kit.options import MM
from sheets.kit.text import BODY, BOLD, CAPTION, text_width

TITLE = "Random tables"
MOST_COLUMNS = 5
"""Any more would be too narrow to read, so their cells are run together."""
NARROW_LINE = 40
KEPT_WHOLE = 70 * MM
WIDEST_ROLL = 30 * MM


def write_tables(book: Book, campaign: Campaign, tables: Sequence[RandomTable]) -> None:
    blocks: list[Block] = []
    for is_narrow, run in groupby(tables, _is_narrow):
        stack = Stack([Together(_table_block(campaign, each), KEPT_WHOLE) for each in run], 5 * MM)
        blocks.append(Newspaper(stack) if is_narrow else stack)
    book.flow(TITLE, Stack([page_title(TITLE, campaign.title), *blocks], 4 * MM))


def _is_narrow(stored: RandomTable) -> bool:
    """It reads well in half the width of the page."""
    return "|" not in stored.text and len(stored.text) < NARROW_LINE * (stored.text.count("\n") + 1)


def _table_block(campaign: Campaign, stored: RandomTable) -> Block:
    ties = ", ".join(tie_names(campaign, stored).values())
    head = subheading(stored.title, f"For {ties}" if ties else "")
    again = Text(f"{stored.title}, continued", CAPTION)
    try:
        read = read_one(stored.text)
    except InputError:  # a half-made table is printed as it was typed
        return Headed(head, Text(stored.text or "No entries yet.", BODY), again=again)
    read = read.in_one_column() if len(read.columns) > MOST_COLUMNS else read
    rows = [
        (row.span.replace("-", "–", 1) if row.span[0] != "-" else row.span, *row.cells)
        for row in read.rows
    ]
    rows = [tuple(CALL.sub(r"[\1]", cell) for cell in cells) for cells in rows]
    headings = (str(read.dice), *(read.columns or ("Result",)))
    widest = max(text_width(cells[0], BOLD) for cells in (headings, *rows))
    return Headed(head, table(headings, rows, [min(WIDEST_ROLL, widest + MM)]), again=again)

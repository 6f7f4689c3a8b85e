"""Whether a spreadsheet is a roster or random tables, and the tables in one."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from rustbelt_desktop.exchange.delimited import Row, Sheet, text_sheet
from rustbelt_desktop.exchange.roster_fields import Rosters
from rustbelt_desktop.exchange.roster_header import has_released_columns, header_row, header_score
from rustbelt_desktop.exchange.workbook import is_workbook, workbook_sheets
from rustbelt_desktop.files.cells import from_text_cell
from rustbelt_desktop.files.text import decode_text, guessed_encoding
from rustbelt_desktop.interface.importer import Choices, Holds
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.tables.document import SAYS_NOTHING
from rustbelt_desktop.tables.faces import cell_spans
from rustbelt_desktop.tables.fitting import Hints
from rustbelt_desktop.tables.found import FileTables
from rustbelt_desktop.tables.grid_columns import Column, holds_numbers, is_dice_heading
from rustbelt_desktop.tables.grids import read_grid
from rustbelt_desktop.tables.lists import left_out

UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuil|hoja|foglio|blad)? ?\d*", re.IGNORECASE)
ROWS_OF_HEADINGS = 5
NEITHER = (
    'found neither a "Name" column nor one of dice or numbers; say what it holds with --as roster '
    "or --as tables, and which column has the names with --column Name=HEADING"
)


def read_sheets(rosters: Rosters, data: bytes, choices: Choices) -> tuple[list[Sheet], list[str]]:
    """Those that hold anything, and any warning."""
    if is_workbook(data):
        return [sheet for sheet in workbook_sheets(data) if sheet.start], []
    text = decode_text(data)
    fields = {} if choices.holds == "tables" else choices.fields
    sheet = text_sheet(text, partial(header_score, rosters, fields))
    return [sheet] if sheet.start else [], list(guessed_encoding(data, text))


def held_in(rosters: Rosters, sheet: Sheet, choices: Choices) -> Holds | None:
    top = header_row(rosters, choices.fields, sheet.start)
    headings = set(map(name_key, top[1])) if top else set()
    is_mapped = bool(headings & set(map(name_key, choices.fields)))
    if top and (is_mapped or has_released_columns(rosters, top[1])):
        return "roster"
    rows = _without_margin(sheet.start)
    wide = [cells for _, cells in rows if any(cells[1:])]
    if is_dice_heading((wide or [rows[0][1]])[0][0]) or _dice_row(rows) is not None:
        return "tables"
    if top:
        return "roster"
    return "tables" if not wide or holds_numbers([cells[0] for cells in wide[1:] or wide]) else None


def _dice_row(rows: Sequence[Row]) -> int | None:
    """The place of a row near the top in which dice stand over a column of rolls that follow on."""
    for at, (_, cells) in enumerate(rows[:ROWS_OF_HEADINGS]):
        for place in (place for place, cell in enumerate(cells) if is_dice_heading(cell)):
            below = [it[place] if it[place:] else "" for _, it in rows[at + 1 :]]
            if below[1:] and Column("", below).follows_on:
                return at
    return None


def _without_margin(rows: Sequence[Row]) -> list[Row]:
    """Without any empty columns at the left."""
    margin = min(next(at for at, cell in enumerate(cells) if cell) for _, cells in rows)
    return [(number, list(map(from_text_cell, cells[margin:]))) for number, cells in rows]


def sheet_tables(sheet: Sheet, stem: str) -> FileTables:
    """A sheet may hold several, one under another, each with its title or its dice on top."""
    tables, blocks = FileTables(), list(_blocks(_without_margin(sheet.rows())))
    named = [] if UNNAMED_SHEET.fullmatch(sheet.title) else [sheet.title]
    for above, body in blocks:
        titles = [(number, next(filter(None, cells))) for number, cells in above]
        hints = Hints(unit="row").with_words(sheet.title)
        hints = hints.with_words(" ".join(words for _, words in titles))
        tables.notes += (left_out(title, "row") for title in titles[1:])
        for found in read_grid(body, hints, _is_headed(body, (stem, sheet.title))):
            is_named = blocks[1:] and not SAYS_NOTHING.fullmatch(found.heading)
            found.names = [*(words for _, words in titles[:1]), found.heading if is_named else ""]
            found.names += named
            tables.found.append(found)
    return tables


def _is_headed(body: Sequence[Row], names: Sequence[str]) -> bool:
    """The top of a single column is an entry, unless it plainly is not."""
    top = body[0][1][0]
    is_label = (
        top.endswith(":") or SAYS_NOTHING.fullmatch(top) or name_key(top) in map(name_key, names)
    )
    return bool(body[1:]) and bool(is_label or any(any(cells[1:]) for _, cells in body))


def _blocks(rows: Sequence[Row]) -> Iterator[tuple[list[Row], list[Row]]]:
    """The title rows and the body of each."""
    if not any(any(cells[1:]) for _, cells in rows):
        yield [], list(rows)
        return
    starts = [at for at in range(len(rows)) if not at or _starts_a_table(rows, at)]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        runs = [list(run) for _, run in groupby(rows[start:end], _is_a_title)]
        titles = runs[0] if _is_a_title(rows[start]) and runs[1:] else []
        titles = list(rows[start : start + (_dice_row(rows[start:end]) or len(titles))])
        yield titles, list(rows[start + len(titles) : end])


def _is_a_title(row: Row) -> bool:
    filled = list(filter(None, row[1]))
    return len(filled) == 1 and not cell_spans(filled[0])


def _starts_a_table(rows: Sequence[Row], at: int) -> bool:
    """The numbers of a table begin again under it."""
    if not cell_spans(rows[at - 1][1][0]):
        return False
    first = next((spans for _, cells in rows[at : at + 4] if (spans := cell_spans(cells[0]))), None)
    is_set_apart = rows[at][0] > rows[at - 1][0] + 1 or not cell_spans(rows[at][1][0])
    before = cell_spans(rows[at - 1][1][0])[0][0]
    return first is not None and is_set_apart and first[0][0] < before

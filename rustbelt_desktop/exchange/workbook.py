"""Rows of cells from an Excel workbook, as the spreadsheet shows them."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice, repeat
from typing import Any

from rustbelt_desktop.exchange.delimited import MOST_FILLED, MOST_ROWS, TOO_MANY, Row, Sheet, tidy
from rustbelt_desktop.files.whole_files import TOO_BIG
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError

MERGED = re.compile(rb'<(?:\w+:)?mergeCell [^>]*?ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


def is_workbook(data: bytes) -> bool:
    """Goes by what the file holds, since people rename files to change their type."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("an old (.xls) or password-protected workbook; save it as .xlsx or CSV")
    return data.startswith(b"PK\x03\x04")


@contextmanager
def _opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            yield archive
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError("not a readable Excel workbook; save it again as .xlsx or CSV") from error


def workbook_sheets(data: bytes) -> list[Sheet]:
    """Those that are visible."""
    with _opened(data) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise InputError(f"unpacked, it is {TOO_BIG}")
        visible = (it for it in _load(data, False).worksheets if it.sheet_state == "visible")
        return [_sheet(data, sheet) for sheet in visible]


def _sheet(data: bytes, sheet: Any) -> Sheet:
    start = Sheet.start_of(_rows(sheet, repeat(())))
    widths = [sum(map(bool, cells)) for _, cells in start]
    rows_of_heading = widths.index(max(widths)) + 1 if widths else 0
    return Sheet(sheet.title, start, partial(_whole, data, sheet, rows_of_heading))


def _load(data: bytes, formulas: bool) -> Any:
    import openpyxl

    return openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
    )


def _cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # many writers record them wrongly
    return islice(sheet.iter_rows(), MOST_ROWS)


def _rows(sheet: Any, formulas: Iterator[tuple[Any, ...]]) -> Iterator[Row]:
    for number, (row, typed) in enumerate(zip(_cells(sheet), formulas, strict=False), 1):
        cells = (typed[at] if cell.value is None and typed else cell for at, cell in enumerate(row))
        yield number, list(map(_shown, cells))


def _whole(data: bytes, sheet: Any, rows_of_heading: int) -> list[Row]:
    from openpyxl.utils import column_index_from_string

    with _opened(data) as archive:
        xml = archive.read(sheet._worksheet_path)
        # Counted in the XML, since openpyxl takes seconds to reach the limit.
        filled = sum(b"<v>" in row or b"<is>" in row for row in xml.split(b"</row>"))
        if filled - rows_of_heading > limits.ENTRIES:
            raise InputError(TOO_MANY)
        # A formula that no spreadsheet has worked out has no value, yet is not an empty cell.
        unworked = re.search(rb"</f>(?:<v ?/>|<v></v>|</c>)", xml)
        formulas = _cells(_load(data, formulas=True)[sheet.title]) if unworked else repeat(())
        rows = {number: cells for number, cells in _rows(sheet, formulas) if any(cells)}
        for letters, top, bottom in MERGED.findall(xml)[: limits.ENTRIES]:
            at, first = column_index_from_string(letters.decode()) - 1, rows.get(int(top), [])
            below = range(int(top) + 1, min(int(bottom), int(top) + MOST_FILLED) + 1)
            for cells in filter(None, map(rows.get, below)) if first[at:] else ():
                cells += [""] * (at + 1 - len(cells))
                cells[at] = first[at]
        return list(rows.items())


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    elif isinstance(value, datetime.datetime | datetime.time) and not value.second:
        value = str(value.replace(microsecond=0)).removesuffix(":00")
    elif isinstance(value, int | float) and not isinstance(value, bool):
        is_percentage = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")
        value = f"{value * 100:.12g}%" if is_percentage else f"{value:.15g}"
    return "" if value is None else tidy(str(value).replace("_x000D_", "").replace("_x0000_", ""))

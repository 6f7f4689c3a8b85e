"""Rows of cells from an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, repeat
from typing import Any

from rustbelt_desktop.exchange.delimited import MOST_ROWS, ROWS_ABOVE_HEADER, HeaderScore, Row, tidy
from rustbelt_desktop.files.whole_files import TOO_BIG
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted


def is_workbook(data: bytes) -> bool:
    """Goes by what the file holds, since people rename files to change their type."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("an old (.xls) or password-protected workbook; save it as .xlsx or CSV")
    return data.startswith(b"PK\x03\x04")


def workbook_rows(data: bytes, score: HeaderScore) -> tuple[list[Row], list[str]]:
    """The rows of the first visible sheet that has a header, and warnings of any others."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
                raise InputError(f"unpacked, it is {TOO_BIG}")
            return _read(data, archive, score)
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError("not a readable Excel workbook; save it again as .xlsx or CSV") from error


def _load(data: bytes, formulas: bool) -> Any:
    import openpyxl

    return openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
    )


def _values(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # many writers record them wrongly
    return islice(sheet.iter_rows(values_only=True), MOST_ROWS)


def _read(data: bytes, archive: zipfile.ZipFile, score: HeaderScore) -> tuple[list[Row], list[str]]:
    headed = []
    for sheet in _load(data, formulas=False).worksheets:
        start = [list(map(_shown, row)) for row in islice(_values(sheet), ROWS_ABOVE_HEADER)]
        at = next((at for at, cells in enumerate(start) if score(cells)), None)
        if at is not None and sheet.sheet_state == "visible":
            headed.append((sheet, sum(map(any, start[: at + 1]))))
    if not headed:
        return [], []
    (sheet, rows_of_heading), *others = headed
    xml = archive.read(sheet._worksheet_path)
    # Counted in the XML, since openpyxl takes seconds to reach the limit.
    if (
        sum(b"<v>" in row or b"<is>" in row for row in xml.split(b"</row>")) - rows_of_heading
        > limits.ENTRIES
    ):
        raise InputError(f"over the limit of {limits.ENTRIES:,} rows")
    # A formula that no spreadsheet has worked out has no value, yet is not an empty cell.
    unworked = re.search(rb"</f>(?:<v ?/>|<v></v>|</c>)", xml)
    formulas = _values(_load(data, formulas=True)[sheet.title]) if unworked else repeat(())
    rows = [
        (
            number,
            [
                _shown(typed[at] if value is None and typed else value)
                for at, value in enumerate(row)
            ],
        )
        for number, (row, typed) in enumerate(zip(_values(sheet), formulas, strict=False), 1)
    ]
    unread = [
        f"only the sheet {quoted(sheet.title)} was read, not {quoted(it.title)}" for it, _ in others
    ]
    return rows, unread


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value).replace("_x000D_", ""))

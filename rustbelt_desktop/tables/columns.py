"""Tables with columns, from Markdown or a spreadsheet, turned into the lines of a list."""

import csv
import re
from collections.abc import Iterator, Sequence

DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
NUMBERS = re.compile(r"\d+(?:\s*(?:[-–—−]|to)\s*\d+)?\.?")
DICE_COLUMN = re.compile(r"roll|die|dice|range|no\.?|#|\d*d[\d%]+", re.IGNORECASE)
MOST_HEADINGS = 50
Line = tuple[int, str]
Cells = tuple[int, list[str]]


def cells_of(line: str) -> list[str]:
    inside = line.strip().removeprefix("|")
    cells = re.split(r"(?<!\\)\|", inside[:-1] if re.search(r"(?<!\\)\|$", inside) else inside)
    return [cell.replace("\\|", "|").replace("<br>", " ").strip() for cell in cells]


def as_list(header: str, body: Sequence[Line]) -> Iterator[Line]:
    """A row that starts with its numbers keeps them. Any other becomes a bullet."""
    filled = ((number, cells) for number, line in body if any(cells := cells_of(line)))
    (_, headings), *rows = _numbers_first([(0, cells_of(header)), *filled])
    headings = headings[:MOST_HEADINGS]
    numbered = 2 * sum(bool(NUMBERS.fullmatch(_bare(cells[0]))) for _, cells in rows) > len(rows)
    if not numbered or len(headings) < 2:
        yield from ((number, f"- {_joined(headings, cells)}") for number, cells in rows)
        return
    # A long table is often folded into side-by-side halves, under the same headings.
    width = headings.index(headings[0], 1) if headings[0] and headings[0] in headings[1:] else 0
    for number, cells in rows:
        for start in range(0, len(cells), width or len(cells)):
            numbers, *texts = cells[start : start + (width or len(cells))]
            if numbers or any(texts):
                yield number, f"{_bare(numbers)}\t{_joined(headings[1:], texts)}".strip()


def from_spreadsheet(lines: Sequence[Line]) -> Sequence[Line]:
    """Cells with tabs between them lose their quotes, and the numbers come first."""
    if 2 * sum("\t" in text.strip() for _, text in lines) <= len(lines):
        return lines
    reader = csv.reader((f"{text}\n" for _, text in lines), delimiter="\t", strict=True)
    rows, start = list[Cells](), 0
    try:
        for cells in reader:
            rows.append((lines[start][0], [" ".join(cell.split()) for cell in cells]))
            start = reader.line_num
    except csv.Error:  # then the quotes are the entries' own
        return lines
    kept = (row for row in _numbers_first(rows) if any(row[1]))
    return [(number, "\t".join(filter(None, cells))) for number, cells in kept]


def _numbers_first(rows: list[Cells]) -> list[Cells]:
    """Move the column that is headed by a die, if there is one."""
    at = next((at for at, cell in enumerate(rows[0][1]) if DICE_COLUMN.fullmatch(_bare(cell))), 0)
    return [
        (number, [*cells[at : at + 1], *cells[:at], *cells[at + 1 :]]) for number, cells in rows
    ]


def _bare(cell: str) -> str:
    return cell.strip("*_` ")


def _joined(headings: Sequence[str], cells: Sequence[str]) -> str:
    """The first cell as it is, and each further one after its heading."""
    labels = ["", *headings[1:], *[""] * len(cells)]
    pairs = zip(labels, cells, strict=False)
    return "; ".join(f"{label}: {cell}" if label else cell for label, cell in pairs if cell)

"""The numbers in front of an entry: `4`, `1-3`, `96-00`, `4,5`, `6-`, `10+`, `5 or less`, `-2`."""

import re

Span = tuple[int, int]
"""The lowest and the highest total, both included."""
ENDLESS = 10**10
"""Stands for the end that an open span lacks."""

_NUMBER = r"[-−–+]?\d{1,9}"
_THROUGH = r"\s*(?:[-–—−‐‑‒~]{1,2}?|to|thru|through|bis|\.\.\.?|…)\s*"
_LESS = r"\s*(?:or|and|&)\s+(?:less|lower|below|under|fewer)|[-–−]"
_MORE = r"\s*(?:or|and|&)\s+(?:more|higher|above|over|up|greater|better)|\s?\+"
_SIGN = r"(?:[<>]=?|[≤≥]|up to|under|below|less than|over|above|more than)\s*"
_AND = r"\s*(?:[,/&]|or|and)\s*"
_SPAN = rf"(?:{_SIGN}{_NUMBER}|{_NUMBER}(?:{_THROUGH}{_NUMBER}|{_LESS}|{_MORE})?)"
FACES = rf"{_SPAN}(?:{_AND}{_SPAN}){{0,99}}"
_ONE = re.compile(
    rf"({_SIGN})?({_NUMBER})(?:{_THROUGH}({_NUMBER})|({_LESS})|({_MORE}))?", re.IGNORECASE
)
_CELL = re.compile(rf"[(\[]?({FACES})[.:)\]%]?", re.IGNORECASE)
_FORMATTED = re.compile(r"-?\d{1,5}(?:\.00?|,00|(?:[.,]\d{1,4})?E\+0\d)")
"""A whole number as a spreadsheet may format it."""
DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def spans_in(faces: str) -> tuple[Span, ...]:
    """`faces` matches FACES."""
    return tuple(_span(*found.groups()) for found in _ONE.finditer(faces))


def cell_spans(cell: str) -> tuple[Span, ...]:
    """Empty unless the cell holds such numbers and nothing else."""
    if _FORMATTED.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        cell = str(int(number))
    found = _CELL.fullmatch(cell.translate(DIE_FACES))
    return spans_in(found[1]) if found else ()


def is_open(span: Span) -> bool:
    return ENDLESS in (-span[0], span[1])


def span_text(span: Span) -> str:
    low, high = span
    if is_open(span):
        return f"{high} or less" if low == -ENDLESS else f"{low} or more"
    return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}-{high}"


def _whole(text: str) -> int:
    return int(re.sub("[−–]", "-", text))


def _span(sign: str | None, first: str, last: str | None, less: str, more: str) -> Span:
    low = _whole(first)
    match (sign or "").strip().lower():
        case "<" | "under" | "below" | "less than":
            return -ENDLESS, low - 1
        case ">" | "over" | "above" | "more than":
            return low + 1, ENDLESS
        case "<=" | "≤" | "up to":
            return -ENDLESS, low
        case ">=" | "≥":
            return low, ENDLESS
    if less or more:
        return (-ENDLESS, low) if less else (low, ENDLESS)
    if last is None:
        return low, low
    high = _whole(last)
    if low > 0 and high == 0:  # on percentile dice 00 is 100, and on a d10 0 is 10
        return low, 10 ** last.count("0")
    return (low, -high) if high < 0 <= low else (low, high)  # 1--3, as TeX writes a dash

"""How a roster spells things: its numbers, and the lists inside its cells."""

import re
from dataclasses import dataclass

from rustbelt_desktop.model.errors import InputError, quoted


@dataclass(frozen=True, slots=True)
class Rating:
    """The number after each entry of a list column, such as a Vice's Grip."""

    name: str
    least: int
    most: int
    unit: str = ""
    """A pattern for what may follow the number."""


NUMBER = r"[-+−]?\d{1,30}(?:[.,]\d{1,30})?"
FORMULA_START = re.compile(r"'*\s*[=+\-@]")
STRUCK = "~~"


def as_text_cell(text: str) -> str:
    """With the apostrophe that stops a spreadsheet from running it as a formula."""
    text = text.replace("\0", "")
    return f"'{text}" if FORMULA_START.match(text) else text


def from_text_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA_START.match(cell) else cell


def whole_number(text: str, name: str, least: int, most: int) -> int:
    text = text.removeprefix("'")
    if re.fullmatch(r"\d(?:[.,]\d{1,9})?[eE]\+?0?\d", text):  # a cell formatted as 8E+00
        text = f"{float(text.replace(',', '.')):.2f}"
    if not re.fullmatch(NUMBER, text):
        raise InputError(f"{name} is not a number: {quoted(text)}")
    whole, _, fraction = text.replace("−", "-").replace(",", ".").partition(".")
    if fraction and int(fraction):
        raise InputError(f"{name} is not a whole number: {quoted(text)}")
    if len(fraction) == 3:
        raise InputError(f"{name} could be {whole} or {whole}000: {quoted(text)}")
    if not least <= int(whole) <= most:
        side = f"above {most}" if int(whole) > most else f"below {least}"
        raise InputError(f"{name} is {side}: {text}")
    return int(whole)


@dataclass(frozen=True, slots=True)
class ListEntry:
    """One entry of a list cell, as it is written."""

    text: str
    rating: int | None = None
    struck: bool = False

    def rating_or(self, otherwise: int) -> int:
        return otherwise if self.rating is None else self.rating


def split_list(cell: str) -> list[str]:
    """A backslash keeps the separator after it in the entry."""
    pieces = re.findall(r"(?:\\[\\;|\n]|[^;|\n])+", cell)
    return [piece.strip() for piece in pieces if piece.strip()]


def read_entry(piece: str, rated: Rating | None, can_strike: bool) -> ListEntry:
    text, rating = _split_rating(piece, rated) if rated else (piece, None)
    struck = can_strike and len(text) > 4 and text[:2] == text[-2:] == STRUCK
    return ListEntry(
        re.sub(r"\\([\\;|\n~])", r"\1", text[2:-2] if struck else text), rating, struck
    )


def _split_rating(piece: str, rating: Rating) -> tuple[str, int | None]:
    start = max(0, len(piece) - 100)
    bracketed = re.compile(
        rf"\(\s*(?:{rating.name}:?\s*)?({NUMBER})\s*{rating.unit}\)$", re.IGNORECASE
    )
    if found := bracketed.search(piece, start):
        text = piece[: found.start()].rstrip()
        try:
            return text, whole_number(found[1], rating.name, rating.least, rating.most)
        except InputError as error:
            raise InputError(f"{error} (for {quoted(text)})") from None
    found = re.compile(rf":?\s+(\d{{1,3}})(?:[.,]00?)?{rating.unit}$").search(piece, start)
    if found and rating.least <= int(found[1]) <= rating.most:
        return piece[: found.start()].rstrip(), int(found[1])
    return piece, None


def write_entry(entry: ListEntry) -> str:
    text = re.sub(r"[;|\n]|^~|\\(?=[\\;|\n~]|$)", r"\\\g<0>", entry.text.strip())
    if entry.struck:
        text = f"{STRUCK}{text}{STRUCK}"
    return text if entry.rating is None else f"{text} ({entry.rating})"

"""What a roster import says it will do, and what it says looks wrong."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from rustbelt_desktop.exchange.roster_fields import NAME, PLAYER, SECRET_NOTES, TAGS
from rustbelt_desktop.files.cells import split_list
from rustbelt_desktop.interface.roster import RosterColumns
from rustbelt_desktop.model.errors import quoted
from rustbelt_desktop.model.wording import listed

CONTEXT = 20


def changes(
    roster: RosterColumns[Any], title: str, before: dict[str, str], after: dict[str, str]
) -> Iterator[str]:
    """From one row of cells to another."""
    for column in (column for column in before if before[column] != after[column]):
        change = _list_change if column in (*roster.lists, TAGS) else _text_change
        told = "change" if column == SECRET_NOTES else change(before[column], after[column])
        yield f"Update {title}: {column} {told}"


def _text_change(before: str, after: str) -> str:
    """From just ahead of where they differ."""
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))
    start = max(0, len(list(alike)) - CONTEXT)
    return " ".join(
        f"{word} {quoted(f'...{text[start:]}' if start else text)}"
        for word, text in (("from", before), ("to", after))
    )


def _list_change(before: str, after: str) -> str:
    old, new = dict.fromkeys(split_list(before)), dict.fromkeys(split_list(after))
    moves = {
        "loses": [it for it in old if it not in new],
        "gains": [it for it in new if it not in old],
    }
    words = [f"{verb} {listed(map(quoted, entries))}" for verb, entries in moves.items() if entries]
    return "; ".join(words) or "in another order"


def doubts(roster: RosterColumns[Any], cells: dict[str, str]) -> Iterator[str]:
    for column, cell in cells.items():
        if column in (NAME, PLAYER) and "\n" in cell:
            yield f"{column} runs over several lines; is a quotation mark astray?"
        is_rated = column in roster.lists and roster.lists[column].rating
        if is_rated and re.search(r"(?:\(\d+\)| \d+%?) ?, ?\D", cell):
            yield f"{column} {quoted(cell)} is not split at its commas; separate entries with ;"

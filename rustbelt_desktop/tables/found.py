"""A table as a reader finds it in a file, before it has its name in a campaign."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.tables.table import Table

Line = tuple[int, str]
"""Its number, and its text."""
LINK = re.compile(r"\{@([^{}]*)\}")
"""A roll on another table of the same import, by one of that table's `keys`."""


@dataclass(slots=True)
class Found:
    line: int
    table: Table | None = None
    """None if it has faults."""
    faults: tuple[str, ...] = ()
    notes: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    """Its own name, and then those of what it stands in, to tell it from a namesake."""
    heading: str = ""
    """That of its first column of words."""
    variant: str = ""
    """What sets it apart from other tables in the same grid."""
    keys: list[str] = field(default_factory=list)


@dataclass(slots=True)
class FileTables:
    """What one file holds."""

    found: list[Found] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def attempt(line: int, read: Callable[[], tuple[Table, list[str]]]) -> Found:
    """A fault is kept with its table, so that the others can still be had."""
    try:
        table, notes = read()
    except InputError as error:
        return Found(line, faults=error.faults)
    return Found(line, table, notes=notes)


def link_to(key: str) -> str:
    return f"{{@{re.sub('[{}]', '', key)}}}"

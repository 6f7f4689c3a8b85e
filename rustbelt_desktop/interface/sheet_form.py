"""What the fields of a game's fillable sheet mean, so that a returned sheet can be read back.

A key names a cell (`name`), a line of a list (`gear/ID`), a column of that line (`traits/ID/rank`)
or a spare line (`gear/+1`). Keys are in PDFs that players keep, so a released one never changes.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar
from urllib.parse import quote, unquote

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import AnyItem
from rustbelt_desktop.model.shape import AnyRecord, fields_of
from rustbelt_desktop.model.wording import listed, shorten

Key = TypeVar("Key", bound=str)

SPARE = "+"
WORDS = ""
"""The column that holds a line's own words."""
FIELD_NAME = re.compile(r"sheet:([^:]*):([^:]*):(\d{1,6}):([^:]*):(\d{1,6})")


class FieldName(Struct, frozen=True):
    """A field's name in the PDF."""

    game: str
    character: str
    """Empty on a blank sheet."""
    copy: int
    key: str
    part: int
    """Which box of a row of ticks, or which page of a long text."""

    def __str__(self) -> str:
        # A full stop would make it a child of another field.
        character, key = (quote(it, "/+").replace(".", "%2E") for it in (self.character, self.key))
        return f"sheet:{self.game}:{character}:{self.copy}:{key}:{self.part}"

    @classmethod
    def parse(cls, name: str) -> Self | None:
        if found := FIELD_NAME.fullmatch(name):
            game, character, copy, key, part = found.groups()
            return cls(game, unquote(character), int(copy), unquote(key), int(part))
        return None


class Cell(Struct, frozen=True):
    """One value on a sheet. For a row of ticks, it is the number that are marked."""

    label: str
    read: Callable[[Campaign], str]
    """Gives it exactly as the sheet prints it."""
    write: Callable[[str], Edit]
    """The edit raises `InputError` for what the value cannot be."""


class Rows(Struct, Generic[AnyItem], frozen=True):
    """A list on a sheet. Emptying a line removes its item, and a spare line adds one."""

    items: Address[tuple[AnyItem, ...]]
    new: Callable[[], AnyItem]
    cells: Callable[[Address[AnyItem]], Mapping[str, Cell]]
    """An item's cells by column, with `WORDS` among them."""


class SheetForm(Struct, frozen=True):
    cells: Mapping[str, Cell] = {}
    rows: Mapping[str, Rows[Any]] = {}

    def locate(self, key: str) -> tuple[str, str, str]:
        """The cell or the list that a key belongs to, then its line and its column, if any."""
        name, _, rest = key.partition("/")
        line, _, column = rest.rpartition("/")
        rows = self.rows.get(name)
        if rows and line and column in rows.cells(rows.items.item(line)):
            return name, line, column
        return name, rest, WORDS

    def label(self, key: str) -> str:
        """For a screen reader. Empty for a key that the form does not know."""
        name, line, column = self.locate(key)
        rows = self.rows.get(name)
        cell = rows.cells(rows.items.item(line)).get(column) if rows else self.cells.get(name)
        spare = f", spare line {line.removeprefix(SPARE)}" if line.startswith(SPARE) else ""
        return cell.label + spare if cell else ""


def text_cell(label: str, address: Address[str]) -> Cell:
    return Cell(label, lambda campaign: address.read(campaign) or "", address.set)


def summary_cell(
    label: str,
    address: Address[AnyRecord],
    summary: Callable[[AnyRecord], str],
    reworded: Callable[[AnyRecord, str], AnyRecord],
) -> Cell:
    """For a line that shows several of a record's fields. `reworded` reads one back."""

    def read(campaign: Campaign) -> str:
        item = address.read(campaign)
        return summary(item) if item else ""

    return Cell(label, read, lambda typed: address.update(lambda item: reworded(item, typed)))


def one_of(typed: str, keys: Sequence[Key]) -> Key:
    for key in keys:
        if key == typed.casefold():
            return key
    raise InputError(f"“{shorten(typed, LABEL_LIMIT)}” is not {listed(keys, 'or')}")


def whole_number(typed: str, least: int, most: int) -> int:
    words = typed.replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,9}", words) or not least <= int(words) <= most:
        shown = f"“{shorten(typed, LABEL_LIMIT)}”" if typed else "an empty box"
        raise InputError(f"{shown} is not a whole number from {least} to {most}")
    return int(words)


def number_cell(label: str, address: Address[int], blank_zero: bool = False) -> Cell:
    """Within the bounds that its field declares. With `blank_zero`, 0 is an empty box."""

    def read(campaign: Campaign) -> str:
        value = address.read(campaign)
        return "" if value is None or (blank_zero and not value) else str(value)

    def write(typed: str) -> Edit:
        def edit(campaign: Campaign) -> Campaign:
            owner: Address[object] = Address(address.steps[:-1])
            declared = fields_of(type(owner.read(campaign)))[str(address.steps[-1])]
            words = "0" if blank_zero and not typed else typed
            value = whole_number(words, declared.least or 0, declared.most or 0)
            changed: Campaign = address.set(value)(campaign)
            return changed

        return edit

    return Cell(label, read, write)


def tick_cell(label: str, address: Address[bool]) -> Cell:
    return Cell(
        label,
        lambda campaign: "1" if address.read(campaign) else "0",
        lambda typed: address.set(typed != "0"),
    )

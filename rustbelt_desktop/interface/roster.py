"""What a game says about its characters as rows of a spreadsheet."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.files.cells import ListEntry, Rating, read_entry, split_list, write_entry
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import name_key

Listed = TypeVar("Listed", bound=Character)
Held = TypeVar("Held")


@dataclass(frozen=True)
class ListColumn(Generic[Held]):
    """A column whose cells hold one of a character's lists."""

    address: Address[tuple[Held, ...]]
    """From the character."""
    blank: Callable[[], Held]
    entry: Callable[[Held], ListEntry]
    filled: Callable[[Held, ListEntry], Held]
    rating: Rating | None = None
    can_strike: bool = False
    mark: re.Pattern[str] | None = None
    """What may stand in an entry's text without making it another entry."""

    def cell(self, character: Character) -> str:
        entries = map(self.entry, self.address.read(character) or ())
        return "; ".join(write_entry(entry) for entry in entries if entry.text.strip())

    def with_cell(self, character: Listed, cell: str) -> Listed:
        """The cell is the whole list. An entry that was there keeps its marks, stats and links, and
        one that is struck through stays, as it would on paper."""
        pieces, old = split_list(cell), self.address.read(character) or ()
        if len(pieces) + len(old) > limits.ENTRIES:
            raise InputError(f"over the limit of {limits.ENTRIES:,} entries in one list")
        unmatched: dict[str, list[Held]] = defaultdict(list)
        for item in old:
            unmatched[self._key(self.entry(item))].append(item)
        items, faults = list[Held](), list[str]()
        for piece in pieces:
            try:
                entry = read_entry(piece, self.rating, self.can_strike)
                same = unmatched[self._key(entry)]
                items.append(self.filled(same.pop(0) if same else self.blank(), entry))
            except InputError as error:
                faults += error.faults
        if faults:
            raise InputError(*faults)
        struck = (item for same in unmatched.values() for item in same if self.entry(item).struck)
        edit: Callable[[Listed], Listed] = self.address.set((*items, *struck))
        return edit(character)

    def _key(self, entry: ListEntry) -> str:
        return name_key(self.mark.sub("", entry.text) if self.mark else entry.text).rstrip(":")


def heading_key(heading: str) -> str:
    """The same in any letter case, singular or plural."""
    return heading.lower().rstrip(": ").removesuffix("(s)").removesuffix("s")


class RosterColumns(ABC, Generic[Listed]):
    """A game's own columns, without those of every character, such as Name and Notes."""

    character_type: type[Listed]
    columns: tuple[str, ...]
    """In the order of an export."""
    scores: tuple[str, ...]
    """Those that hold numbers, by which a roster is known to be this game's."""
    lists: Mapping[str, ListColumn[Any]]
    aliases: ClassVar[Mapping[str, str]] = {}
    """Other headings for its columns."""

    @abstractmethod
    def new_character(self, name: str, is_npc: bool | None, cells: Mapping[str, str]) -> Listed:
        """Still without what the cells say. `is_npc` is None if the roster names no players."""

    @abstractmethod
    def value(self, character: Listed, column: str) -> str:
        """The cell of a column that is not a list."""

    @abstractmethod
    def with_value(self, character: Listed, column: str, cell: str) -> Listed:
        """Raises InputError if the cell cannot be read."""

    def cell(self, character: Listed, column: str) -> str:
        entries = self.lists.get(column)
        return entries.cell(character) if entries else self.value(character, column)

    def with_cell(self, character: Listed, column: str, cell: str) -> Listed:
        if entries := self.lists.get(column):
            return entries.with_cell(character, cell)
        return self.with_value(character, column, cell)

    def column_named(self, heading: str) -> str | None:
        return self._by_key.get(heading_key(heading))

    @cached_property
    def _by_key(self) -> dict[str, str]:
        names = {**self.aliases, **{column: column for column in self.columns}}
        return {heading_key(name): column for name, column in names.items()}

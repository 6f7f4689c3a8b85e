"""What a game says about its characters as rows of a spreadsheet."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cached_property
from typing import Generic, TypeVar

from rustbelt_desktop.campaign.character import Character

Listed = TypeVar("Listed", bound=Character)


class RosterColumns(ABC, Generic[Listed]):
    character_type: type[Listed]
    columns: tuple[str, ...]
    """Every heading, in the order of an export."""
    lists: Collection[str] = ()
    """The columns whose cells hold several entries."""
    rated_lists: Collection[str] = ()
    """Those of them whose entries each have a number."""

    @abstractmethod
    def new_character(self, name: str, is_npc: bool) -> Listed: ...

    @abstractmethod
    def row(self, character: Listed) -> dict[str, str]:
        """A cell for each column."""

    @abstractmethod
    def with_cell(self, character: Listed, column: str, cell: str) -> Listed:
        """Raises InputError if the cell cannot be read."""

    def column_named(self, heading: str) -> str | None:
        """The column that a heading means, in any letter case, singular or plural."""
        return self._by_singular.get(
            heading.lower().rstrip(": ").removesuffix("(s)").removesuffix("s")
        )

    @cached_property
    def _by_singular(self) -> dict[str, str]:
        return {column.lower().removesuffix("s"): column for column in self.columns}

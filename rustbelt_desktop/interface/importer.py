"""What an import would do, before anything is committed to, and what the GM may say about it."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.dispute import Dispute

Holds = Literal["roster", "tables", "notes"]


class Choices(Struct, frozen=True):
    """Whatever is left unsaid is worked out from the files."""

    holds: Holds | None = None
    game: str | None = None
    """Whose characters a roster holds."""
    fields: Mapping[str, str] = {}
    """The field that a roster's column holds, by its heading."""
    skipped: frozenset[str] = frozenset()
    """The keys of the pieces to leave out."""


class Piece(Struct, frozen=True):
    """A table, a row or a whole file: what can be skipped without losing the rest."""

    key: str
    place: str
    """The file that it is in."""
    title: str
    action: str = ""
    summary: str = ""
    lines: tuple[str, ...] = ()
    """What it holds, or would change."""
    faults: tuple[str, ...] = ()
    """It cannot be imported if it has any."""


class ColumnRead(Struct, frozen=True):
    heading: str
    field: str
    example: str


class RosterRead(Struct, frozen=True):
    """How a roster's columns were understood."""

    place: str
    game: str
    columns: tuple[ColumnRead, ...]
    fields: tuple[str, ...]
    """All that a column could hold."""


class Imported(Struct, frozen=True):
    """The campaign as an import would leave it, and what to tell the GM first."""

    campaign: Campaign
    changes: tuple[str, ...] = ()
    """A line for each thing added or updated."""
    warnings: tuple[str, ...] = ()
    pieces: tuple[Piece, ...] = ()
    rosters: tuple[RosterRead, ...] = ()
    disputes: tuple[Dispute, ...] = ()
    """Where the GM has changed the same value. `campaign` keeps the GM's."""

    @property
    def faults(self) -> list[str]:
        return [fault for piece in self.pieces for fault in piece.faults]

    def then(self, later: "Imported") -> "Imported":
        return Imported(
            later.campaign,
            self.changes + later.changes,
            self.warnings + later.warnings,
            self.pieces + later.pieces,
            self.rosters + later.rosters,
            self.disputes + later.disputes,
        )


class Importer(Struct, frozen=True):
    """One kind of file that is imported whole, or not at all."""

    title: str
    endings: tuple[str, ...]
    read: Callable[[Campaign, bytes, str], Imported]
    """Given the campaign, the file's bytes and its name without the ending."""

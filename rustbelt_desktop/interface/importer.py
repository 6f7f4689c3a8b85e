"""What an import would do, before anything is committed to."""

from collections.abc import Callable

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign


class Imported(Struct, frozen=True):
    """The campaign as an import would leave it, and what to tell the GM first."""

    campaign: Campaign
    changes: tuple[str, ...] = ()
    """A line for each thing added or updated."""
    warnings: tuple[str, ...] = ()

    def then(self, later: "Imported") -> "Imported":
        return Imported(
            later.campaign, self.changes + later.changes, self.warnings + later.warnings
        )


class Importer(Struct, frozen=True):
    """One kind of file that can be imported."""

    title: str
    endings: tuple[str, ...]
    read: Callable[[Campaign, bytes, str], Imported]
    """Given the campaign, the file's bytes and its name without the ending."""

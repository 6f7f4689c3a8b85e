"""What a campaign holds, declared once.

Search, copying, `check`, `--only`, Markdown and printing go through these declarations, and name
no field of the campaign themselves.
"""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit, no_change
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.links import AnyEntry
from rustbelt_desktop.model.records import Entry

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile

Outer = TypeVar("Outer", bound=Entry)


class Holding:
    """One field of the campaign."""

    address: Address[Any]
    noun: str
    """What one of the things in it is called."""
    searched = True
    markdown_title = ""
    """The Markdown file that `write_all` adds to, when the whole campaign is exported."""

    @property
    def field_name(self) -> str:
        return str(self.address.steps[0])

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        """Everything that it holds, if that has no files of its own."""


class Kind(Holding, Generic[AnyEntry]):
    """A holding of named entries, such as the characters."""

    key: str
    """Its word for `--only`. It is the plural, in lower case."""
    listed = True
    """`check` and the backups' list name its entries."""
    exported = False
    """`--only` offers it, and each entry has a file in the Markdown export."""
    copied = True
    """Copy from Another Campaign offers it."""
    printed_when_named = False
    """A secret entry is in the players' copy if it is asked for by name."""

    @property
    def folder(self) -> str:
        """Where its Markdown files go."""
        return self.key.title()

    def entries(self, campaign: Campaign) -> Sequence[AnyEntry]:
        return self.address.read(campaign) or ()

    def to_copy(self, source: Campaign, ids: Collection[str]) -> tuple[AnyEntry, ...]:
        """The entries of these ids, ready to leave their campaign."""
        return tuple(entry for entry in self.entries(source) if entry.id in ids)

    def bring_along(self, source: Campaign, copies: Sequence[AnyEntry]) -> Edit:
        """Add whatever else the copies need in their new campaign."""
        return no_change

    def properties(self, games: Games, entry: AnyEntry) -> dict[str, str | int]:
        """The front matter of its Markdown file."""
        return {}

    def picture(self, campaign: Campaign, entry: AnyEntry) -> tuple[str, bytes] | None:
        """A file ending and that file's bytes, to head its Markdown file."""
        return None

    def write(
        self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: AnyEntry
    ) -> None:
        """The body of its Markdown file."""


class InnerKind(Kind[AnyEntry], Generic[Outer, AnyEntry]):
    """Entries that stand inside those of another kind, as places stand on maps."""

    within: Kind[Outer]
    listed = searched = False

    def inside(self, outer: Outer) -> Sequence[AnyEntry]:
        raise NotImplementedError

    def entries(self, campaign: Campaign) -> Sequence[AnyEntry]:
        return [entry for outer in self.within.entries(campaign) for entry in self.inside(outer)]

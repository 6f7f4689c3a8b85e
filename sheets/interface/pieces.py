"""The pieces that a game can add to what is printed. Importing this does not load ReportLab."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit, no_change
from rustbelt_desktop.interface.kinds import Kind
from rustbelt_desktop.interface.reference import Topic
from rustbelt_desktop.model.links import AnyEntry
from rustbelt_desktop.yarns.packet_choice import Pick

if TYPE_CHECKING:
    from rustbelt_desktop.yarns.packet_contents import PacketContents
    from sheets.kit.book import Book


class Chapter(Struct, Generic[AnyEntry], frozen=True):
    """How one kind of entry is printed in the whole campaign's PDF."""

    kind: Kind[AnyEntry]
    title: str
    write: Callable[["Book", Campaign, Sequence[AnyEntry]], None]


class PrintedAid(Struct, frozen=True):
    """Topics of the rules reference, set out to be used at the table."""

    title: str
    topics: Callable[[], Sequence[Topic]]
    credit: str
    """Whose game it is."""
    landscape: bool = False
    for_players: bool = True
    panels: Mapping[str, Sequence[str]] | None = None
    """For a screen: each panel's subject, and the keys of its topics. A panel starts a page."""
    dressed: bool = False
    """It takes the dressed style, when that is chosen."""
    house_rules_of: str = ""
    """The key of the game whose house rules are printed on it. `aids_of` sets this."""


class Handout(Struct, frozen=True):
    """Pages of a packet that belong together."""

    write: Callable[["Book"], None]
    title: str = ""
    """For the contents, where a part has several."""
    inside: Sequence[tuple[str, str]] = ()
    """The title and the anchor of anything in it that the contents should list."""


class PacketPart(Struct, frozen=True):
    """Something that the GM can tick, to put it in a packet."""

    key: str
    title: str
    order: int
    """Parts are printed from the lowest to the highest."""
    holds: Callable[["PacketContents"], Sequence[object]]
    """A part that holds nothing is left out."""
    handouts: Callable[["PacketContents"], Iterable[Handout]]
    noun: str = ""
    """What it holds, if that is worth counting."""
    advice: str = ""
    """What would fill it, while it is empty."""
    for_players: bool = True
    suits: Callable[["PacketContents"], bool] = lambda contents: True
    """Whether the campaign plays a game that has any use for it."""
    of_yarn: bool = False
    """It is one of a Yarn's own pages, and so is in the Yarns chapter too."""
    aside: str = ""
    """Beside its title in the contents."""
    cut_up: bool = False
    """The backs of its pages stay blank."""
    spares_sheets: Callable[["PacketContents"], Edit] = lambda contents: no_change
    """Takes out what the character sheets need not repeat when this part is printed too."""

    picks: Callable[["PacketContents"], Sequence[Pick]] = lambda contents: ()
    """What can be ticked in it, one by one."""
    paged: Callable[["PacketContents"], Iterable[str]] = lambda contents: ()
    """The ids of the entries that it anchors, so that a link to one can give its page."""
    usual: bool = True
    """It is ticked at first."""
    stands_alone: bool = False
    """Each of its handouts has its leaves to itself. Otherwise a short one shares a page."""
    replaces: str = ""
    """The key of a part that is not printed beside it."""

    @property
    def pick(self) -> Pick:
        return Pick(self.key, self.title, self.usual, is_entry=False)

    def anchor(self, handout: int = 0) -> str:
        """Names the page on which one of its handouts starts."""
        return f"{self.key} {handout}"

    def allows(self, contents: "PacketContents") -> bool:
        return self.suits(contents) and (self.for_players or not contents.for_players)

    def count(self, contents: "PacketContents") -> int:
        return len(self.holds(contents)) if self.allows(contents) else 0

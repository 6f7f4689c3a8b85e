"""What printing may ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.interface.game import Game, Played
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.records import Record
from sheets.interface.pieces import Chapter, PacketPart, PrintedAid

if TYPE_CHECKING:
    from sheets.kit.book import Book
    from sheets.kit.cards import Card
    from sheets.kit.layout import Block


class GamePaper(ABC, Generic[Played]):
    """A game's `game.py` has one of these, which the registry lists.

    That file is read at every start and must not load ReportLab, so each method imports what it
    needs.
    """

    game: Game[Played]
    chapters: tuple[Chapter[Any], ...] = ()
    packet_parts: tuple[PacketPart, ...] = ()
    dressed = False
    """Its sheets and cards take the dressed style. Otherwise they keep a look of their own."""

    @abstractmethod
    def write_sheet(self, book: "Book", campaign: Campaign, character: Played) -> None: ...

    def reminders(self) -> Sequence[tuple[str, str]]:
        """For the back of a name card, each after its lead. With none, the aid's first rules."""
        return ()

    def is_brief(self, character: Played) -> bool:
        """Whether its sheet is so short that it should share a page."""
        return False

    def write_after_sheet(self, book: "Book", campaign: Campaign, character: Played) -> None:
        """What goes with its sheet, and may share a page with something else."""
        return

    def shown_beside(self, campaign: Campaign, character: Played) -> Sequence[Record]:
        """What its sheet shows from outside the character, so that a change there is noticed."""
        return ()

    @abstractmethod
    def write_blank_sheet(self, book: "Book") -> None: ...

    @abstractmethod
    def card(self, campaign: Campaign, character: Played) -> "Card":
        """A character on an index card."""

    @abstractmethod
    def aids(self) -> tuple[PrintedAid, ...]: ...

    def scene_blocks(self, campaign: Campaign, scene: Scene) -> Iterable["Block"]:
        """What a scene holds of this game's, to go under its notes."""
        return ()


class PaperRegistry:
    """Every game's paper, with the core's registry beneath it."""

    def __init__(self, core: Registry, papers: Iterable[GamePaper[Any]]) -> None:
        self.core = core
        self.games: dict[str, GamePaper[Any]] = {paper.game.key: paper for paper in papers}

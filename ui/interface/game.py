"""What the window may ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.interface.game import Game, Played
from ui.interface.specs import OracleTabSpec, PageSpec, TableSpec, TraySpec, YarnTabSpec
from ui.state.desk import Desk
from ui.state.part import Part

if TYPE_CHECKING:
    from ui.interface.journey_panel import JourneyPanel, LogJourney
    from ui.interface.yarn_tab import YarnTab


class GameUi(ABC, Generic[Played]):
    """A game's `game.py` has one of these, which the registry lists.

    That file is read at every start, so each function in it imports what it needs.
    """

    game: Game[Played]
    tray: TraySpec
    table: TableSpec | None = None
    pages: tuple[PageSpec, ...] = ()
    oracle_tabs: tuple[OracleTabSpec, ...] = ()
    yarn_tabs: tuple[YarnTabSpec, ...] = ()

    @abstractmethod
    def form(self, desk: Desk, character: Part[Played]) -> QWidget:
        """The editor on the Cast page."""

    def scene_panel(self, tab: "YarnTab", scene: Part[Scene]) -> QWidget | None:
        """What can be prepared for this game in a scene."""
        return None

    def clue_controls(self, desk: Desk, clue: Part[Clue]) -> QWidget | None:
        """How this game has a clue investigated, to stand under the clue's text."""
        return None

    def paint_spell(self, painter: QPainter, square: QRectF, public: Campaign, spell: str) -> None:
        """Its drawing for the players' screen, if the spell with that id is of this game."""
        return

    def journey_panel(self, desk: Desk, log: "LogJourney") -> "JourneyPanel | None":
        """The rolls that a journey may call for."""
        return None


GameUis = Mapping[str, GameUi[Any]]
"""Every game, by its key."""

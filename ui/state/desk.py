"""What every page is handed: the document, the settings, and ways to ask the window for things."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from rustbelt_desktop.dice.source import Dice, RandomDice
from rustbelt_desktop.interface.game import Game
from sheets.interface.game import PaperRegistry
from ui.state.document import Document, Spot
from ui.state.requests import TrayRequest
from ui.state.settings import Settings
from ui.state.start_up import StartUp
from ui.state.threads import CancelledError

Rolled = TypeVar("Rolled")


class Desk(QObject):
    """Pages call the methods that emit its signals, since only those are checked for type."""

    show_requested = Signal(Spot)
    entry_requested = Signal(str)
    tray_requested = Signal(TrayRequest)
    notice = Signal(str)
    """Emit a line for the status bar."""
    secrets_toggled = Signal()
    screen_requested = Signal()
    """Something has been put on the players' screen."""

    def __init__(
        self,
        settings: Settings,
        paper: PaperRegistry,
        ask_for_faces: Callable[[QWidget, Dice], Dice],
        parent: QObject | None = None,
    ) -> None:
        """`ask_for_faces` gives the dice for a table that rolls real ones."""
        super().__init__(parent)
        self.settings = settings
        self.paper = paper
        self.registry = paper.core
        self.games = paper.core.games
        self.document = Document(self)
        self.document.secrets_hidden = settings.value.secrets_hidden
        self.start_up = StartUp(self)
        self.rng = Random()
        """For ideas and generators. Dice that the players see are rolled with `roll`."""
        self.dice: Dice = RandomDice()
        self._ask_for_faces = ask_for_faces
        self._gm_only: list[QWidget] = []

    @property
    def secrets_hidden(self) -> bool:
        """Players can see the screen."""
        return self.document.secrets_hidden

    @property
    def main_game(self) -> Game[Any]:
        return self.games[self.document.campaign.rulesets[0]]

    def show(self, spot: Spot) -> None:
        """Turn the window to a page."""
        self.show_requested.emit(spot)

    def open_entry(self, entry_id: str) -> None:
        """Turn the window to an entry of any kind."""
        self.entry_requested.emit(entry_id)

    def ask_tray(self, request: TrayRequest) -> None:
        self.tray_requested.emit(request)

    def roll(self, parent: QWidget, rule: Callable[[Dice], Rolled]) -> Rolled | None:
        """Run a rule with the app's dice, or with typed faces. None if the typing is cancelled."""
        real = self.settings.value.real_dice
        try:
            return rule(self._ask_for_faces(parent, self.dice) if real else self.dice)
        except CancelledError:
            return None

    def hide_secrets(self, hidden: bool) -> None:
        self.document.hide_secrets(hidden)
        self.settings.change(secrets_hidden=hidden)
        self._gm_only = [widget for widget in self._gm_only if isValid(widget)]
        for widget in self._gm_only:
            widget.setHidden(hidden)
        self.secrets_toggled.emit()

    def gm_only(self, widget: QWidget) -> QWidget:
        """Have the widget vanish while secrets are hidden. Nothing else should show or hide it.

        It is for a field that would take a secret. What the field holds is blank by then anyway.
        """
        self._gm_only.append(widget)
        if self.secrets_hidden:
            widget.hide()
        return widget

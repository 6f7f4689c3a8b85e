"""The check being set up, which the tray's widgets share."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.games.c2020.situation import Situation, setup_after_roll
from ui.state.desk import Desk


class Draft(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.spent = False
        """It has been rolled, and not touched since."""
        self.begin(Setup())

    @property
    def setup(self) -> Setup:
        return self.situation.setup

    def take(self, situation: Situation) -> None:
        self.situation: Situation = situation
        self.spent = False
        self.changed.emit()

    def begin(self, setup: Setup) -> None:
        self.take(Situation(self.desk.document.shown, setup))

    def change(self, **changes: Any) -> None:
        setup = replace(self.setup, **changes)
        self.take(Situation(self.desk.document.shown, setup, self.situation.waiting))

    def refresh(self) -> None:
        """Read the same set-up against the campaign as it is."""
        spent = self.spent
        self.change()
        self.spent = spent

    def spend(self) -> None:
        setup = setup_after_roll(self.setup)
        self.take(Situation(self.desk.document.shown, setup, self.situation.waiting))
        self.spent = True

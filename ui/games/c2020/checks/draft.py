"""The check being set up, which the tray's widgets share."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from rustbelt_desktop.games.c2020.situation import Setup, Situation, setup_after_roll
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

    def begin(self, setup: Setup) -> None:
        self.situation: Situation = Situation(self.desk.document.shown, setup)
        self.changed.emit()

    def change(self, **changes: Any) -> None:
        self.spent = False
        self.begin(replace(self.setup, **changes))

    def spend(self) -> None:
        self.spent = False
        self.begin(setup_after_roll(self.setup))
        self.spent = True

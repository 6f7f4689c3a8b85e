"""The check being set up, which the tray's widgets share."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rustbelt_desktop.campaign.c2020.records import OpenCheck
from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.games.c2020.situation import Situation
from ui.state.desk import Desk

OPEN_CHECK = CAMPAIGN.field(lambda it: it.c2020.secret_check)


class Draft(QObject):
    """What the GM changes is kept in the campaign. Until then it shows a check that is proposed."""

    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.spent = False
        """It has been rolled, and not touched since."""
        self.propose(Setup())

    @property
    def setup(self) -> Setup:
        return self.situation.setup

    def propose(self, setup: Setup, waiting: Setup | None = None, *, spent: bool = False) -> None:
        """Show it against the campaign as it is, and change nothing there."""
        self.situation: Situation = Situation(self.desk.document.shown, setup, waiting)
        self.spent = spent
        self.changed.emit()

    def take(self, situation: Situation) -> None:
        """Changes to one character's check are one undo step."""
        check = OpenCheck(setup=situation.setup, waiting=situation.waiting)
        gesture = OPEN_CHECK, check.setup.character
        if self.desk.document.apply("Set up a check", OPEN_CHECK.set(check), gesture):
            self.propose(check.setup, check.waiting)

    def begin(self, setup: Setup) -> None:
        self.take(Situation(self.desk.document.shown, setup))

    def change(self, **changes: Any) -> None:
        setup = replace(self.setup, **changes)
        self.take(Situation(self.desk.document.shown, setup, self.situation.waiting))

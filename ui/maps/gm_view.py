"""What the GM is looking at and pointing to, for the players' screen to follow."""

from PySide6.QtCore import QObject, Signal

from rustbelt_desktop.model.hex_grid import Bounds
from ui.state.desk import Desk


class GmView(QObject):
    moved = Signal()
    pointed = Signal(str, tuple)
    """A map's id, and a point on it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.map_id: str | None = None
        self.bounds: Bounds | None = None
        """The part of that map which is in view. None while it is the whole."""

    def move(self, map_id: str, bounds: Bounds | None) -> None:
        if (map_id, bounds) != (self.map_id, self.bounds):
            self.map_id, self.bounds = map_id, bounds
            self.moved.emit()


def gm_view(desk: Desk) -> GmView:
    """A window has one, which is made on first use."""
    return desk.findChild(GmView) or GmView(desk)

"""Back and Forward, through the places that the window has shown."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from ui.state.document import Spot

MOST_KEPT = 100


class History(QObject):
    changed = Signal()

    def __init__(
        self, parent: QObject, where: Callable[[], Spot | None], show: Callable[[Spot], None]
    ) -> None:
        super().__init__(parent)
        self._where, self._show = where, show
        self.behind: list[Spot] = []
        self.ahead: list[Spot] = []

    def came_from(self, spot: Spot | None) -> None:
        """Call it after the window has turned."""
        if spot and spot != self._where():
            self.behind, self.ahead = [*self.behind, spot][-MOST_KEPT:], []
            self.changed.emit()

    def back(self) -> None:
        self._step(self.behind, self.ahead)

    def forward(self) -> None:
        self._step(self.ahead, self.behind)

    def forget(self) -> None:
        self.behind, self.ahead = [], []
        self.changed.emit()

    def _step(self, towards: list[Spot], away: list[Spot]) -> None:
        """A place that is gone, such as a deleted note, is stepped over."""
        here = self._where()
        while here and towards:
            self._show(towards.pop())
            if self._where() != here:
                away.append(here)
                break
        self.changed.emit()

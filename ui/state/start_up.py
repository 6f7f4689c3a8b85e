"""What can wait until the window is on the screen."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

BREATH_MS = 1
TURN_SECONDS = 0.05


class StartUp(QObject):
    """Put-off jobs run a few to a turn of the event loop, so that typing goes on between them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.over = False
        self._turn_seconds = TURN_SECONDS
        self._jobs: list[tuple[QObject, Callable[[], object]]] = []
        self._turn = QTimer(self, interval=BREATH_MS)
        self._turn.timeout.connect(self._next)

    def window_painted(self) -> None:
        if not self.over and not self._turn.isActive():
            QTimer.singleShot(0, self, self._turn.start)  # counted from when the painting ends

    def afterwards(self, owner: QObject, job: Callable[[], object]) -> None:
        """At once, if the start is over."""
        job() if self.over else self._jobs.append((owner, job))

    def begin_again(self) -> None:
        """Put jobs off until after the next paint, as for a tab that builds several forms."""
        self.over, self._turn_seconds = False, TURN_SECONDS / 5  # there is more to lay out
        self.window_painted()

    def _next(self) -> None:
        if not self._jobs:
            self.over = True
            self._turn.stop()
        until = time.monotonic() + self._turn_seconds  # each turn costs a layout and a repaint
        while self._jobs and time.monotonic() < until:
            owner, job = self._jobs.pop(0)
            if isValid(owner):
                job()

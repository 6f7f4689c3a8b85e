"""Work that is done a piece at a time, so that the window answers between the pieces."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

PAUSE_MS = 20
PUT_OFF_MS = 1000
REST_SECONDS = 0.01
TURN_SECONDS = 0.01
"""A piece that ends sooner than this is followed by the next at once."""


class IdleJobs(QObject):
    _rested_at = 0.0
    """Shared by all of them, or two might take their turns with no pause between."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._work: list[Iterator[object]] = []
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._take_turn)

    @property
    def pending(self) -> bool:
        return bool(self._work)

    def add(self, *jobs: Callable[[], object]) -> None:
        self.add_steps(job() for job in jobs)

    def add_steps(self, steps: Iterator[object]) -> None:
        """Taking the next item from it is one piece of work."""
        self._work.append(steps)
        if not self._pause.isActive():
            self._pause.start(PAUSE_MS)

    def put_off(self) -> None:
        if self._work:
            self._pause.start(PUT_OFF_MS)

    def must_wait(self) -> bool:
        return False

    def finish(self) -> None:
        """Do all that is left, because it is wanted now."""
        while self._work:
            self._do_next()

    def _take_turn(self) -> None:
        began = time.monotonic()
        if began >= IdleJobs._rested_at and not self.must_wait():
            while self._work and time.monotonic() < began + TURN_SECONDS and not self.must_wait():
                self._do_next()
            IdleJobs._rested_at = time.monotonic() + REST_SECONDS
        if self._work:
            self._pause.start(PAUSE_MS)

    def _do_next(self) -> None:
        try:
            next(self._work[0])
        except StopIteration:
            del self._work[0]

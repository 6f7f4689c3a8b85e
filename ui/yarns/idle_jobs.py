"""Work that is done a piece at a time, so that the window answers between the pieces."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

PAUSE_MS = 40


class IdleJobs(QObject):
    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._jobs: list[Callable[[], object]] = []
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._do_next)

    def add(self, *jobs: Callable[[], object]) -> None:
        self._jobs += jobs
        self._pause.start()

    def finish(self) -> None:
        """Do all that are left, because they are wanted now."""
        while self._jobs:
            self._do_next()

    def _do_next(self) -> None:
        if self._jobs:
            self._jobs.pop(0)()
            self._pause.start()

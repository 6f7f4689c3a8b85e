"""Running a job on a thread, and bringing what it says back to the UI thread.

A thread that emits from an object while the UI thread deletes it crashes the app, and a dialog
can close at any moment. So a job's thread emits only from the courier, which lasts until the exit.
"""

import atexit
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

Report = Callable[[int], None]
"""A job calls this now and then with how far it has got. It raises if the job is to stop."""
Job = Callable[[Report], Any]
Ended = Callable[[Any, Exception | None], None]

EXIT_WAIT_SECONDS = 2
"""For jobs to stop before Qt is taken down under them. One stuck on a disk is left behind."""


class CancelledError(Exception):
    pass


def jobs_are_running() -> bool:
    """Work that nobody waits for should stand aside for them: the threads share one GIL."""
    return bool(_courier().runs)


class Run:
    """A job under way. It is made on the UI thread, and calls back there."""

    def __init__(self, job: Job, progressed: Report, ended: Ended) -> None:
        self.abandoned = False
        self._job, self._progressed, self._ended = job, progressed, ended
        self._courier = _courier()
        self.thread = threading.Thread(target=self._work, daemon=True)
        self.thread.start()
        self._courier.runs.add(self)

    def _work(self) -> None:
        try:
            result = self._job(self._report)
        except Exception as error:
            self._courier.send(partial(self._end, None, error))
        else:
            self._courier.send(partial(self._end, result, None))

    def _report(self, count: int) -> None:
        if self.abandoned:
            raise CancelledError
        self._courier.send(partial(self._progress, count))

    def _progress(self, count: int) -> None:
        if not self.abandoned:
            self._progressed(count)

    def _end(self, result: object, error: Exception | None) -> None:
        self.thread.join()  # so that the widgets which a job holds are let go on the UI thread
        self._courier.runs.remove(self)
        self._ended(result, error)


class _Courier(QObject):
    """Carries calls from any thread to the UI thread."""

    _sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.runs: set[Run] = set()
        self._open, self._sending = True, threading.Lock()
        self._sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        atexit.register(self._close)  # runs before PySide's own, which deletes every Qt object

    def send(self, call: Callable[[], None]) -> None:
        with self._sending:
            if self._open:
                self._sent.emit(call)

    def _deliver(self, call: Callable[[], None]) -> None:
        call()

    def _close(self) -> None:
        for run in self.runs:
            run.abandoned = True
        with self._sending:
            self._open = False
        deadline = time.monotonic() + EXIT_WAIT_SECONDS
        for run in self.runs:
            run.thread.join(max(0, deadline - time.monotonic()))


@cache
def _courier() -> _Courier:
    return _Courier()

"""Autosaving unsaved work, off the UI thread."""

import errno
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.storage.autosaves import AutosaveSlot, Origin
from ui.state.desk import Desk
from ui.widgets.work import Worker

DELAY_MS = 2000
"""From the first change, and not put off by more: steady typing is autosaved too."""


RETRY_MS = 15_000


class Autosaver(QObject):
    troubled = Signal(str)
    """Why the work is not being autosaved. Empty once it is again, or has been saved."""

    def __init__(self, desk: Desk, origin: Callable[[], Origin]) -> None:
        super().__init__(desk)
        self.slot = AutosaveSlot()
        self._document, self._origin = desk.document, origin
        self._worker = Worker(self)
        self._worker.failed.connect(self._warn)
        self._worker.done.connect(lambda _: self.troubled.emit(""))
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._write_on_a_thread)
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self._write_on_a_thread)
        self._document.changed.connect(self._schedule)
        self._document.file_changed.connect(self._follow_file)

    def write_now(self) -> bool:
        """For when the app may not have two seconds left."""
        with suppress(OSError, InputError):
            if self._document.modified:
                self.slot.write(self._document.campaign, self._origin(), self.slot.era)
            return True
        return False

    def discard(self) -> None:
        self._delay.stop()
        self.troubled.emit("")
        self.slot.clear()

    def _schedule(self) -> None:
        if not self._delay.isActive():
            self._delay.start()

    def _follow_file(self) -> None:
        self._schedule() if self._document.modified else self.discard()

    def _write_on_a_thread(self) -> None:
        if self._document.modified:
            slot, work = self.slot, (self._document.campaign, self._origin(), self.slot.era)
            self._worker.submit(lambda _: slot.write(*work))

    def _warn(self, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            cause = "the disk is full"
        self.troubled.emit(f"Your work is not being autosaved: {shorten(cause, LABEL_LIMIT)}.")
        self._retry.start()

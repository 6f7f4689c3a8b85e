"""Autosaving unsaved work, off the UI thread."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.autosaves import AutosaveSlot, Origin
from ui.state.desk import Desk
from ui.widgets.work import Worker

DELAY_MS = 2000
"""From the first change, and not put off by more: steady typing is autosaved too."""


class Autosaver(QObject):
    def __init__(self, desk: Desk, origin: Callable[[], Origin]) -> None:
        super().__init__(desk)
        self.slot = AutosaveSlot()
        self._desk, self._document, self._origin = desk, desk.document, origin
        self._worker = Worker(self)
        self._worker.failed.connect(self._warn)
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
        self._desk.notice.emit(f"Your work could not be autosaved ({error}). Save it soon.")

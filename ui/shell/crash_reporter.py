"""An unexpected exception: autosave, write it down, say so, and carry on."""

import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip
from rustbelt_desktop.storage.error_log import log_error
from ui.shell.autosaver import Autosaver
from ui.widgets.dialogs import show_error


class CrashReporter(QObject):
    _happened = Signal(str, str)

    def __init__(self, window: QWidget, autosaver: Autosaver) -> None:
        super().__init__(window)
        self._window, self._autosaver = window, autosaver
        self._telling = False
        self._told: set[str] = set()
        # Queued, since the fault may be in the middle of a repaint.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.handle

    def handle(
        self, _kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, InputError):
            self._happened.emit("That could not be done.", str(error))
            return
        kept = self._autosaver.write_now()
        place = "".join(traceback.format_tb(trace))
        if place in self._told:  # a fault in painting would otherwise never let go
            return
        self._told.add(place)
        log = log_error(error)
        lines = (
            "Your work is safe, and you can carry on."
            if kept
            else "Your work is still open. Save it now.",
            f"The details are in {log}" if log else "The details could not be written down.",
            f"{type(error).__name__}: {clip(str(error), LINE_LIMIT)}",
        )
        self._happened.emit("Something went wrong in the app.", "\n\n".join(lines))

    def _tell(self, headline: str, detail: str) -> None:
        if not self._telling:
            self._telling = True
            show_error(self._window, headline, detail)
            self._telling = False

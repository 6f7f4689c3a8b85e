"""Work that is too slow for the UI thread. An immutable campaign is safe to hand over."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from ui.state.threads import Job, Report, Run

Result = TypeVar("Result")

SHOW_PROGRESS_AFTER_MS = 400


class Worker(QObject):
    """Runs one job at a time on a thread. The latest request wins; older ones are abandoned."""

    done = Signal(object)
    failed = Signal(object)
    progressed = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run: Run | None = None
        self._next: Job | None = None
        self.destroyed.connect(lambda: self.cancel())  # a dying object's own slot is not called

    @property
    def busy(self) -> bool:
        return self._run is not None

    def submit(self, job: Job) -> None:
        if self._run:
            self._run.abandoned, self._next = True, job
        else:
            self._run = Run(job, self.progressed.emit, self._finish)

    def cancel(self) -> None:
        self._next = None
        if self._run:
            self._run.abandoned = True

    def _finish(self, result: object, error: Exception | None) -> None:
        wanted, following = self._run and not self._run.abandoned, self._next
        self._run = self._next = None
        if following:
            self.submit(following)
        elif wanted and error:
            self.failed.emit(error)
        elif wanted:
            self.done.emit(result)


class _Unstoppable(QProgressDialog):
    """A progress dialog that cannot be dismissed."""

    def event(self, event: QEvent) -> bool:
        """Escape or closing would let the user edit under a job that is still running."""
        if event.type() in (QEvent.Type.Close, QEvent.Type.KeyPress):
            event.ignore()
            return True
        return super().event(event)


def wait_for(
    parent: QWidget,
    doing: str,
    job: Callable[[Report], Result],
    unit: str = "",
    cancellable: bool = True,
) -> Result | None:
    """Run a job while the window stays alive but takes no input. None if the user cancels.

    The job's exception is raised here. `unit` is what its reports count, such as "page".
    """
    dialog = (QProgressDialog if cancellable else _Unstoppable)(f"{doing}…", "Cancel", 0, 0, parent)
    dialog.setWindowTitle(doing)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.reset()  # or it shows itself after four seconds, whatever has happened
    worker, loop = Worker(dialog), QEventLoop(dialog)
    outcome: dict[str, Any] = {}

    def end(**how: Any) -> None:
        outcome.update(how)
        loop.quit()

    worker.done.connect(lambda result: end(result=result))
    worker.failed.connect(lambda error: end(error=error))
    worker.progressed.connect(lambda count: dialog.setLabelText(f"{doing}: {unit} {count}"))
    if cancellable:
        dialog.canceled.connect(lambda: end(cancelled=True))
    else:
        dialog.setCancelButton(None)
    QTimer.singleShot(
        SHOW_PROGRESS_AFTER_MS, dialog, lambda: None if dialog.isVisible() else loop.quit()
    )
    worker.submit(job)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if not outcome:
        dialog.show()
        loop.exec()
    worker.cancel()
    dialog.hide()
    dialog.deleteLater()
    if "error" in outcome:
        raise outcome["error"]
    return outcome.get("result")

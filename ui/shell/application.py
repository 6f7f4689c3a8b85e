"""Starting Qt and the window."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget

from rustbelt_desktop import APP_NAME, __version__
from ui.shell.crash_reporter import CrashReporter
from ui.shell.main_window import MainWindow
from ui.theme import QT_ARGUMENTS
from ui.widgets.dialogs import show_error

WARM_UP_AFTER_MS = 1000


class Application(QApplication):
    file_opened = Signal(object)
    """macOS hands over a file from Finder as an event, and not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            # Cocoa sends the process's own arguments this way too, the script's name among them.
            if Path(event.file()).absolute() not in (Path(it).absolute() for it in sys.orig_argv):
                self.file_opened.emit([Path(event.file())])
            return True
        return super().event(event)


def start_qt(no_display: str) -> Application:
    """Qt aborts when it cannot reach a display. Say why instead, and exit as for bad input."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"rustbelt: {no_display}\nQt said: {said[0]}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(listen)
    application = Application(QT_ARGUMENTS)
    qInstallMessageHandler(None)
    application.setApplicationName(APP_NAME)
    application.setDesktopFileName("rustbelt")
    application.setApplicationVersion(__version__)
    # While a thread makes a preview, each call back from Qt waits this long for the GIL.
    sys.setswitchinterval(0.0001)
    return application


def _let_ctrl_c_quit() -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _warm_up(window: MainWindow) -> None:
    from ui.shell.warm_up import WarmUp

    WarmUp(window.workspace, window.tray)


def run_window(path: Path | None, no_display: str) -> None:
    application = start_qt(no_display)
    window = MainWindow()
    window.desk.start_up.afterwards(window, _let_ctrl_c_quit)
    CrashReporter(window, window.files.autosaver).install()
    application.file_opened.connect(window.take_files)
    window.start(path)
    QTimer.singleShot(WARM_UP_AFTER_MS, window, lambda: _warm_up(window))
    gc.freeze()
    gc.enable()
    application.exec()


def show_start_error(text: str) -> None:
    """For a program that was started with no console to say it in."""
    start_qt("")
    show_error(QWidget(), f"{APP_NAME} could not start.", text)

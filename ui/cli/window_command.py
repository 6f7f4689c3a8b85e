"""rustbelt [FILE]"""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rustbelt_desktop.model.errors import InputError
from ui.qt_loading import load_qt

NO_DISPLAY = (
    "there is no display to open the window on.\n"
    "To make a PDF without one: rustbelt export FILE -o OUT.pdf"
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="the campaign to open")


def run(arguments: Namespace) -> None:
    if arguments.file and not os.path.lexists(arguments.file):
        raise InputError(f"{arguments.file}: no such file or command (see rustbelt --help)")
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, screens)):
        raise InputError(NO_DISPLAY)
    gc.disable()  # starting makes many objects and no garbage; run_window turns it on again
    try:
        load_qt()
        from ui.shell.application import run_window
    except ImportError as error:
        raise InputError(f"Qt cannot be loaded ({error}), so {NO_DISPLAY}") from error
    run_window(arguments.file, NO_DISPLAY)

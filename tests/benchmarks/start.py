"""Starting, against a bare PySide6 window."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rustbelt_desktop.storage.campaign_file import write_campaign
from tests.benchmarks.harness import Figure, ratio, usual_campaign

# Says "ready" when the first window has been painted and the event loop has nothing left to do,
# and then how much memory it has used a little later.
WATCHER = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

def report():
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
    os._exit(0)

def ready():
    print("ready", flush=True)
    QTimer.singleShot(int(os.environ["LINGER"]), report)

class Watcher(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, ready)
        return False

def watched(*_, run=QApplication.exec):
    window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
    window.installEventFilter(Watcher(window))
    run()

QApplication.exec = watched
"""
# As the app loads Qt. Both sides of a ratio get it.
LOADING = """
import gc
from ui.qt_loading import load_qt

gc.disable()
load_qt()
"""
BARE = (
    LOADING
    + WATCHER
    + """
from PySide6.QtWidgets import QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
window.show()
application.exec()
"""
)
APP = (
    LOADING
    + WATCHER
    + """
from ui.cli.main import main
main()
"""
)
FINISHED = APP.replace(
    "QTimer.singleShot(0, ready)", "window.desk.start_up.afterwards(window, ready)"
)
ROUNDS = 21


def launch(program, words=(), linger=0):
    """Seconds until it is ready, and its peak memory in MB."""
    began = time.perf_counter()
    command, environment = [sys.executable, "-c", program, *words], {"LINGER": str(linger)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | environment) as process:
        assert process.stdout.readline().strip() == b"ready"
        return time.perf_counter() - began, int(process.stdout.readline()) / 1024


def against_bare(name, program, words, **bound):
    """The best of each, since a start is too long for its median to escape the machine's noise."""
    rounds = [(launch(program, words)[0], launch(BARE)[0]) for _ in range(ROUNDS + 1)][1:]
    return ratio(name, *map(min, zip(*rounds, strict=True)), **bound)


def measure():
    yield against_bare("First paint of the welcome / bare window", APP, [], most=2.3)
    with tempfile.TemporaryDirectory() as folder:
        write_campaign(path := Path(folder, "usual.rustbelt"), usual_campaign())
        yield against_bare("First paint of the usual campaign / bare window", APP, [path], most=2.3)
        yield against_bare("Everything on screen built / bare window", FINISHED, [path], most=3)
        app, bare = (launch(each, [path], linger=3000)[1] for each in (APP, BARE))
        yield Figure(
            "Memory, with the first page built / bare window",
            app / bare,
            most=3,
            detail=f"{app:.0f} MB / {bare:.0f} MB",
        )

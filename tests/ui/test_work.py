"""A job's thread outlives whatever asked for it. A fault here is a crash, so most run apart."""

import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from ui.state.threads import CancelledError
from ui.widgets.work import Worker

START = """
import sys, threading
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage, QPainter
from shiboken6 import delete
from ui.shell.application import start_qt
from ui.widgets.work import Worker

application = start_qt("")
under_way = threading.Semaphore(0)
"""

DELETING_UNDER_A_JOB = """
def report_for_ever(report):
    under_way.release()
    while True:
        report(1)

for _ in range(150):
    owner = QObject()
    worker = Worker(owner)
    worker.progressed.connect(lambda count: None)
    worker.submit(report_for_ever)
    under_way.acquire()
    delete(owner)
    application.processEvents()
"""

QUITTING_UNDER_A_JOB = """
def draw_for_ever(report):
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    under_way.release()
    try:
        with QPainter(image) as painter:
            while True:
                report(1)
                painter.drawText(10, 20, "Road Closed")
    finally:
        print("stopped")

worker = Worker(application)
worker.submit(draw_for_ever)
under_way.acquire()
QTimer.singleShot(0, application.quit)
application.exec()
"""


def run_apart(script):
    ran = subprocess.run(
        [sys.executable, "-c", START + script],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert ran.returncode == 0 and "Traceback" not in ran.stderr, ran.stderr
    return ran.stdout


def test_deleting_a_worker_while_its_job_reports_does_not_crash():
    assert run_apart(DELETING_UNDER_A_JOB + "print('alive')") == "alive\n"


def test_quitting_stops_a_job_before_qt_is_taken_down():
    assert run_apart(QUITTING_UNDER_A_JOB) == "stopped\n"


@pytest.mark.parametrize("abandon", [Worker.cancel, delete])
def test_an_abandoned_job_stops_at_its_next_report_and_is_not_heard_of(qtbot, abandon):
    owner, go_on, heard, stopped = QObject(), threading.Event(), [], []

    def job(report):
        go_on.wait(30)
        try:
            report(1)
        except CancelledError:
            stopped.append(True)
        return "too late"

    worker = Worker(owner)
    for signal in (worker.done, worker.failed, worker.progressed):
        signal.connect(heard.append)
    worker.submit(job)
    abandon(worker)
    go_on.set()
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    assert stopped and not heard


def test_the_latest_request_wins_and_those_between_never_start(qtbot):
    owner, go_on, started, results = QObject(), threading.Event(), [], []
    worker = Worker(owner)
    worker.done.connect(results.append)
    for name in ("first", "second", "third"):
        worker.submit(lambda _, name=name: (started.append(name), go_on.wait(30)) and name)
    go_on.set()
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    assert (started, results) == (["first", "third"], ["third"])

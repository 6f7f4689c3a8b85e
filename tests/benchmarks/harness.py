"""What the benchmarks share."""

import gc
import statistics
import time
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.rustbelt.ideas import random_character
from rustbelt_desktop.log.lines import appended
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.sample import sample_campaign


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    most: float | None = None
    least: float | None = None
    unit: str = "x"
    detail: str = ""

    @property
    def holds(self):
        return (self.most is None or self.value <= self.most) and (
            self.least is None or self.value >= self.least
        )


def ratio(name, seconds, baseline, **bound):
    return Figure(
        name,
        seconds / baseline,
        detail=f"{seconds * 1000:.2f} ms / {baseline * 1000:.2f} ms",
        **bound,
    )


def medians(*jobs, rounds=15):
    """Each job's median seconds. They take turns, so that the machine's moods fall on all alike."""
    times = [[] for _ in jobs]
    for job in jobs:
        job()
    gc.collect()
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            began = time.perf_counter()
            job()
            taken.append(time.perf_counter() - began)
    return [statistics.median(taken) for taken in times]


def cast_of(count):
    rng = Random(count)
    return Campaign(characters=tuple(random_character(rng) for _ in range(count)))


def log_of(count):
    log = ()
    for number in range(count):
        entry = LogEntry(
            text=f"Odalie Crane rolls Slick: Performance {number % 20}",
            working="Slick 7 + 6 (best of 2, 6, 3) = 13",
            about=("odalie",),
        )
        log = appended(log, entry)
    return log


def usual_campaign(times=1):
    """60 characters, 60 spells, the sample's maps and Yarn, and 2,000 log entries."""
    sample = sample_campaign()
    return replace(
        sample,
        characters=sample.characters + cast_of(60 * times - len(sample.characters)).characters,
        spells=tuple(map(with_new_ids, islice(cycle(sample.spells), 60 * times))),
        maps=sample.maps + tuple(map(with_new_ids, sample.maps * (times - 1))),
        yarns=tuple(map(with_new_ids, sample.yarns * times)),
        log=log_of(2000 * times),
    )


@contextmanager
def window_on(campaign, page="cast"):
    """The User at a real window. `QApplication.processEvents()` then includes the repainting."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    from tests.support.user import STUCK_MS, User, pause
    from ui.shell.application import start_qt
    from ui.shell.main_window import MainWindow

    if not QApplication.instance():
        start_qt("no display")
    window = MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setGeometry(0, 0, 1366, 768)
    window.document.load(campaign, None)
    window.show_page(page)
    window.show()
    gc.freeze()  # as `run_window` does
    window.activateWindow()
    pause(800)
    deadline = time.monotonic() + STUCK_MS / 1000
    while not window.desk.start_up.over and time.monotonic() < deadline:
        pause(50)
    assert window.desk.start_up.over
    try:
        yield User(window)
    finally:
        window.document.stack.setClean()
        window.close()
        window.deleteLater()
        pause(50)


def stack(upper, lower):
    """Neither window covers the other, so both repaint."""
    for user in (upper, lower):
        user.window.resize(1366, 380)
    lower.window.move(0, 384)

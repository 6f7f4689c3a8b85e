"""A Rustbelt roll on the Table page, under a long log and an empty one."""

from functools import partial

from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.log import PAGE_LENGTH, LogEntry, LogPage
from rustbelt_desktop.edits import LOG
from rustbelt_desktop.sample import sample_campaign
from tests.benchmarks.harness import medians, ratio, window_on


def log_of(entries):
    return tuple(
        LogPage(entries=tuple(LogEntry(text="A roll") for _ in range(PAGE_LENGTH)))
        for _ in range(entries // PAGE_LENGTH)
    )


def measure():
    """In one window for both, because the window that has the focus does more work."""
    with window_on(sample_campaign(), "table") as user:
        user.window.desk.settings.change(animation=False)
        user.type("Challenge to meet", 30)
        buttons = []
        for name in ("Roll Performance", "Give", "Next roll"):
            buttons.append(user.find(name))
            user.click(name)

        def play(log):
            user.window.document.apply("Swap the log", LOG.set(log))
            for each in buttons:
                each.click()
                QApplication.processEvents()

        times = medians(partial(play, log_of(20_000)), partial(play, ()), rounds=60)
        yield ratio("Rustbelt roll, log of 20,000 / empty", *times, most=1.5)

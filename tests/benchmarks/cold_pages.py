"""Turning to each page straight after the start, before the warm-up has reached it."""

from functools import partial

from tests.benchmarks.harness import Figure, window_on
from tests.benchmarks.stalls import large_campaign, stall


def measure():
    with window_on(large_campaign()) as user:
        longest, title = max(
            (stall(partial(user.window.show_page, spec.key)), spec.title)
            for spec in user.window.workspace.pages
        )
        yield Figure("Slowest page that is not yet imported", longest, unit="ms", detail=title)

"""The Psyche, Time and Paper tabs with a cast of 600 against a cast of 60."""

from itertools import cycle

from PySide6.QtWidgets import QApplication

from rustbelt_desktop.edits import CHARACTERS
from tests.benchmarks.harness import cast_of, medians, ratio, stack, window_on

TABS = {"dynamics": "Psyche", "time": "Time", "paper": "Paper"}


def changing_sweat(user):
    sweat = CHARACTERS.item(user.campaign.characters[0].id).field(lambda it: it.tracks.sweat)
    amounts = cycle((1, 2))

    def edit():
        user.window.document.apply("Change Sweat", sweat.set(next(amounts)))
        QApplication.processEvents()

    return edit


def measure():
    with window_on(cast_of(600), "table") as large, window_on(cast_of(60), "table") as small:
        stack(large, small)
        for key, title in TABS.items():
            for user in (large, small):
                user.page.show_entry(key)
            times = medians(changing_sweat(large), changing_sweat(small), rounds=40)
            yield ratio(f"A change on the {title} tab, cast of 600 / 60", *times)

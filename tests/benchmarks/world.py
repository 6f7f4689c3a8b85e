"""A world of 2,000 notes and 20,000 links against one of 200."""

import time
from itertools import count
from random import Random
from statistics import median

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.world.kinds import NOTES
from tests.benchmarks.harness import Figure, medians, ratio, stack, window_on
from ui.shell.finder.results import Finder

LINKS_IN_A_NOTE = 10


def world_of(size):
    """Nine links in ten are bound. The tenth goes by name, and half of those lead to nothing."""
    rng = Random(size)

    def text():
        bound = (f"[[#n{rng.randrange(size)}]]" for _ in range(LINKS_IN_A_NOTE - 1))
        links = (*bound, f"[[Note {rng.randrange(2 * size)}]]")
        return " ".join(
            f"The **river** carries word of {link} down to the sheds." for link in links
        )

    notes = (
        Note(id=f"n{at}", name=f"Note {at}", tags=("river",), text=text()) for at in range(size)
    )
    return Campaign(notes=tuple(notes))


def typing_in(user):
    """A key into the last note's text and out again, with the repainting."""
    user.page.show_entry(user.campaign.notes[-1].id)
    area = user.find("Text")
    area.setFocus()
    user.press("Ctrl+End")

    def edit():
        for key in ("x", None):
            user.write(key) if key else area.textCursor().deletePreviousChar()
            QApplication.processEvents()

    return edit


def milliseconds(name, job):
    return Figure(name, medians(job)[0] * 1000, most=100, unit="ms")


def measure():
    large = world_of(2000)
    with window_on(large, "world") as first, window_on(world_of(200), "world") as second:
        stack(first, second)
        times = medians(typing_in(first), typing_in(second), rounds=200)
        yield ratio("Typing among 2,000 notes / 200", *times, most=1.5)

    with window_on(large, "world") as user:
        document, turns = user.window.document, count()

        def open_another():
            user.page.show_entry(f"n{next(turns)}")
            QApplication.processEvents()

        def rename():
            """Each time from the world as it was made, whose links by name are still to bind."""
            document.campaign = replace(large)
            document.apply("Rename", NOTES.item("n0").field(lambda it: it.name).set("Renamed"))
            QApplication.processEvents()

        def find():
            assert Finder(user.window, user.window.workspace, ()).find("river note 19")

        yield milliseconds("Opening a note, with its mentions", open_another)
        yield milliseconds("Ctrl+K, opened and searched", find)
        yield milliseconds("A rename", rename)

        def first_find():
            """Nothing is remembered of a campaign that has just been opened."""
            document.load(world_of(2000), None)
            began = time.perf_counter()
            find()
            return (time.perf_counter() - began) * 1000

        first_time = median(first_find() for _ in range(5))
        yield Figure("Ctrl+K, the first time", first_time, most=100, unit="ms")

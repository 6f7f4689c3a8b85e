"""The Yarns page at ten times the usual size, with one Yarn of 200 people and 200 scenes."""

import gc
import time
import tracemalloc
from itertools import cycle, islice

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.yarn import LARGEST_CAST, MOST_SCENES
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.yarns.cast import new_member
from tests.benchmarks.harness import Figure, medians, usual_campaign, window_on
from tests.support.user import pause

LONGEST_STALL_MS = 150
SWITCHES = 100


def crowded_campaign():
    campaign = usual_campaign(10)
    yarn = campaign.yarns[0]
    crowded = replace(
        with_new_ids(yarn),
        id="crowded",
        cast=tuple(map(new_member, campaign.characters[:LARGEST_CAST])),
        secret_scenes=tuple(map(with_new_ids, islice(cycle(yarn.secret_scenes), MOST_SCENES))),
        secret_props=(),
    )
    return replace(campaign, yarns=(yarn, *campaign.yarns[1:], crowded))


def stall(gesture):
    began = time.perf_counter()
    gesture()
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def measure():
    campaign = crowded_campaign()
    with window_on(campaign) as user:
        first = stall(lambda: user.window.show_page("yarns"))
        yield Figure("First showing of Yarns", first, most=LONGEST_STALL_MS, unit="ms")

        def opening(yarn_id):
            return lambda: stall(lambda: user.page.list.select(yarn_id))

        small, large = opening(campaign.yarns[0].id), opening("crowded")
        for tab in ("story", "scenes", "pressure"):
            small()
            pause(300)
            shown = stall(lambda tab=tab: user.page.turn_to(tab))
            yield Figure(f"First showing of the {tab}", shown, most=LONGEST_STALL_MS, unit="ms")
            _, back = medians(small, large, rounds=5)
            name = f"Return to a Yarn of 200 people and scenes, on its {tab}"
            yield Figure(name, back * 1000, most=LONGEST_STALL_MS, unit="ms")
        user.page.turn_to("scenes")
        yield from _growth(user, small, large)
        for tab in ("web", "clues", "sessions", "tapestry"):
            shown = stall(lambda tab=tab: user.page.turn_to(tab))
            yield Figure(f"First showing of the {tab}", shown, most=LONGEST_STALL_MS, unit="ms")


def _growth(user, *switches):
    def held_after(count):
        for switch in islice(cycle(switches), count):
            switch()
            pause(1)
        gc.collect()
        return tracemalloc.get_traced_memory()[0], len(user.page.findChildren(QObject))

    tracemalloc.start()
    before, after = held_after(10), held_after(SWITCHES)
    tracemalloc.stop()
    kept = (after[0] - before[0]) / SWITCHES / 1000
    yield Figure("Python memory kept by a switch of Yarn", kept, most=1, unit="KB")
    yield Figure("Qt objects kept by 100 switches", after[1] - before[1], most=0, unit="")

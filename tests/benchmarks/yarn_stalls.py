"""The Yarns page at ten times the usual size, with one Yarn of 200 people and 200 scenes."""

import gc
import tracemalloc
from functools import partial
from itertools import cycle, islice, pairwise
from statistics import median

from msgspec.structs import replace
from PySide6.QtCore import QObject

from rustbelt_desktop.campaign.yarn import LARGEST_CAST, MOST_SCENES
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.yarns.cast import new_member
from tests.benchmarks.harness import Figure, usual_campaign, window_on
from tests.benchmarks.stalls import MOST_MS, stall
from tests.support.user import pause

SWITCHES = 50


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


def measure():
    campaign = crowded_campaign()
    with window_on(campaign) as user:
        page_shown = stall(lambda: user.window.show_page("yarns"))
        yield Figure("First showing of Yarns", page_shown, most=MOST_MS, unit="ms")
        small, large = (
            partial(user.page.show_entry, key) for key in (campaign.yarns[0].id, "crowded")
        )
        for tab in ("scenes", "pressure", "web", "clues", "sessions", "tapestry"):
            shown = stall(partial(user.page.turn_to, tab))
            yield Figure(f"First showing of the {tab}", shown, most=MOST_MS, unit="ms")
        for tab in ("story", "pressure", "scenes"):
            user.page.turn_to(tab)
            back = median([stall(switch) for switch in (small, large) * 3][1::2])
            name = f"Return to 200 people and scenes, on the {tab}"
            yield Figure(name, back, most=MOST_MS, unit="ms")
        yield from _growth(user, small, large)


def _growth(user, *switches):
    def held_after(count):
        for switch in islice(cycle(switches), count):
            switch()
            pause(1)
        gc.collect()
        return tracemalloc.get_traced_memory()[0], len(user.page.findChildren(QObject))

    tracemalloc.start()
    batches = [held_after(SWITCHES) for _ in range(3)]
    tracemalloc.stop()
    # The lesser, since Python now and then doubles a table of its own.
    kept = min(later[0] - earlier[0] for earlier, later in pairwise(batches)) / SWITCHES / 1000
    yield Figure("Python memory kept by a switch of Yarn", kept, most=1, unit="KB")
    yield Figure("Qt objects kept by 100 switches", batches[2][1] - batches[0][1], most=0, unit="")

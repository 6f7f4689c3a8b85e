"""The longest that any page's main gestures hold the window, and what switching leaves behind."""

import gc
import time
from functools import partial
from itertools import cycle, islice, pairwise
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QTabBar

from rustbelt_desktop.campaign.yarn import CastMember
from rustbelt_desktop.model.links import with_new_ids
from tests.benchmarks.harness import Figure, usual_campaign, window_on
from tests.support.user import pause
from ui.interface.list_page import ListPage
from ui.shell.warm_up import WarmUp
from ui.widgets.idle_jobs import IdleJobs

MOST_MS = 150
SETTLE_MS = 300


def large_campaign():
    """Ten times the usual size, with one Yarn of 200 people and 200 scenes."""
    campaign = usual_campaign(10)
    first = campaign.yarns[0]
    crowded = replace(
        first,
        cast=tuple(CastMember(character=it.id) for it in campaign.characters[:200]),
        secret_scenes=tuple(map(with_new_ids, islice(cycle(first.secret_scenes), 200))),
    )
    notes = tuple(map(with_new_ids, islice(cycle(campaign.notes), 2000)))
    return replace(campaign, yarns=(crowded, *campaign.yarns[1:]), notes=campaign.notes + notes)


def stall(gesture, busy=lambda: False):
    """The longest gap between two turns of the event loop, until what it set off has settled."""
    turns = [time.perf_counter()]
    pulse = QTimer(interval=1, timeout=lambda: turns.append(time.perf_counter()))
    pulse.start()
    QTimer.singleShot(0, gesture)
    pause(SETTLE_MS)
    while busy():
        pause(SETTLE_MS)
    pause(SETTLE_MS)
    pulse.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise(turns))


def gestures(user):
    """Each is made before the next is worked out."""
    window = user.window
    for spec in window.workspace.pages:
        yield f"{spec.title}: first showing", lambda spec=spec: window.show_page(spec.key)
        page = user.page
        for bar in (it for it in page.findChildren(QTabBar) if it.isVisible()):
            for index in (*filter(bar.isTabVisible, range(1, bar.count())), 0):
                name = f"{spec.title}: the {bar.tabText(index)} tab"
                yield name, lambda bar=bar, index=index: bar.setCurrentIndex(index)
        if isinstance(page, ListPage) and len(page.entries.value) > 1:
            for entry, words in zip(page.entries.value[1::-1], ("another", "back"), strict=True):
                yield f"{spec.title}: {words}", lambda it=entry, page=page: page.show_entry(it.id)
            yield f"{spec.title}: deleting", page.delete
            yield f"{spec.title}: undoing that", window.document.stack.undo
        yield f"{spec.title}: Hide Secrets", window.menus.secrets.trigger
        yield f"{spec.title}: showing them again", window.menus.secrets.trigger


def resident_megabytes():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def switch(user, times):
    for turn, spec in enumerate(islice(cycle(user.window.workspace.pages), times)):
        user.window.show_page(spec.key)
        if isinstance(user.page, ListPage) and (entries := user.page.entries.value):
            user.page.show_entry(entries[turn % len(entries)].id)
        pause(1)


def measure():
    with window_on(large_campaign(), "rules") as user:
        WarmUp(user.window.workspace, user.window.tray)
        jobs = partial(user.window.findChildren, IdleJobs)
        warming = stall(lambda: None, lambda: any(it.pending for it in jobs()))
        idle = warming, "warming up, with nothing touched"
        made = [(stall(gesture), name) for name, gesture in gestures(user)]
        stalls = sorted([idle, *made], reverse=True)
        for milliseconds, name in (it for it in stalls[1:] if it[0] > MOST_MS):
            yield Figure(f"  {name}", milliseconds, most=MOST_MS, unit="ms")
        name = f"Longest stall in {len(made)} gestures, at ten times the usual size"
        yield Figure(name, stalls[0][0], most=MOST_MS, unit="ms", detail=stalls[0][1])
        if Path("/proc/self/statm").exists():
            switch(user, 100)
            early = resident_megabytes()
            switch(user, 900)
            late = resident_megabytes()
            detail = f"{late:.0f} MB / {early:.0f} MB"
            yield Figure(
                "Memory after 1,000 switches / after 100", late / early, 1.1, detail=detail
            )

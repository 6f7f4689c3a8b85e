"""A drop in the spell builder, from letting go to the last pixel, with 600 spells."""

import statistics
import time
from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.catalogue import catalogue, fresh
from tests.benchmarks.harness import Figure, cast_of, ratio, window_on
from tests.support.dragging import Pointer, middle_of, row_of
from tests.support.user import pause

FRAME_MS = 16.6
ROUNDS = 60


def grimoire_of(count):
    rng, shelf = Random(1), catalogue()["flavoured"]
    spells = (
        Spell(name=f"Hex {number}", power=90, components=tuple(map(fresh, rng.sample(shelf, 10))))
        for number in range(count)
    )
    return replace(cast_of(60), spells=tuple(spells)[::-1])  # the last is always the same


def timed(act):
    """By the clock, and of this thread's own time, which a busy machine disturbs less."""
    began, worked = time.perf_counter(), time.thread_time()
    act()
    QApplication.processEvents()  # the layout that the first round asks for, and its repainting
    return time.perf_counter() - began, time.thread_time() - worked


def drags(count):
    """The median seconds of a move in mid-drag, and of a drop.

    The last spell is open, and the drop is into the first tray, so that all the others move.
    """
    with window_on(grimoire_of(count), "spells") as user:
        page, pointer = user.page, Pointer(user.window)
        page.show_entry(user.campaign.spells[-1].id)
        moves, drops = [], []
        for _ in range(ROUNDS):
            pointer.carry(row_of(page.components, "From midnight to one"), middle_of(page.editor))
            target = middle_of(page.editor.sum)
            moves.append(timed(lambda at=target: pointer.move(at)))
            drops.append(timed(pointer.release))
            assert len(page.current.components) == 11
            user.window.document.stack.undo()
            pause(20)
        return [
            [statistics.median(it) for it in zip(*each, strict=True)] for each in (moves, drops)
        ]


def measure():
    (move, drop), (_, small_drop) = drags(600), drags(60)
    for name, (clock, work) in (("Drop recosted and repainted", drop), ("Move in mid-drag", move)):
        detail = f"{work * 1000:.2f} ms of it on the processor"
        yield Figure(f"{name}, 600 spells", clock * 1000, FRAME_MS, unit="ms", detail=detail)
    yield ratio("Drop with 600 spells / 60", drop[1], small_drop[1], most=1.5)

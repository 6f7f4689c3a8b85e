"""The largest plan, picture and hex map, and a PNG against Tiled's own rasterizer."""

import gc
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import count, cycle, pairwise, product
from pathlib import Path

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.site_plan import Area, Room, barrier_between
from rustbelt_desktop.maps.editing import blank_plan
from rustbelt_desktop.maps.generate.recipe import Recipe
from rustbelt_desktop.maps.generate.region import generate
from rustbelt_desktop.maps.picture_maps import picture_map
from rustbelt_desktop.maps.plans.rooms import with_areas
from rustbelt_desktop.maps.plans.stamps import fixture_of
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import write_campaign
from tests.benchmarks.harness import Figure, medians, ratio, usual_campaign, window_on
from tests.benchmarks.map import LEFT, drag_to, settle

FRAME_MS = 1000 / 60


def largest_plan():
    """900 rooms, each with two doors and two stamps."""
    places, barriers, fixtures = [], [], []
    for number, (x, y) in enumerate(product(range(0, 300, 10), repeat=2), 1):
        area = Area(column=x, row=y, width=10, height=10)
        places.append(with_areas(Place(name=f"Store {number}"), Room(number=number), (area,)))
        barriers.append(barrier_between((x + 4, y), (x + 5, y), "door"))
        barriers.append(barrier_between((x, y + 4), (x, y + 5), "locked"))
        fixtures += fixture_of("boiler", (x + 1, y + 1)), fixture_of("conveyor", (x + 4, y + 8))
    return replace(
        blank_plan("Works", 300, 300),
        places=tuple(places),
        barriers=tuple(barriers),
        fixtures=tuple(fixtures),
    )


def large_picture():
    bands = [Image.effect_noise((750, 500), 60).resize((6000, 4000)) for _ in range(3)]
    return picture_map(Image.merge("RGB", bands), "Survey")


def frames(name, hex_map):
    with window_on(Campaign(maps=(hex_map,)), "map") as user:
        canvas, editor = user.page.canvas, user.page.editor
        for view, zoom in (("all in view", 1), ("close up", 8)):
            canvas.zoom(zoom)
            settle(canvas)
            yield Figure(f"Pan {name}, {view}", panning(canvas) * 1000, most=FRAME_MS, unit="ms")
            settle(canvas)
            seconds = brushing(user, canvas, editor)
            yield Figure(f"Brush step on {name}, {view}", seconds * 1000, most=FRAME_MS, unit="ms")


def panning(canvas):
    steps = cycle([12] * 20 + [-12] * 20)

    def pan():
        canvas.pan(QPointF(next(steps), 0))
        canvas.repaint()

    return medians(pan, rounds=79)[0]


def brushing(user, canvas, editor):
    editor.take(tool="brush", layer="rust", size=3)
    left, row, steps = editor.map.columns // 2 - 10, editor.map.rows // 2, count(1)
    before = user.window.document.stack.count()
    QTest.mousePress(canvas, LEFT, pos=canvas.position_of((left, row)))

    def step():
        lap, along = divmod(next(steps), 20)
        if along:
            drag_to(canvas, canvas.position_of((left + along, row)))
        else:
            QTest.mouseRelease(canvas, LEFT)
            editor.take(rust=21 + lap)
            QTest.mousePress(canvas, LEFT, pos=canvas.position_of((left, row)))
        QApplication.processEvents()

    (seconds,) = medians(step, rounds=100)
    QTest.mouseRelease(canvas, LEFT)
    assert user.window.document.stack.count() >= before + 5, "the brush did not paint"
    return seconds


def longest_hold(canvas, start):
    """The longest gap between the ticks of a timer, until the map is drawn."""
    gc.freeze()  # as the app does once its window is up
    ticks, timer = [time.perf_counter()], QTimer(interval=1)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    start()
    settle(canvas)
    timer.stop()
    gc.unfreeze()
    return max(later - earlier for earlier, later in pairwise(ticks)) * 1000


def first_view():
    largest = generate(Recipe(columns=500, rows=500, counties=30, ghost_towns=40))
    with window_on(Campaign(maps=(HexMap(), largest)), "map") as user:
        held = longest_hold(user.page.canvas, lambda: user.page.editor.open(largest.id))
        return Figure("Longest hold in the first view of 500x500", held, most=100, unit="ms")


def reshuffling():
    large, usual = (
        generate(Recipe(columns=190, rows=126, counties=12, ghost_towns=20)),
        usual_campaign(10),
    )
    with window_on(replace(usual, maps=(large, *usual.maps)), "map") as user:
        user.page.editor.open(large.id)
        settle(user.page.canvas)

        def reshuffle():
            with user.answering("Reshuffle"):
                user.click(button)

        button = user.find("Reshuffle the Expanse")
        held = longest_hold(user.page.canvas, reshuffle)
        assert user.campaign.maps[0] != large
        return Figure("Longest hold in Reshuffle, at ten times the size", held, most=150, unit="ms")


def against_tiled():
    with tempfile.TemporaryDirectory() as name:
        folder, offscreen = Path(name), os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        write_campaign(folder / "sample.rustbelt", sample_campaign())

        def run(*command):
            subprocess.run(command, check=True, capture_output=True, env=offscreen)

        def export(out):
            run(
                sys.executable, "-m", "ui", "export", folder / "sample.rustbelt", "-o", folder / out
            )

        export("map.tmj")
        ours, theirs = medians(
            lambda: export("ours.png"),
            lambda: run("tmxrasterizer", folder / "map.tmj", folder / "theirs.png"),
            rounds=5,
        )
        return ratio("The sample's region as PNG / tmxrasterizer", ours, theirs, most=1.5)


def measure():
    yield from frames("a 300x300 plan", largest_plan())
    yield from frames("a 24-megapixel picture", large_picture())
    yield first_view()
    yield reshuffling()
    if shutil.which("tmxrasterizer"):
        yield against_tiled()
    else:
        print("tmxrasterizer is not installed, so the PNG was not compared with it.")

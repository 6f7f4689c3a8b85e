"""A map of 100,000 hexes, against an item for each hex and against a map of 60 by 40."""

import gc
import tracemalloc
from itertools import count, cycle
from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPen, QPolygonF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.generate.recipe import Recipe
from rustbelt_desktop.maps.generate.region import generate
from rustbelt_desktop.maps.legend import terrain_by_code
from rustbelt_desktop.model.hex_grid import corners
from tests.benchmarks.harness import Figure, medians, ratio, window_on
from tests.support.user import pause

LEFT = Qt.MouseButton.LeftButton


def settle(canvas):
    pause(150)
    while not canvas.settled:
        pause(20)


def drag_to(canvas, position):
    """QTest.mouseMove would go round by the display, and come back too late to be timed."""
    event = QMouseEvent(
        QEvent.Type.MouseMove,
        position,
        canvas.mapToGlobal(position),
        Qt.MouseButton.NoButton,
        LEFT,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(canvas, event)


def item_for_each_hex(hex_map, size):
    scene, no_pen = QGraphicsScene(), QPen(Qt.PenStyle.NoPen)
    brushes = {code: QBrush(QColor(each.colour)) for code, each in terrain_by_code().items()}
    for at in hex_map.block.hexes():
        outline = QPolygonF([QPointF(*point) for point in corners(at)])
        scene.addPolygon(outline, no_pen, brushes[hex_map.value("terrain", at)])
    view = QGraphicsView(scene)
    scene.setParent(view)
    view.resize(size)
    view.show()
    view.fitInView(scene.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
    return view


def panning(user, hex_map):
    canvas, steps = user.page.canvas, cycle((3, 3, -3, -3))
    view = item_for_each_hex(hex_map, canvas.size())
    view.move(0, 0)
    user.window.move(canvas.width() - canvas.mapTo(user.window, QPoint()).x(), 0)  # side by side
    settle(canvas)

    def pan_items():
        view.translate(next(steps), 0)
        view.viewport().repaint()

    def pan_tiles():
        canvas.pan(QPointF(next(steps), 0))
        canvas.repaint()

    seconds = medians(pan_items, pan_tiles, rounds=15)
    view.close()
    return seconds


def brushing(user):
    """One move of the mouse to the next hex, with the repainting. Every step changes the map."""
    canvas, editor, steps = user.page.canvas, user.page.editor, count(1)
    editor.take(tool="brush", layer="terrain", size=3)
    left, row = editor.map.columns // 2 - 10, editor.map.rows // 2
    QTest.mousePress(canvas, LEFT, pos=canvas.position_of((left, row)))

    def step():
        lap, along = divmod(next(steps), 20)
        position = canvas.position_of((left + along, row))
        if along:
            drag_to(canvas, position)
        else:
            QTest.mouseRelease(canvas, LEFT)
            editor.take(terrain=1 + lap % 20)
            QTest.mousePress(canvas, LEFT, pos=position)
        QApplication.processEvents()

    return step


def brush_ratio(name, first, second):
    before = [user.window.document.stack.count() for user in (first, second)]
    seconds = medians(brushing(first), brushing(second), rounds=200)
    for user, steps in zip((first, second), before, strict=True):
        QTest.mouseRelease(user.page.canvas, LEFT)
        assert user.window.document.stack.count() >= steps + 10, "the brush did not paint"
    return ratio(name, *seconds, most=1.5)


def history_megabytes(user):
    canvas, editor, rng = user.page.canvas, user.page.editor, Random(1)
    editor.take(tool="brush", layer="terrain", size=3)
    steps = user.window.document.stack.count()
    gc.collect()
    tracemalloc.start()
    for stroke in range(1000):
        editor.take(terrain=1 + stroke % 20)
        column, row = rng.randrange(editor.map.columns - 20), rng.randrange(editor.map.rows - 8)
        QTest.mousePress(canvas, LEFT, pos=canvas.position_of((column, row)))
        for along in (10, 20):
            drag_to(canvas, canvas.position_of((column + along, row + along // 3)))
        QTest.mouseRelease(canvas, LEFT)
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert user.window.document.stack.count() == steps + 1000
    return held / 1e6


def measure():
    large = generate(Recipe(columns=400, rows=250, counties=20, ghost_towns=30))
    with window_on(Campaign(maps=(large,)), "map") as first:
        items, tiles = panning(first, large)
        yield ratio("Pan 100,000 hexes: an item for each / cached tiles", items, tiles, least=15)
        with window_on(Campaign(maps=(generate(Recipe()),)), "map") as second:
            for user, top in ((first, 0), (second, 384)):  # neither covers the other
                user.window.tray.hide()
                user.window.setGeometry(0, top, 1366, 380)
                settle(user.page.canvas)
            yield brush_ratio("Brush step, 100,000 hexes / 60x40, all in view", first, second)
            for canvas in (first.page.canvas, second.page.canvas):
                canvas.zoom(16 / canvas.side)
                settle(canvas)
            yield brush_ratio("Brush step, 100,000 hexes / 60x40, at one zoom", first, second)
        first.window.setGeometry(0, 0, 1366, 768)
        first.page.canvas.fit()
        settle(first.page.canvas)
        yield Figure("Undo history of 1,000 strokes", history_megabytes(first), most=50, unit="MB")

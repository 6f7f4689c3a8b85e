"""What an open players' screen costs the GM's window."""

import statistics
import time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.screen.showing import show_exhibit
from tests.benchmarks.harness import ratio, usual_campaign, window_on
from tests.benchmarks.map import LEFT, brushing, settle
from tests.support.screen import players_window
from tests.support.user import pause

TURNS = 4


def with_and_without(user, prepare, rounds):
    """The mean, so that work which is put off to every so many steps still counts."""
    taken = {True: [], False: []}
    for is_open in (True, False) * TURNS:
        user.window.menus.screen.switch.setChecked(is_open)
        players_window(user).setGeometry(1366, 0, 1920, 1080)
        pause(500)
        step = prepare()
        for _ in range(rounds):
            began = time.perf_counter()
            step()
            taken[is_open].append(time.perf_counter() - began)
    return statistics.mean(taken[True]), statistics.mean(taken[False])


def rolling(user):
    def roll():
        user.click("Roll Performance")
        QApplication.processEvents()
        user.window.document.stack.undo()
        QApplication.processEvents()

    return roll


def measure():
    with window_on(usual_campaign(), "table") as user:
        user.window.desk.settings.change(animation=False)
        seconds = with_and_without(user, lambda: rolling(user), 15)
        yield ratio("A roll and its undo, with the players' screen / without", *seconds, most=1.5)
        user.window.show_page("map")
        shown = Exhibit(aspect="map", entry=user.page.editor.map.id)
        user.window.document.apply("Show", show_exhibit(shown))

        def take_brush():
            QTest.mouseRelease(user.page.canvas, LEFT)
            settle(user.page.canvas)
            return brushing(user)

        seconds = with_and_without(user, take_brush, 100)
        QTest.mouseRelease(user.page.canvas, LEFT)
        yield ratio("A brush step, with that map on the screen / without", *seconds, most=1.5)

"""A window on a new spell, which answers each line of its input with a line of JSON."""

import json
import os
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from tests.benchmarks.harness import window_on
from tests.support.dragging import middle_of, row_of, top_of


def report(user):
    if not sys.stdin.readline():
        os._exit(0)
    page = user.page
    trays = page.editor.working.trays
    points = {
        "palette": row_of(page.components, "1 hour"),
        "taboos": middle_of(trays["taboos"]),
    }
    for chip in trays["time"].chips.values():
        points["chip"] = top_of(chip)
    state = {
        "points": {name: point.toTuple() for name, point in points.items()},
        "captions": [each.caption for each in user.find_all("Being dragged")],
        "lit": [key for key, tray in trays.items() if tray.lit],
        "challenge": page.editor.sum.costing.challenge,
        "steps": user.window.document.stack.count(),
        "held": bool(QApplication.mouseButtons()),
        "active": user.window.isActiveWindow(),
    }
    print(json.dumps(state), flush=True)


with window_on(Campaign(spells=(Spell(name="Will"),)), "spells") as user:
    QTest.qWaitForWindowExposed(user.window, 60_000)
    asked = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    asked.activated.connect(lambda: report(user))
    QApplication.exec()

"""Checks, beside a chart of what each of the hundred faces would give."""

from rustbelt_desktop.games.hundred_lite.checks import every_check
from ui.games.hundred_lite.rolling.check_roller import charted_roller
from ui.games.hundred_lite.sides import Sides
from ui.games.hundred_lite.table.face_chart import FaceChart
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.widgets.labels import quiet
from ui.widgets.layouts import STRETCH, Panel, column, holding


class ChecksTab(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        roller, chart = (
            charted_roller(desk, self.campaign),
            FaceChart(),
        )
        picker = roller.picker

        def show_faces() -> None:
            chart.show_checks(every_check(picker.target.value(), picker.difficulty.chosen))

        key = quiet(
            "Boxed faces succeed; + is a critical and − a fumble. An easy or a hard check also "
            "reads the digits the other way round, and the chart allows for that."
        )
        left = holding(column(Panel("Check", roller), STRETCH))
        right = holding(column(Panel("The hundred faces", chart, key), STRETCH))
        self.setLayout(column(Sides(left, right)))
        self.setFocusProxy(roller)
        picker.changed.connect(show_faces)
        self.campaign.field(lambda it: it.hundred_lite.last_roll).watch(self, chart.ring)
        show_faces()

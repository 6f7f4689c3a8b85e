"""The pressure board, and the hard choices drafted from it."""

from collections.abc import Iterator
from operator import is_

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import HardChoice
from rustbelt_desktop.games.rustbelt.pressure import (
    PressurePoint,
    board_summary,
    hard_choice,
    most_neglected,
    pressure_board,
    set_pressure,
)
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.plot import running_order
from ui.games.rustbelt.yarns.pressure_table import PressureTable
from ui.interface.yarn_tab import YarnTab
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, captioned, column, holding, row
from ui.widgets.picker import Picker
from ui.widgets.text_area import TextArea

LAYOUT_MS = 50
EMPTY = (
    "Nobody in this Yarn has any Psyche yet. Add the cast on the Story tab, "
    "and give them Hungers, Vices, Faiths, Woes and Limits on the Cast page."
)
HOW = (
    "Click a dot to have that scene press on an entry. "
    "Double-click two entries to set them against each other."
)


class PressureTab(YarnTab):
    def __init__(self, desk: Desk, yarn_id: str) -> None:
        super().__init__(desk, yarn_id)
        self._points: dict[str, PressurePoint] = {}
        self._drawn_from: tuple[object, ...] = ()
        self._summary, self._advice, self._key = label("", "bold", wrap=True), quiet(), quiet()
        self.table = PressureTable()
        self.table.toggled.connect(self._press)
        self.table.picked.connect(self._pick)
        self._chance, self._cost = (
            Picker(desk, name, self._offered) for name in ("A chance for", "At the cost of")
        )
        self._next_pick = self._chance
        self._drafting = holding(
            row(
                (captioned("A chance for", self._chance), 1),
                (captioned("At the cost of", self._cost), 1),
                column(STRETCH, button("Draft", self._draft, primary=True), spacing=0),
            )
        )
        self._choices = ItemRows(
            self.yarn.field(lambda it: it.secret_choices), "hard choice", _choice, 8
        )
        choices = Panel(
            "Hard choices",
            self._drafting,
            self._choices,
            actions=(self._choices.add_button(HardChoice),),
        )
        self.lay_out(column(self._summary, self._advice, self.table, self._key, spacing=4), choices)
        for part in (
            self.campaign.field(lambda it: it.characters),
            self.campaign.field(lambda it: it.log),
            self.yarn.field(lambda it: it.cast),
            self.yarn.field(lambda it: it.secret_scenes),
        ):
            part.watch(self, lambda _: self._show())
        self.yarn.field(lambda it: it.id).watch(self, lambda _: self._start_picking())

    def _start_picking(self) -> None:
        self._next_pick = self._chance

    def _offered(self, campaign: Campaign) -> Iterator[Filed]:
        return (Filed(id=key, name=point.title) for key, point in self._points.items())

    def _show(self) -> None:
        campaign, yarn = self.campaign.value, self.yarn.value
        sources = (campaign.characters, campaign.log, yarn.cast, yarn.secret_scenes)
        if self._drawn_from and all(map(is_, sources, self._drawn_from)):
            return  # turning to another Yarn tells two of its watchers
        self._drawn_from = sources
        rows = pressure_board(campaign, yarn)
        order = running_order(self.yarn.value)
        self.table.show_board(rows, [scene for _, scene in order], campaign)
        self._summary.setText(board_summary(rows))
        self._advice.setText(HOW if rows else EMPTY)
        self._key.setText(
            "  ·  ".join(
                f"{number}\N{NO-BREAK SPACE}{shorten(it.title, BUTTON_LIMIT)}"
                for number, it in order
            )
        )
        for widget in (self._summary, self.table, self._key, self._drafting):
            show_if(widget, bool(rows))
        self._points = {row.point.entry.id: row.point for row in rows}
        neglected = most_neglected(rows)
        for at, box in enumerate((self._chance, self._cost)):
            if box.chosen not in self._points and len(neglected) > at:
                box.choose(neglected[at].point.entry.id)

    def _press(self, scene_id: str, entry_id: str, on: bool) -> None:
        self.document.apply(
            "Change pressure", set_pressure(self.yarn.value.id, scene_id, entry_id, on)
        )

    def _pick(self, entry_id: str) -> None:
        """The first pick is the chance. The second is the cost, and drafts the choice."""
        self._next_pick.choose(entry_id)
        if self._next_pick is self._chance:
            self._next_pick = self._cost
            self.desk.notice.emit("Now double-click what it will cost.")
        else:
            self._draft()

    def _draft(self) -> None:
        self._start_picking()
        chance, cost = self._points[self._chance.chosen], self._points[self._cost.chosen]
        self._choices.add(hard_choice(chance, cost, self.desk.rng))
        QTimer.singleShot(LAYOUT_MS, self, self._show_draft)

    def _show_draft(self) -> None:
        """Once the new row has been laid out."""
        self.scrolled.verticalScrollBar().setValue(self.scrolled.verticalScrollBar().maximum())


def _choice(choice: Part[HardChoice], owner: QWidget) -> QLayout:
    return row(
        TextArea(
            choice.field(lambda it: it.text), "Hard choice", "Two roads, with bad news on both", 2
        )
    )

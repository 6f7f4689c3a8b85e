"""The places and the terrains that a table is tied to."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.maps.legend import terrains
from rustbelt_desktop.tables.ties import tie_names
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.fields import CheckField
from ui.widgets.labels import as_caption
from ui.widgets.layouts import STRETCH, Flow, clear, column, row
from ui.widgets.picker import Picker, places


class TiesRow(QWidget):
    def __init__(self, desk: Desk, table: Part[RandomTable]) -> None:
        super().__init__()
        self._desk, self._table = desk, table
        self._place = Picker(desk, "Tie to a place", places, "Tie to a place")
        self._place.setMinimumContentsLength(12)
        self._place.activated.connect(self._tie_place)
        terrain = button("Tie to a terrain")
        terrain.setMenu(menu := QMenu(terrain))
        for key, each in terrains().items():
            action(menu, as_caption(each.name), partial(self._tie_terrain, key))
        self._ties = Flow(spacing=2)
        printed = CheckField(table.field(lambda it: it.in_packet), "In the packet")
        self.setLayout(column(row(self._place, terrain, STRETCH, printed), self._ties, spacing=2))
        table.field(lambda it: it.places).watch(self, lambda _: self._show())
        table.field(lambda it: it.terrains).watch(self, lambda _: self._show())

    def _show(self) -> None:
        clear(self._ties)
        for key, name in tie_names(self._desk.document.shown, self._table.value).items():
            untie = partial(self._untie, key)
            self._ties.addWidget(IconButton("close", f"Untie {name}", untie, text=as_caption(name)))

    def _tie_place(self) -> None:
        if place := self._place.chosen:
            tied = self._table.field(lambda it: it.places)
            tied.set("Tie a table", tuple(dict.fromkeys((*tied.value, place))))
        self._place.choose(None)

    def _tie_terrain(self, key: str) -> None:
        tied = self._table.field(lambda it: it.terrains)
        tied.set("Tie a table", tuple(dict.fromkeys((*tied.value, key))))

    def _untie(self, key: str) -> None:
        self._table.update(
            "Untie a table",
            lambda old: replace(
                old,
                places=tuple(it for it in old.places if it != key),
                terrains=tuple(it for it in old.terrains if it != key),
            ),
        )

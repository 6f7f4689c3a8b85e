"""The Counties to paint with."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from rustbelt_desktop.campaign.hex_map import County
from rustbelt_desktop.maps.art.land import county_colour
from rustbelt_desktop.maps.editing import new_county, without_county
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten
from ui.maps.editor import MapEditor
from ui.maps.panels.swatches import colour_icon
from ui.theme import GRID
from ui.widgets.buttons import IconButton
from ui.widgets.dialogs import reporting
from ui.widgets.entry_list import ID
from ui.widgets.fields import TextField
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, column, row


class CountyPalette(QWidget):
    def __init__(self, editor: MapEditor) -> None:
        super().__init__()
        self._editor = editor
        self._listed: tuple[County, ...] | None = None
        self._name: TextField | None = None
        self._added: str | None = None
        self._list = QListWidget()
        self._list.setAccessibleName("County to paint")
        self._list.setMaximumHeight(18 * GRID)
        self._list.currentItemChanged.connect(
            lambda item: editor.take(county=item and item.data(ID))
        )
        self._advice = quiet("Add a County, then paint its land.")
        self._delete = IconButton("trash", "Delete County", self._remove)
        self._naming = column()
        add = IconButton("plus", "Add County", self._add, text="Add County")
        self.setLayout(
            column(
                self._advice, self._list, self._naming, row(add, STRETCH, self._delete), spacing=4
            )
        )
        editor.map_changed.connect(self._follow)
        editor.hand_changed.connect(self._show_choice)
        self._follow()

    def _counties(self) -> tuple[County, ...]:
        """One that was just added has no land yet, and so is not on the players' map."""
        shown, whole = self._editor.map.counties, self._editor.whole.counties
        if not self._editor.desk.secrets_hidden:
            return whole
        return tuple(each for each in whole if each in shown or each.id == self._added)

    def _follow(self) -> None:
        if self._editor.shown and (counties := self._counties()) != self._listed:
            self._listed = counties
            with QSignalBlocker(self._list):
                self._list.clear()
                for county in counties:
                    icon = colour_icon(county_colour(county.code))
                    QListWidgetItem(icon, shorten(county.title, LABEL_LIMIT), self._list).setData(
                        ID, county.id
                    )
            show_if(self._advice, not counties)
            show_if(self._list, bool(counties))
            self._show_choice()

    def _show_choice(self) -> None:
        counties, hand = self._listed or (), self._editor.hand
        county = find(counties, hand.county) or next(iter(counties), None)
        hand.county = county.id if county else None
        self._delete.setEnabled(county is not None)
        if county:
            with QSignalBlocker(self._list):
                self._list.setCurrentRow(counties.index(county))
            if self._name is None:
                self._part = self._editor.part.field(lambda it: it.counties).item(self, county.id)
                self._name = TextField(self._part.field(lambda it: it.name), "County name")
                self._naming.addWidget(self._name)
            self._part.follow(county.id)
        if self._name:
            show_if(self._name, county is not None)

    def _add(self) -> None:
        with reporting(self, "No County was added."):
            county = new_county(self._editor.whole)
            self._added = county.id
            self._editor.part.field(lambda it: it.counties).add("Add County", county)
            self._editor.take(county=county.id)
            if self._name:
                self._name.setFocus()
                self._name.selectAll()

    def _remove(self) -> None:
        county = find(self._listed or (), self._editor.hand.county)
        if county and self._editor.may_edit("counties"):
            self._editor.change("Delete County", lambda old: without_county(old, county))

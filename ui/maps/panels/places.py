"""The Places tab: the map's places, to find one by name."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from rustbelt_desktop.campaign.hex_map import Place
from rustbelt_desktop.maps.describe import kind_name
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.maps.editor import MapEditor
from ui.maps.panels.swatches import place_icon
from ui.widgets.entry_list import ID, Shelf
from ui.widgets.icons import icon
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import column, row, slim_scroll_bar
from ui.widgets.shelf_button import ShelfChooser

NO_PLACES = "There are no places yet. Take the Place tool (A), and click the map."
NONE_LISTED = "Nothing matches the filter."


class Places(QWidget):
    def __init__(self, editor: MapEditor, find_on_map: Callable[[str], object]) -> None:
        super().__init__()
        self._editor, self._icon = editor, cache(place_icon)
        self._listed: tuple[tuple[Place, ...], str, Shelf] | None = None
        self._filter = SearchInput("Filter the places", "Filter")
        self._filter.textChanged.connect(self._follow)
        self._shelves = ShelfChooser(lambda: editor.map.places, kind_name)
        self._shelves.turned.connect(self._follow)
        editor.desk.document.replaced.connect(lambda: self._shelves.turn_to(Shelf()))
        self._advice = quiet()
        self._list = QListWidget()
        self._list.setAccessibleName("Place list")
        self._list.setSpacing(2)
        self._list.setIconSize(QSize(24, 24))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        slim_scroll_bar(self._list)
        self._list.currentItemChanged.connect(lambda item: item and find_on_map(item.data(ID)))
        self._list.itemActivated.connect(lambda _: editor.naming_wanted.emit())
        top = row((self._filter, 1), self._shelves, spacing=0)
        self.setLayout(column(top, self._shelves.caption, self._advice, (self._list, 1)))
        editor.map_changed.connect(self._follow)
        editor.selection_changed.connect(self._show_selection)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        hex_map, words = self._editor.shown, self._filter.text().strip().casefold()
        shelf = self._shelves.shelf
        if not (hex_map and self.isVisible()) or self._listed == (hex_map.places, words, shelf):
            return
        self._listed = hex_map.places, words, shelf
        shelved = filter(self._shelves.holds, hex_map.places)
        with QSignalBlocker(self._list):
            self._list.clear()
            for place in sorted(shelved, key=lambda each: each.title.casefold()):
                name = shorten(place.title, LABEL_LIMIT)
                number = hex_map.number(place.at) if hex_map.sort == "hexes" else ""
                facts = str(place.room.number) if place.room else number, kind_name(place)
                text = f"{name}\n{' · '.join(filter(None, facts))}"
                text += " · Secret" if place.secret else ""
                tags = (f"#{tag}" for tag in place.tags)
                if words in " ".join((text, *tags)).casefold():
                    sign = icon("map-room") if place.room else self._icon(place.kind, place.secret)
                    item = QListWidgetItem(sign, text, self._list)
                    item.setData(ID, place.id)
        self._advice.setText(NONE_LISTED if hex_map.places else NO_PLACES)
        show_if(self._advice, not self._list.count())
        self._show_selection()

    def _show_selection(self) -> None:
        ids = [self._list.item(row).data(ID) for row in range(self._list.count())]
        selected = self._editor.selected
        with QSignalBlocker(self._list):
            self._list.setCurrentRow(ids.index(selected) if selected in ids else -1)

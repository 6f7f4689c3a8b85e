"""The stamps to choose from."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from rustbelt_desktop.maps.plans.stamps import Stamp
from ui.maps.panels.swatches import stamp_icon
from ui.theme import GRID, font
from ui.widgets.entry_list import ID
from ui.widgets.inputs import SearchInput
from ui.widgets.layouts import column, slim_scroll_bar


class StampPalette(QWidget):
    """Their pictures are drawn when it is first shown."""

    def __init__(
        self, offered: Iterable[tuple[str, Stamp]], chosen: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._offered, self._key = dict(offered), ""
        self._filter = SearchInput("Filter the stamps", "Filter")
        self._filter.textChanged.connect(self._narrow)
        self._list = QListWidget()
        self._list.setAccessibleName("Stamps")
        self._list.setViewMode(QListWidget.ViewMode.IconMode)
        self._list.setMovement(QListWidget.Movement.Static)
        self._list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setIconSize(QSize(40, 40))
        self._list.setGridSize(QSize(9 * GRID, 10 * GRID))
        self._list.setWordWrap(True)
        self._list.setFont(font("small"))
        self._list.setMinimumHeight(46 * GRID)
        slim_scroll_bar(self._list)
        self._list.currentItemChanged.connect(lambda item: item and chosen(item.data(ID)))
        self.setLayout(column(self._filter, (self._list, 1), spacing=4))

    def show_choice(self, key: str) -> None:
        self._key = key
        if self._list.count() and key in self._offered:
            with QSignalBlocker(self._list):
                self._list.setCurrentRow(list(self._offered).index(key))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._list.count():
            for key, stamp in self._offered.items():
                QListWidgetItem(stamp_icon(key), stamp.name, self._list).setData(ID, key)
            self.show_choice(self._key)

    def _narrow(self, text: str) -> None:
        for index, stamp in enumerate(self._offered.values()):
            words = f"{stamp.name} {stamp.group}".casefold()
            self._list.setRowHidden(index, text.strip().casefold() not in words)

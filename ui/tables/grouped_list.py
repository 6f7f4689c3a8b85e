"""A list in groups, such as tables of the GM's own and built-in ones."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import has_words, shorten
from ui.theme import GRID, font
from ui.widgets.labels import as_tip
from ui.widgets.layouts import slim_scroll_bar

GROUP, KEY, TAGS = (Qt.ItemDataRole.UserRole + at for at in range(3))
NOTHING = ("", "")
WIDTHS = (19 * GRID, 30 * GRID)


class GroupedList(QTreeWidget):
    chosen = Signal()

    def __init__(self, name: str, groups: Sequence[str]) -> None:
        super().__init__()
        self.current = NOTHING
        """The group and the key of what is chosen."""
        self.setAccessibleName(name)
        self.setHeaderHidden(True)
        self.setIndentation(GRID + 4)
        self.setUniformRowHeights(True)
        slim_scroll_bar(self)
        self._words = ""
        self._items: dict[str, dict[str, QTreeWidgetItem]] = {group: {} for group in groups}
        self._groups = {title: self._group(title) for title in groups}
        self.currentItemChanged.connect(self._moved)

    def select(self, group: str, key: str) -> bool:
        """False if it is not there."""
        if item := self._items.get(group, {}).get(key):
            self.setCurrentItem(item)
            self.scrollToItem(item)
        return item is not None

    def select_first(self) -> None:
        """Of those that the filter leaves."""
        every = (item for items in self._items.values() for item in items.values())
        if item := next((it for it in every if not it.isHidden()), None):
            self.setCurrentItem(item)

    def fold(self, group: str) -> None:
        self._groups[group].setExpanded(False)

    def narrow(self, words: str) -> None:
        self._words = words
        for title, group in self._groups.items():
            items = self._items[title].values()
            for item in items:
                item.setHidden(not has_words(f"{item.text(0)} {item.data(0, TAGS)}", words))
            group.setHidden(all(item.isHidden() for item in items))
            if words:
                group.setExpanded(True)

    def fill(self, group: str, titles: Mapping[str, str], tags: Mapping[str, str] = {}) -> None:
        """By key. If what was chosen is gone, its neighbour is chosen, or else nothing."""
        parent, items, was = self._groups[group], self._items[group], self.current
        with QSignalBlocker(self):
            if list(items) != list(titles):
                at = list(items).index(was[1]) if was[0] == group and was[1] in items else 0
                parent.takeChildren()
                items = self._items[group] = {key: _item(group, key) for key in titles}
                parent.addChildren(list(items.values()))
                if was[0] == group and was[1] not in items:
                    keys = list(titles)
                    self.current = (group, keys[min(at, len(keys) - 1)]) if keys else NOTHING
                if not self.select(*self.current):
                    self.setCurrentIndex(self.rootIndex())
            for key, title in titles.items():
                items[key].setData(0, TAGS, tags.get(key, ""))
                if items[key].text(0) != shorten(title, NAME_LIMIT):
                    items[key].setText(0, shorten(title, NAME_LIMIT))
                    items[key].setToolTip(0, as_tip(shorten(title, NAME_LIMIT)))
            parent.setHidden(not titles)
            if self._words:
                self.narrow(self._words)
        if self.current != was:
            self.chosen.emit()

    def _group(self, title: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self, [title])
        group.setFont(0, font("bold"))
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        group.setSizeHint(0, QSize(0, self.fontMetrics().height() + GRID))
        group.setExpanded(True)
        return group

    def _moved(self, item: QTreeWidgetItem | None) -> None:
        if item and item.data(0, GROUP):
            self.current = item.data(0, GROUP), item.data(0, KEY)
            self.chosen.emit()


def _item(group: str, key: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem()
    item.setData(0, GROUP, group)
    item.setData(0, KEY, key)
    return item

"""The list of generators, kept results and tables."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.rustbelt.generators.library import built_ins, generator_guides
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.state.part import Part
from ui.theme import GRID, font
from ui.widgets.labels import as_tip
from ui.widgets.layouts import slim_scroll_bar

KIND, KEY = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
GENERATOR, KEPT, OWN, BUILT_IN = "generator", "kept", "own", "built-in"
GROUPS = {GENERATOR: "Generators", KEPT: "Kept", OWN: "Your tables", BUILT_IN: "Built-in tables"}


def place_of(table: RandomTable) -> tuple[str, str]:
    """An edited copy is listed in the place of its built-in table."""
    return (BUILT_IN, table.replaces) if table.replaces in built_ins() else (OWN, table.id)


class Shelf(QTreeWidget):
    chosen = Signal()

    def __init__(self, campaign: Part[Campaign]) -> None:
        super().__init__()
        self.current = (GENERATOR, next(iter(generator_guides())))
        self.setAccessibleName("Generators and tables")
        self.setHeaderHidden(True)
        self.setIndentation(GRID + 4)
        self.setUniformRowHeights(True)
        slim_scroll_bar(self)
        self._items: dict[str, dict[str, QTreeWidgetItem]] = {kind: {} for kind in GROUPS}
        self._groups = {kind: self._group(title) for kind, title in GROUPS.items()}
        self._fill(GENERATOR, [(key, guide.name) for key, guide in generator_guides().items()])
        campaign.field(lambda it: it.secret_results).watch(
            self, lambda results: self._fill(KEPT, [(it.id, it.title) for it in results])
        )
        campaign.field(lambda it: it.tables).watch(self, self._show_tables)
        self._groups[BUILT_IN].setExpanded(False)
        self.currentItemChanged.connect(self._moved)

    def select(self, kind: str, key: str) -> None:
        if item := self._items[kind].get(key):
            self.setCurrentItem(item)
            self.scrollToItem(item)

    def _group(self, title: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self, [title])
        group.setFont(0, font("bold"))
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        group.setSizeHint(0, QSize(0, self.fontMetrics().height() + GRID))
        group.setExpanded(True)
        return group

    def _show_tables(self, tables: Sequence[RandomTable]) -> None:
        edited = {table.replaces for table in tables}
        self._fill(OWN, [(it.id, it.title) for it in tables if place_of(it)[0] == OWN])
        self._fill(
            BUILT_IN,
            [
                (key, it.name + (" (edited)" if key in edited else ""))
                for key, it in built_ins().items()
            ],
        )

    def _fill(self, kind: str, rows: Sequence[tuple[str, str]]) -> None:
        group, items, was = self._groups[kind], self._items[kind], self.current
        with QSignalBlocker(self):
            if list(items) != [key for key, _ in rows]:
                at = list(items).index(was[1]) if was[0] == kind and was[1] in items else 0
                group.takeChildren()
                items = self._items[kind] = {key: _item(kind, key) for key, _ in rows}
                group.addChildren(list(items.values()))
                if was[0] == kind and was[1] not in items:
                    nearest = (kind, rows[min(at, len(rows) - 1)][0]) if rows else None
                    self.current = nearest or (GENERATOR, next(iter(generator_guides())))
                self.select(*self.current)
            for key, title in rows:
                if items[key].text(0) != shorten(title, NAME_LIMIT):
                    items[key].setText(0, shorten(title, NAME_LIMIT))
                    items[key].setToolTip(0, as_tip(shorten(title, NAME_LIMIT)))
            group.setHidden(not rows)
        if self.current != was:
            self.chosen.emit()

    def _moved(self, item: QTreeWidgetItem | None) -> None:
        if item and item.data(0, KIND):
            self.current = item.data(0, KIND), item.data(0, KEY)
            self.chosen.emit()


def _item(kind: str, key: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem()
    item.setData(0, KIND, kind)
    item.setData(0, KEY, key)
    return item

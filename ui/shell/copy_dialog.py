"""File > Copy from Another Campaign."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.copying import companions, copied_kinds, copy_entries
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import read_campaign
from ui.shell.campaign_files import CAMPAIGN_TYPES
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog, choose_file, reporting
from ui.widgets.labels import label
from ui.widgets.work import wait_for

ADVICE = "Tick what to copy. Whatever goes with it is ticked too, and can be unticked."


def copy_from_campaign(window: QWidget, desk: Desk) -> None:
    path = choose_file(window, desk.settings, "Copy from a campaign", CAMPAIGN_TYPES)
    with reporting(window, "Nothing was copied."):
        source = wait_for(window, "Reading", lambda _: read_campaign(path)) if path else None
        if source is None:
            return
        tree = _Choices(desk.registry, players_campaign(source) if desk.secrets_hidden else source)
        advice = ADVICE if tree.topLevelItemCount() else "That campaign has nothing to copy."
        dialog = FormDialog(
            window, "Copy from another campaign", "Copy", label(advice, wrap=True), (tree, 1)
        )
        dialog.resize(560, 520)
        if dialog.run() and (ids := tree.ticked):
            copied = copy_entries(desk.registry, desk.document.campaign, source, ids)
            desk.document.replace("Copy from another campaign", copied.campaign)
            desk.notice.emit(f"Copied {len(copied.changes)} from {path}")


class _Choices(QTreeWidget):
    def __init__(self, registry: Registry, source: Campaign) -> None:
        super().__init__()
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setAccessibleName("What to copy")
        self._companions = companions(registry, source)
        self._items: dict[str, QTreeWidgetItem] = {}
        self._brought: dict[str, list[str]] = {}
        """What each tick of the GM's own has ticked besides."""
        self._following = False
        for kind in (kind for kind in copied_kinds(registry) if kind.entries(source)):
            group = _tickable(self.invisibleRootItem(), kind.folder)
            group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            for entry in kind.entries(source):
                self._items[entry.id] = _tickable(group, shorten(entry.title, NAME_LIMIT))
                self._items[entry.id].setData(0, Qt.ItemDataRole.UserRole, entry.id)
        self.expandAll()
        self.itemChanged.connect(self._follow)

    @property
    def ticked(self) -> set[str]:
        return {key for key, item in self._items.items() if _is_ticked(item)}

    def _follow(self, item: QTreeWidgetItem) -> None:
        key = item.data(0, Qt.ItemDataRole.UserRole)
        if self._following or key is None:
            return
        self._following = True
        item.setText(1, "")
        if _is_ticked(item):
            self._brought[key] = self._tick_companions(key)
        else:
            for other in (self._items[each] for each in self._brought.pop(key, ())):
                if other.text(1):
                    other.setCheckState(0, Qt.CheckState.Unchecked)
                    other.setText(1, "")
        self._following = False

    def _tick_companions(self, key: str) -> list[str]:
        reached = [key]
        for leader in reached:
            for other in self._companions[leader]:
                if not _is_ticked(item := self._items[other]):
                    item.setCheckState(0, Qt.CheckState.Checked)
                    item.setText(1, f"goes with {self._items[leader].text(0)}")
                    reached.append(other)
        return reached[1:]


def _is_ticked(item: QTreeWidgetItem) -> bool:
    return item.checkState(0) == Qt.CheckState.Checked


def _tickable(parent: QTreeWidgetItem, text: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem(parent, [text])
    item.setCheckState(0, Qt.CheckState.Unchecked)
    return item

"""File > Copy from Another Campaign."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from rustbelt_desktop.exchange.copying import copy_entries
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import listed, shorten
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import read_campaign
from ui.shell.campaign_files import CAMPAIGN_TYPES
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog, choose_file, reporting
from ui.widgets.labels import label
from ui.widgets.work import wait_for


def copy_from_campaign(window: QWidget, desk: Desk) -> None:
    path = choose_file(window, desk.settings, "Copy from a campaign", CAMPAIGN_TYPES)
    with reporting(window, "Nothing was copied."):
        source = wait_for(window, "Reading", lambda _: read_campaign(path)) if path else None
        if source is None:
            return
        tree = QTreeWidget()
        tree.setHeaderHidden(True)
        tree.setAccessibleName("What to copy")
        items: dict[str, QTreeWidgetItem] = {}
        kinds = [kind for kind in desk.registry.kinds if kind.copied]
        offered = players_campaign(source) if desk.secrets_hidden else source
        for kind in (kind for kind in kinds if kind.entries(offered)):
            group = _tickable(tree.invisibleRootItem(), kind.folder)
            group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            items |= {
                entry.id: _tickable(group, shorten(entry.title, NAME_LIMIT))
                for entry in kind.entries(offered)
            }
        tree.expandAll()
        advice = (
            "Tick what to copy."
            if items
            else f"That campaign has no {listed((kind.key for kind in kinds), 'or')}."
        )
        dialog = FormDialog(window, "Copy from another campaign", "Copy", label(advice), tree)
        dialog.resize(420, 440)
        if dialog.run():
            ids = {
                key for key, item in items.items() if item.checkState(0) == Qt.CheckState.Checked
            }
            if ids:
                copied = copy_entries(desk.registry, desk.document.campaign, source, ids)
                desk.document.replace("Copy from another campaign", copied.campaign)
                desk.notice.emit(f"Copied {len(copied.changes)} from {path}")


def _tickable(parent: QTreeWidgetItem, text: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem(parent, [text])
    item.setCheckState(0, Qt.CheckState.Unchecked)
    return item

"""Showing what an import would change, and then making the change."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.importing import import_files, importers
from rustbelt_desktop.exchange.roster_import import import_pasted_roster
from rustbelt_desktop.interface.importer import Imported
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.model.wording import counted
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog, ask, choose_files, reporting
from ui.widgets.labels import label
from ui.widgets.work import wait_for


def choose_and_import(window: QWidget, desk: Desk) -> None:
    types = {each.title: each.endings for each in importers(desk.games)}
    everything = {"All that can be imported": [end for ends in types.values() for end in ends]}
    if paths := choose_files(window, desk.settings, "Import", everything | types):
        import_paths(window, desk, paths)


def import_paths(window: QWidget, desk: Desk, paths: Sequence[Path]) -> None:
    preview_import(window, desk, lambda campaign: import_files(desk.games, campaign, paths))


def paste_roster(window: QWidget, desk: Desk) -> None:
    text = QApplication.clipboard().text()

    def read(campaign: Campaign) -> Imported:
        with at_place("The pasted cells"):
            return import_pasted_roster(desk.games, campaign, text)

    preview_import(window, desk, read)


def preview_import(window: QWidget, desk: Desk, read: Callable[[Campaign], Imported]) -> None:
    """Show what would change, and then make it one undo step."""
    campaign = desk.document.campaign
    with reporting(window, "Nothing was imported."):
        imported = wait_for(window, "Reading", lambda _: read(campaign))
        if imported is None:
            return
        if not imported.changes:
            ask(
                window,
                "There is nothing new to import.",
                "The campaign already says the same.",
                ["Close"],
            )
            return
        lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        lines.setPlainText(
            "\n".join((*(f"Note: {each}" for each in imported.warnings), *imported.changes))
        )
        lines.setAccessibleName("What the import will change")
        summary = counted(len(imported.changes), "change")
        dialog = FormDialog(
            window, "Import", "Import", label(f"This will make {summary}, as one undo step."), lines
        )
        dialog.resize(560, 380)
        if dialog.run():
            desk.document.replace("Import", imported.campaign)
            desk.notice.emit(f"Imported: {summary}.")

"""Choosing what to import, showing what was understood, and then making the change."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.exchange.formats import CELLS, TEXTS, file_types, readable_endings
from rustbelt_desktop.exchange.importing import UNSAID, understand_data, understand_files
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.interface.importer import Choices, Imported
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import counted
from ui.importing.dialog import ImportDialog, Read
from ui.state.desk import Desk
from ui.widgets.dialogs import ask, choose_files, choose_folder, show_error
from ui.widgets.disputes import ask_which_stand
from ui.widgets.work import wait_for


def choose_and_import(window: QWidget, desk: Desk) -> None:
    types = {"All that can be imported": readable_endings(desk.games), **file_types(desk.games)}
    if paths := choose_files(window, desk.settings, "Import", types):
        import_paths(window, desk, paths)


def choose_folder_and_import(window: QWidget, desk: Desk) -> None:
    if folder := choose_folder(window, desk.settings, "Import a folder of notes or tables"):
        import_paths(window, desk, [folder])


def import_paths(
    window: QWidget, desk: Desk, paths: Sequence[Path], choices: Choices = UNSAID
) -> None:
    read = partial(understand_files, desk.games, desk.document.campaign, paths)
    is_open = any(path.is_dir() or path.suffix.lower() in (*CELLS, *TEXTS) for path in paths)
    _preview(window, desk, read, choices, is_open)


def import_data(window: QWidget, desk: Desk, data: bytes, name: str, choices: Choices) -> None:
    read = partial(understand_data, desk.games, desk.document.campaign, data, name)
    _preview(window, desk, read, choices, is_open=False)


def paste_roster(window: QWidget, desk: Desk) -> None:
    text = whole_text(QApplication.clipboard().text()).replace("\0", "")
    import_data(window, desk, text.encode(), "The pasted cells", Choices(holds="roster"))


def _preview(window: QWidget, desk: Desk, read: Read, choices: Choices, is_open: bool) -> None:
    """`is_open` says that the files could be read as something else."""
    understood = wait_for(window, "Reading", lambda _: read(choices))
    if understood is None:
        return
    if understood.disputes and not understood.changes:
        _apply(window, desk, understood)
        return
    if not (understood.changes or understood.rosters or is_open):
        if understood.faults:
            show_error(window, "Nothing was imported.", InputError(*understood.faults))
        else:
            same = "The campaign already says the same."
            ask(window, "There is nothing new to import.", same, ["Close"])
        return
    if imported := ImportDialog(window, desk, read, choices, understood, is_open).outcome():
        _apply(window, desk, imported)


def _apply(window: QWidget, desk: Desk, imported: Imported) -> None:
    taken = ask_which_stand(window, imported.disputes) if imported.disputes else []
    if taken is not None:
        settle = in_one_step(*(dispute.take_theirs for dispute in taken))
        before = desk.document.campaign
        known = {each.id for each in (*before.maps, *before.tables)}
        desk.document.replace("Import", settle(imported.campaign))
        after = desk.document.campaign
        if added := [each for each in (*after.maps, *after.tables) if each.id not in known]:
            desk.open_entry(added[0].id)
        desk.notice.emit(f"Imported: {counted(len(imported.changes) + len(taken), 'change')}.")

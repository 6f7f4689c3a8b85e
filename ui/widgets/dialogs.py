"""Dialogs, which are only for a choice or a real error."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

# Qt sets a class up when it is first named, so the dialogs are named only where they are used.
from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QWidget

from rustbelt_desktop import APP_NAME
from rustbelt_desktop.files.file_names import legal_stem
from rustbelt_desktop.model.errors import InputError
from ui.state.settings import Settings
from ui.theme import GRID
from ui.widgets.focus_ring import ring_the_focus
from ui.widgets.layouts import Child, column
from ui.widgets.tab_order import focus_first, order_tabs

CANCEL = "Cancel"
NARROWEST_FORM = 44
"""In letters. Qt would make a small dialog no wider than its two buttons."""
FileTypes = Mapping[str, Sequence[str]]
"""What each type is called, and its endings."""


def _run(dialog: QDialog) -> bool:
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def ask(
    parent: QWidget,
    headline: str,
    detail: str,
    answers: Sequence[str],
    icon: Literal["Question", "Warning", "Information"] = "Question",
) -> str:
    """The answer that was picked. The first is the default, and Escape gives the last."""
    box = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon[icon], APP_NAME, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}".strip())
    roles = [QtWidgets.QMessageBox.ButtonRole.AcceptRole] * (len(answers) - 1) + [
        QtWidgets.QMessageBox.ButtonRole.RejectRole
    ]
    buttons = [box.addButton(answer, role) for answer, role in zip(answers, roles, strict=True)]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    _run(box)
    picked = (
        answer for answer, each in zip(answers, buttons, strict=True) if each is box.clickedButton()
    )
    return next(picked, answers[-1])


def show_error(parent: QWidget, headline: str, detail: object = "") -> None:
    ask(parent, headline, str(detail), ["Close"], "Warning")


@contextmanager
def reporting(parent: QWidget, headline: str) -> Iterator[None]:
    """Bad input inside the block ends it, and is shown under this headline."""
    try:
        yield
    except InputError as error:
        show_error(parent, headline, error)


class FormDialog(QDialog):
    """Some content over an accepting button and Cancel."""

    def __init__(self, parent: QWidget, title: str, accept: str, *children: Child) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.buttons = QtWidgets.QDialogButtonBox(QtWidgets.QDialogButtonBox.StandardButton.Cancel)
        self.accept_button = self.buttons.addButton(
            accept, QtWidgets.QDialogButtonBox.ButtonRole.AcceptRole
        )
        for each in self.buttons.buttons():
            each.setIcon(QIcon())  # some desktops give Cancel a red cross
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(column(*children, self.buttons, spacing=GRID + 4, margin=2 * GRID))
        self.accept_button.setDefault(True)  # only holds once the button is in the dialog
        self.buttons.setMinimumWidth(NARROWEST_FORM * self.fontMetrics().horizontalAdvance("n"))

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        ring_the_focus(self)
        return moved

    def run(self) -> bool:
        """Its widgets can be read until control returns to the event loop."""
        order_tabs(self)  # or Cancel, which was made first, takes the focus and with it Enter
        if not self.focusWidget():
            focus_first(self)
        return _run(self)


def _file_dialog(
    parent: QWidget, settings: Settings, title: str, types: FileTypes
) -> QtWidgets.QFileDialog:
    documents = QtCore.QStandardPaths.writableLocation(
        QtCore.QStandardPaths.StandardLocation.DocumentsLocation
    )
    dialog = QtWidgets.QFileDialog(parent, title, settings.recall("folder", documents))
    dialog.setNameFilters(
        [f"{name} ({' '.join(f'*{end}' for end in ends)})" for name, ends in types.items()]
    )
    return dialog


def _chosen(dialog: QtWidgets.QFileDialog, settings: Settings) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if _run(dialog) else []
    if paths:
        settings.remember("folder", str(paths[0].parent))
    return paths


def choose_files(parent: QWidget, settings: Settings, title: str, types: FileTypes) -> list[Path]:
    dialog = _file_dialog(parent, settings, title, types)
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFiles)
    return _chosen(dialog, settings)


def choose_file(parent: QWidget, settings: Settings, title: str, types: FileTypes) -> Path | None:
    dialog = _file_dialog(parent, settings, title, types)
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    return next(iter(_chosen(dialog, settings)), None)


def choose_folder(parent: QWidget, settings: Settings, title: str) -> Path | None:
    dialog = _file_dialog(parent, settings, title, {})
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
    return next(iter(_chosen(dialog, settings)), None)


def choose_destination(
    parent: QWidget, settings: Settings, title: str, name: str, ending: str
) -> Path | None:
    """`name` is any text; what is offered is a legal file name made from it."""
    dialog = _file_dialog(parent, settings, title, {f"{ending[1:].upper()} files": [ending]})
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending[1:])
    dialog.selectFile(legal_stem(name) + ending)
    path = next(iter(_chosen(dialog, settings)), None)
    if path is None or path.suffix.lower() == ending:
        return path
    # The dialog takes the ".2" of "Harrow v1.2" for an ending, and so asked about another file.
    path = path.with_name(path.name + ending)
    headline, answers = f"{path.name} already exists.", ("Replace", "Cancel")
    return path if not path.exists() or ask(parent, headline, "", answers) == "Replace" else None

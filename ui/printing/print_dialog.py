"""Choosing what to print, for whom and on what paper, beside a preview."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QWidget

from rustbelt_desktop.interface.selection import Selection
from sheets.campaign import campaign_printout
from sheets.interface.printout import Printout
from sheets.kit.options import PrintOptions
from ui.printing.output import print_pdf, save_pdf
from ui.printing.paper_choices import PaperChoices
from ui.printing.preview import Preview, page_count
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import set_tip
from ui.widgets.layouts import STRETCH, captioned, column, holding, row

COPIES = ((False, "The GM's, with secrets"), (True, "The players', without"))


def copy_choice(desk: Desk) -> ChoiceInput:
    """Whose copy to make. While secrets are hidden it can only be the players'."""
    choice = ChoiceInput("Copy", COPIES)
    choice.choose(desk.secrets_hidden)
    choice.setEnabled(not desk.secrets_hidden)
    return choice


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, printouts: Sequence[Printout]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Print or save as PDF")
        self._desk, self._printouts = desk, printouts
        self._what = QListWidget()
        self._what.setAccessibleName("What to print")
        self._what.addItems([printout.label for printout in printouts])
        self._what.setCurrentRow(0)
        self._what.setSpacing(2)
        self._what.setWordWrap(True)
        self._paper = PaperChoices(self, desk.settings)
        size, style, colour = self._paper.inputs
        self._copy = copy_choice(desk)
        self._fillable = QCheckBox("Fillable PDF")
        set_tip(self._fillable, "A player types in the saved PDF, and you drop it on the window.")
        self.preview = Preview()
        self._count = page_count(self.preview)
        choices = holding(
            column(
                (self._what, 1),
                captioned("Copy", self._copy),
                captioned("Paper", column(row((size, 1), colour), style, spacing=4)),
                self._fillable,
            )
        )
        choices.setFixedWidth(30 * GRID)
        printing = button("Print…", lambda: self._send(print_pdf), primary=True)
        printing.setDefault(True)
        saving = button("Save PDF…", lambda: self._send(save_pdf), tip="Ctrl+S")
        saving.setShortcut("Ctrl+S")
        self.setLayout(
            column(
                (row(choices, (self.preview, 1), spacing=2 * GRID), 1),
                row(self._count, STRETCH, button("Close", self.reject), saving, printing),
                margin=2 * GRID,
            )
        )
        self.resize((parent.window().size() * 0.92).boundedTo(QSize(1000, 1000)))
        self._what.currentRowChanged.connect(self._refresh)
        self._copy.activated.connect(self._refresh)
        self._paper.changed.connect(self._refresh)
        self._refresh()

    @property
    def _printout(self) -> Printout:
        return self._printouts[self._what.currentRow()]

    @property
    def _options(self) -> PrintOptions:
        fillable = self._printout.can_fill and self._fillable.isChecked()
        return self._paper.options(self._copy.chosen, fillable)

    def _refresh(self) -> None:
        self._fillable.setEnabled(self._printout.can_fill)
        self.preview.clear("Making the preview…")
        self.preview.request(self._printout, self._desk.document.campaign, self._options)

    def _send(self, send: Callable[[QWidget, Desk, Printout, PrintOptions], bool]) -> None:
        if send(self, self._desk, self._printout, self._options):
            self.accept()


def offer_printouts(parent: QWidget, desk: Desk, printouts: Sequence[Printout]) -> None:
    everything = campaign_printout(desk.paper, desk.document.title, Selection())
    dialog = PrintDialog(parent, desk, [*printouts, everything])
    dialog.exec()
    dialog.preview.clear()
    dialog.deleteLater()

"""Asking whose value stands, where a returned sheet and the GM have both changed one."""

from collections.abc import Sequence

from PySide6.QtWidgets import QRadioButton, QWidget

from rustbelt_desktop.interface.dispute import Dispute
from ui.widgets.dialogs import FormDialog
from ui.widgets.labels import as_caption, label, quiet
from ui.widgets.layouts import STRETCH, Scrolled, column, holding

ADVICE = "You have changed these since the sheet was printed, and so has the player."


def ask_which_stand(parent: QWidget, disputes: Sequence[Dispute]) -> list[Dispute] | None:
    """Those in which the GM takes the player's value. None if the GM cancels."""
    takers, questions = [], []
    for dispute in disputes:
        ours = QRadioButton(as_caption(f"Keep mine: {dispute.ours}"))
        theirs = QRadioButton(as_caption(f"Take the player's: {dispute.theirs}"))
        ours.setChecked(True)
        takers.append(theirs)
        questions.append(holding(column(label(dispute.subject, "bold"), ours, theirs, spacing=2)))
    scrolled = Scrolled(column(*questions, STRETCH))
    dialog = FormDialog(parent, "Changed on both sides", "Continue", quiet(ADVICE), scrolled)
    dialog.resize(640, 360)
    if not dialog.run():
        return None
    return [each for each, taker in zip(disputes, takers, strict=True) if taker.isChecked()]

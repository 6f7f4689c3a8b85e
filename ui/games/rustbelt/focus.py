"""Keeping the keyboard's focus while the control that has it goes away."""

from PySide6.QtWidgets import QApplication, QWidget


def hold_focus(holder: QWidget) -> bool:
    """Take the focus from whatever has it inside `holder`, and say whether anything did.

    Qt would otherwise search the whole window for the next control, and land anywhere.
    """
    focus = QApplication.focusWidget()
    if focus is None or not holder.isAncestorOf(focus):
        return False
    holder.setFocus()
    return True

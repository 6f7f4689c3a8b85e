"""Alt and an arrow carry the chosen thing, wherever something can be dragged."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent


def claims_alt_arrow(event: QEvent) -> bool:
    """For a widget's `event`: keeps Alt+Left and Alt+Right from the window's Back and Forward."""
    claimed = (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        and bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)
    )
    if claimed:
        event.accept()
    return claimed

"""Showing a widget that has only just been added."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

ROUNDS = 5
"""A request for room climbs one parent in each."""


def scroll_to(area: QScrollArea, widget: QWidget) -> None:
    for _ in range(ROUNDS):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    area.ensureWidgetVisible(widget, 0, 0)

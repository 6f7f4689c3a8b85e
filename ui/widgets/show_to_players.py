"""Show to players: one command, wherever there is something to show."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.screen.showing import show_exhibit
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton

TITLE = "Show to players"
Subject = Callable[[], Exhibit | None]
"""Gives what would be shown just now, if anything."""


def show_to_players(parent: QWidget, desk: Desk, exhibit: Exhibit | None) -> None:
    if exhibit:
        desk.document.apply(TITLE, show_exhibit(exhibit))


def show_button(desk: Desk, subject: Subject, text: str = "") -> IconButton:
    made: IconButton = IconButton(
        "screen", TITLE, lambda: show_to_players(made, desk, subject()), text=text
    )
    return made

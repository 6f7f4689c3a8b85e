"""Show to players: one command, wherever there is something to show."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import listed, shorten
from rustbelt_desktop.screen.showing import show_exhibit
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton
from ui.widgets.dialogs import CANCEL, ask

TITLE = "Show to players"
Subject = Callable[[], Exhibit | None]
"""Gives what would be shown just now, if anything."""


def show_to_players(parent: QWidget, desk: Desk, exhibit: Exhibit | None) -> None:
    """It opens the screen if that is closed. A secret is asked about, and is known from then on."""
    from rustbelt_desktop.screen.revealing import in_the_way, make_known

    if exhibit is None:
        return
    document = desk.document
    if secrets := in_the_way(document.campaign, document.for_players, exhibit):
        names = listed(shorten(it.title, LABEL_LIMIT) for it in secrets)
        headline = f"The players do not know of {names} yet."
        detail = "What is shown is marked as known, and so is in their printouts too."
        if ask(parent, headline, detail, ["Show it", CANCEL]) == CANCEL:
            return
    known = [make_known(*(it.id for it in secrets))] if secrets else []
    if document.apply(TITLE, in_one_step(*known, show_exhibit(exhibit))):
        desk.screen_requested.emit()


def show_button(desk: Desk, subject: Subject, text: str = "") -> IconButton:
    made: IconButton = IconButton(
        "screen", TITLE, lambda: show_to_players(made, desk, subject()), text=text
    )
    return made

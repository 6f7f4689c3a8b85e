"""Exporting the roster and the Markdown vault from the window."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.files.file_names import legal_stem
from rustbelt_desktop.interface.selection import Selection
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.secrecy.players import players_campaign
from ui.state.desk import Desk
from ui.state.threads import Report
from ui.widgets.dialogs import (
    CANCEL,
    ask,
    choose_folder,
    reporting,
)
from ui.widgets.work import wait_for

PLAYERS = "The players'"


def export_markdown(window: QWidget, desk: Desk) -> None:
    from rustbelt_desktop.exchange.vault import export_vault

    copies = [PLAYERS, CANCEL] if desk.secrets_hidden else ["The GM's", PLAYERS, CANCEL]
    detail = "Obsidian opens the folder as a vault. The players' variant has no secrets."
    whose = ask(window, "Export the campaign as a folder of Markdown notes", detail, copies)
    parent = (
        choose_folder(window, desk.settings, "Where to put the folder") if whose != CANCEL else None
    )
    if parent is None:
        return
    campaign, title = desk.document.campaign, desk.document.title
    folder = parent / legal_stem(f"{title} for players" if whose == PLAYERS else title)

    def export(_: Report) -> None:
        shown = players_campaign(campaign) if whose == PLAYERS else campaign
        export_vault(desk.registry, shown, title, Selection(), folder)

    with reporting(window, "The campaign was not exported."), at_place(folder):
        wait_for(window, "Exporting", export, cancellable=False)
        desk.notice.emit(f"Saved {folder}")

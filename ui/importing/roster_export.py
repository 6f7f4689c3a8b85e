"""Exporting a roster from the window."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.exchange.roster_export import export_roster, usual_game
from rustbelt_desktop.files.whole_files import write_file
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import counted, shorten
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog, choose_destination, reporting
from ui.widgets.inputs import ChoiceInput
from ui.widgets.layouts import captioned

GM, WITH_SECRETS, PLAYERS = "gm", "secrets", "players"
COPIES = {
    GM: "Everyone, without secret notes",
    WITH_SECRETS: "Everyone, with secret notes",
    PLAYERS: "The players' copy: no secret people or notes",
}


def save_roster(window: QWidget, desk: Desk) -> None:
    cast = desk.document.shown.characters
    counts = {key: sum(each.ruleset == key for each in cast) for key in desk.games}
    game = ChoiceInput(
        "Game",
        [
            (key, f"{desk.games[key].title} ({counted(it, 'character')})")
            for key, it in counts.items()
            if it
        ],
    )
    game.choose(usual_game(desk.games, desk.document.shown, cast))
    copy = ChoiceInput(
        "Copy", [it for it in COPIES.items() if it[0] == PLAYERS or not desk.secrets_hidden]
    )
    if game.count() > 1 or any(each.secret or each.secret_notes for each in cast):
        fields = captioned("Characters of", game), captioned("Who is in it", copy)
        if not FormDialog(window, "Export the roster", "Export…", *fields).run():
            return
    key, whose = game.chosen, copy.chosen
    campaign = desk.document.for_players if whose == PLAYERS else desk.document.campaign
    path = choose_destination(
        window, desk.settings, "Export the roster", desk.document.title, ".csv"
    )
    if path:
        with reporting(window, "The roster was not exported."), at_place(path):
            data, warnings = export_roster(
                desk.games, campaign, campaign.characters, key, whose == WITH_SECRETS
            )
            write_file(path, data)
            desk.notice.emit(shorten("; ".join((f"Saved {path}", *warnings)), LINE_LIMIT))

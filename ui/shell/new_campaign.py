"""Starting a campaign: which game it plays, and whether it starts from the situation."""

from PySide6.QtWidgets import QCheckBox, QWidget

from ui.interface.world_page import BOARD_TAB, WORLD_PAGE
from ui.shell.campaign_files import CampaignFiles
from ui.shell.preferences import games_choice
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.widgets.dialogs import FormDialog
from ui.widgets.labels import quiet
from ui.widgets.layouts import captioned, column

FROM_THE_SITUATION = "Start from the situation"
WHAT_THAT_IS = "Everyone's ideas go on one board, and the characters come out of it."


def start_from_the_situation(desk: Desk, files: CampaignFiles) -> None:
    before = desk.document.campaign.id
    files.new()
    if desk.document.campaign.id != before:  # or the GM chose to stay with unsaved work
        desk.show(Spot(WORLD_PAGE, tab=BOARD_TAB))


def ask_for_new_campaign(window: QWidget, desk: Desk, files: CampaignFiles) -> None:
    situation = QCheckBox(FROM_THE_SITUATION)
    dialog = FormDialog(
        window,
        "New campaign",
        "Start",
        captioned("Which game?", games_choice(desk)),
        column(situation, quiet(WHAT_THAT_IS), spacing=2),
    )
    if dialog.run():
        start_from_the_situation(desk, files) if situation.isChecked() else files.new()

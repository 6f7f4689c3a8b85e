"""What this game's tab of the dice tray can be asked for."""

from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.games.c2020.game import C2020
from ui.state.requests import TrayRequest


class SetUpCheck(TrayRequest, frozen=True):
    setup: Setup

    @property
    def tab(self) -> str:
        return C2020.key

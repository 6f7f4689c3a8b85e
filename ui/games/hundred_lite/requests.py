"""What this game's tab of the dice tray can be asked for."""

from rustbelt_desktop.games.hundred_lite.game import HUNDRED_LITE
from rustbelt_desktop.games.hundred_lite.plans import Plan
from ui.state.requests import TrayRequest


class ShowCheck(TrayRequest, frozen=True):
    """Turn to a check, whether it is still to be rolled or just has been."""

    plan: Plan

    @property
    def tab(self) -> str:
        return HUNDRED_LITE.key

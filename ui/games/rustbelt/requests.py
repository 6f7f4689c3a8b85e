"""What this game's tab of the dice tray can be asked for."""

from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.game import RUSTBELT
from rustbelt_desktop.games.rustbelt.task import Task
from ui.state.requests import TrayRequest


class _ForRustbelt(TrayRequest, frozen=True):
    @property
    def tab(self) -> str:
        return RUSTBELT.key


class SetUpTask(_ForRustbelt, frozen=True):
    task: Task


class OfferPrice(_ForRustbelt, frozen=True):
    """Offer a Price that the GM has kept in reserve, for the open roll's Push or the next one's."""

    price: ReservedPrice

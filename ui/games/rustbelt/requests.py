"""What this game's tab of the dice tray can be asked for."""

from dataclasses import dataclass

from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.game import RUSTBELT
from rustbelt_desktop.games.rustbelt.task import Task
from ui.state.requests import TrayRequest


class _ForRustbelt(TrayRequest):
    @property
    def tab(self) -> str:
        return RUSTBELT.key


@dataclass(frozen=True, slots=True)
class SetUpTask(_ForRustbelt):
    task: Task


@dataclass(frozen=True, slots=True)
class OfferPrice(_ForRustbelt):
    """Offer a Price that the GM has kept in reserve, for the open roll's Push or the next one's."""

    price: ReservedPrice

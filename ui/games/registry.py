"""The one place in the window that names the games."""

from typing import Any

from ui.games.c2020.game import C2020_UI
from ui.games.hundred_lite.game import HUNDRED_LITE_UI
from ui.games.rustbelt.game import RUSTBELT_UI
from ui.interface.game import GameUi, GameUis

_GAMES: tuple[GameUi[Any], ...] = (
    RUSTBELT_UI,
    HUNDRED_LITE_UI,
    C2020_UI,
)
GAME_UIS: GameUis = {each.game.key: each for each in _GAMES}

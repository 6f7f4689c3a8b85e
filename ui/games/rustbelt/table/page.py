"""This game's Table: everyone in the scene, beside whatever is being played out."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ui.games.rustbelt.table.scene_cast import SceneCast
from ui.interface.scene_table import SceneTable, TableTab
from ui.state.desk import Desk

if TYPE_CHECKING:
    from ui.games.rustbelt.table.dynamics.view import DynamicsView


def _scene(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.scene import SceneView

    return SceneView(desk)


def _round(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.round.view import RoundView

    return RoundView(desk)


def _psyche(desk: Desk) -> "DynamicsView":
    from ui.games.rustbelt.table.dynamics.view import DynamicsView

    return DynamicsView(desk)


def _time(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.time.view import TimeView

    return TimeView(desk)


def _paper(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.pencil_grid import PencilGrid

    return PencilGrid(desk)


TABS = (
    TableTab("scene", "Scene", _scene),
    TableTab("round", "Round", _round, wide=True),
    TableTab("dynamics", "Psyche", _psyche),
    TableTab("time", "Time", _time),
    TableTab("paper", "Paper", _paper, wide=True),
)


class RustbeltTable(SceneTable):
    """It opens at the round, if a fight is going on."""

    PEOPLE_WIDTH = 280

    def __init__(self, desk: Desk, game_choice: QWidget) -> None:
        cast = SceneCast(desk)
        super().__init__(desk, cast, TABS, game_choice)
        cast.psyche_requested.connect(self._show_psyche)
        fight = self.campaign.value.rustbelt.round
        if fight and fight.number:
            self.show_entry("round")

    def _show_psyche(self, character_id: str) -> None:
        self.turn_to(_psyche).show_character(character_id)

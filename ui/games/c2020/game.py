"""C2020 Redux, as the window sees it."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.c2020.game import C2020, C2020_HOLDING
from ui.interface.game import GameUi
from ui.interface.page import Page
from ui.interface.specs import TableSpec, TraySpec
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.part import Part

if TYPE_CHECKING:
    from ui.interface.yarn_tab import YarnTab


def _tray(desk: Desk) -> TrayPanel:
    from ui.games.c2020.tray import C2020Tray

    return C2020Tray(desk)


def _table(desk: Desk, game_choice: QWidget) -> Page:
    from ui.games.c2020.table.page import C2020Table

    return C2020Table(desk, game_choice)


class _C2020Ui(GameUi[C2020Character]):
    game = C2020
    tray = TraySpec(C2020.key, "C2020", _tray)
    table = TableSpec(_table, (C2020_HOLDING,))

    def form(self, desk: Desk, character: Part[C2020Character]) -> QWidget:
        from ui.games.c2020.form.character_form import C2020Form

        return C2020Form(desk, character)

    def scene_panel(self, tab: "YarnTab", scene: Part[Scene]) -> QWidget:
        from ui.games.c2020.scene_checks import checks_panel

        return checks_panel(scene.field(lambda it: it.c2020.checks))


C2020_UI = _C2020Ui()

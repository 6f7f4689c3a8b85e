"""Hundred Lite, as the window sees it."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.hundred_lite.game import HUNDRED_LITE, HUNDRED_LITE_HOLDING
from ui.interface.game import GameUi
from ui.interface.page import EntryView, Page
from ui.interface.specs import OracleTabSpec, TableSpec, TraySpec
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.part import Part

if TYPE_CHECKING:
    from ui.interface.yarn_tab import YarnTab


def _tray(desk: Desk) -> TrayPanel:
    from ui.games.hundred_lite.tray import HundredLiteTray

    return HundredLiteTray(desk)


def _questions(desk: Desk) -> EntryView:
    from ui.games.hundred_lite.solo.questions_tab import QuestionsTab

    return QuestionsTab(desk)


def _table(desk: Desk, game_choice: QWidget) -> Page:
    from ui.games.hundred_lite.table.page import HundredLiteTable

    return HundredLiteTable(desk, game_choice)


class _HundredLiteUi(GameUi[HundredLiteCharacter]):
    game = HUNDRED_LITE
    tray = TraySpec(HUNDRED_LITE.key, "d100", _tray)
    table = TableSpec(_table)
    oracle_tabs = (
        OracleTabSpec("questions", "Questions", 10, _questions, (HUNDRED_LITE_HOLDING,)),
    )

    def form(self, desk: Desk, character: Part[HundredLiteCharacter]) -> QWidget:
        from ui.games.hundred_lite.form import character_form

        return character_form(desk, character)

    def scene_panel(self, tab: "YarnTab", scene: Part[Scene]) -> QWidget:
        from ui.games.hundred_lite.scene_checks import checks_panel

        return checks_panel(scene.field(lambda it: it.hundred_lite.checks))

    def clue_controls(self, desk: Desk, clue: Part[Clue]) -> QWidget:
        from ui.games.hundred_lite.rolling.clues import clue_outcomes

        return clue_outcomes(clue)


HUNDRED_LITE_UI = _HundredLiteUi()

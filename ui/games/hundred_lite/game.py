"""Hundred Lite, as the window sees it."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.hundred_lite.game import HUNDRED_LITE, HUNDRED_LITE_HOLDING
from ui.interface.game import GameUi
from ui.interface.page import EntryView
from ui.interface.specs import OracleTabSpec, TraySpec
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.part import Part

if TYPE_CHECKING:
    from ui.interface.yarn_tab import YarnTab


def _tray(desk: Desk) -> TrayPanel:
    from ui.games.hundred_lite.tray import HundredLiteTray

    return HundredLiteTray(desk)


def _questions(desk: Desk) -> EntryView:
    from ui.games.hundred_lite.questions_tab import QuestionsTab

    return QuestionsTab(desk)


def _checks(desk: Desk) -> EntryView:
    from ui.games.hundred_lite.checks_tab import ChecksTab

    return ChecksTab(desk)


def _conflict(desk: Desk) -> EntryView:
    from ui.games.hundred_lite.conflict_tab import ConflictTab

    return ConflictTab(desk)


def _clues(desk: Desk) -> EntryView:
    from ui.games.hundred_lite.clues_tab import CluesTab

    return CluesTab(desk)


class _HundredLiteUi(GameUi[HundredLiteCharacter]):
    game = HUNDRED_LITE
    tray = TraySpec(HUNDRED_LITE.key, "d100", _tray)
    oracle_tabs = (
        OracleTabSpec("questions", "Questions", 10, _questions, (HUNDRED_LITE_HOLDING,)),
        OracleTabSpec("checks", "Checks", 20, _checks),
        OracleTabSpec("conflict", "Conflict", 30, _conflict),
        OracleTabSpec("clues", "Clues", 40, _clues),
    )

    def form(self, desk: Desk, character: Part[HundredLiteCharacter]) -> QWidget:
        from ui.games.hundred_lite.npc_form import npc_form

        return npc_form(desk, character)

    def scene_panel(self, tab: "YarnTab", scene: Part[Scene]) -> QWidget:
        from ui.games.hundred_lite.clues import clues_panel

        return clues_panel(tab.desk, scene.field(lambda it: it.secret_clues))


HUNDRED_LITE_UI = _HundredLiteUi()

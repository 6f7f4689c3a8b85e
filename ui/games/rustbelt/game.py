"""The Rustbelt, as the window sees it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.rustbelt.game import RUSTBELT
from rustbelt_desktop.games.rustbelt.kinds import SPELL_KIND, WORKSHOP_HOLDING
from rustbelt_desktop.model.records import find
from rustbelt_desktop.tables.kinds import RESULT_KIND
from ui.interface.game import GameUi
from ui.interface.page import EntryView, Page
from ui.interface.specs import OracleTabSpec, PageSpec, TableSpec, TraySpec, YarnTabSpec
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import DARK

if TYPE_CHECKING:
    from ui.interface.journey_panel import JourneyPanel, LogJourney
    from ui.interface.yarn_tab import YarnTab


def _tray(desk: Desk) -> TrayPanel:
    from ui.games.rustbelt.tray import RustbeltTray

    return RustbeltTray(desk)


def _spells(desk: Desk) -> Page:
    from ui.games.rustbelt.spells.page import SpellsPage

    return SpellsPage(desk)


def _table(desk: Desk, game_choice: QWidget) -> Page:
    from ui.games.rustbelt.table.page import RustbeltTable

    return RustbeltTable(desk, game_choice)


def _generators(desk: Desk) -> EntryView:
    from ui.games.rustbelt.generators.view import GeneratorsView

    return GeneratorsView(desk)


def _pressure(desk: Desk, yarn_id: str) -> "YarnTab":
    from ui.games.rustbelt.yarns.pressure_tab import PressureTab

    return PressureTab(desk, yarn_id)


class _RustbeltUi(GameUi[RustbeltCharacter]):
    game = RUSTBELT
    tray = TraySpec(RUSTBELT.key, "Rustbelt", _tray)
    table = TableSpec(_table)
    pages = (
        PageSpec(
            SPELL_KIND.key,
            "Spells",
            20,
            _spells,
            {SPELL_KIND: None, WORKSHOP_HOLDING: None},
            lambda rulesets: RUSTBELT.key in rulesets,
        ),
    )
    oracle_tabs = (OracleTabSpec("generators", "Generators", 60, _generators, (RESULT_KIND,)),)
    yarn_tabs = (
        YarnTabSpec("pressure", "Pressure", 35, _pressure, lambda yarn: yarn.secret_choices),
    )

    def form(self, desk: Desk, character: Part[RustbeltCharacter]) -> QWidget:
        from ui.games.rustbelt.form.character_form import RustbeltForm

        return RustbeltForm(desk, character)

    def scene_panel(self, tab: "YarnTab", scene: Part[Scene]) -> QWidget:
        from ui.games.rustbelt.yarns.stakes import stakes_panels

        return stakes_panels(tab, scene)

    def paint_spell(self, painter: QPainter, square: QRectF, public: Campaign, spell: str) -> None:
        from rustbelt_desktop.games.rustbelt.scene import scene_rust
        from ui.games.rustbelt.spells.sigil_view import paint_sigil

        if found := find(public.spells, spell):
            paint_sigil(painter, square, found, scene_rust(public), DARK.ground, DARK)

    def journey_panel(self, desk: Desk, log: "LogJourney") -> "JourneyPanel":
        from ui.games.rustbelt.journey_rolls import JourneyRolls

        return JourneyRolls(desk, log)


RUSTBELT_UI = _RustbeltUi()

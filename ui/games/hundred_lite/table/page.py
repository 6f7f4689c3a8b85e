"""This game's Table: the people and the scene, the fight, and the odds of a check."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.games.hundred_lite.hits import lingering_due
from ui.games.hundred_lite.table.checks_tab import ChecksTab
from ui.games.hundred_lite.table.conflict_tab import ConflictTab
from ui.games.hundred_lite.table.scene import Card, SceneView
from ui.interface.scene_table import ScenePeople, SceneTable, TableTab
from ui.state.desk import Desk

FIGHT_TAB = "fight"
TABS = (
    TableTab("scene", "Scene", SceneView),
    TableTab(FIGHT_TAB, "Fight", ConflictTab, wide=True),
    TableTab("odds", "Odds", ChecksTab, wide=True),
)


class HundredLiteTable(SceneTable):
    """It opens at the fight, if one is going on."""

    def __init__(self, desk: Desk, game_choice: QWidget) -> None:
        super().__init__(desk, ScenePeople(desk, Card), TABS, game_choice)
        records = self.campaign.field(lambda it: it.hundred_lite)
        records.watch(
            self,
            lambda it: self.count_in_tab(FIGHT_TAB, len(it.hits) + len(lingering_due(it.conflict))),
        )
        if records.value.conflict.under_way:
            self.show_entry(FIGHT_TAB)

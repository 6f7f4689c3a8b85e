"""This game's Table: the people and their turns, the scene, and the open tasks."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.model.records import find
from ui.games.c2020.table.people import people
from ui.games.c2020.table.scene import SceneView
from ui.games.c2020.table.tasks import TasksView
from ui.interface.page import EntryView
from ui.interface.scene_table import SceneTable, TableTab
from ui.state.desk import Desk

TASKS_TAB = "tasks"
TABS = (TableTab("scene", "Scene", SceneView), TableTab(TASKS_TAB, "Tasks", TasksView))


class C2020Table(SceneTable):
    """An entry here may also be a task."""

    def __init__(self, desk: Desk, game_choice: QWidget) -> None:
        super().__init__(desk, people(desk), TABS, game_choice)
        self.campaign.field(lambda it: it.c2020.tasks).watch(
            self, lambda tasks: self.count_in_tab(TASKS_TAB, len(tasks))
        )

    def show_entry(self, entry_id: str) -> None:
        is_task = find(self.document.shown.c2020.tasks, entry_id) is not None
        super().show_entry(TASKS_TAB if is_task else entry_id)
        if isinstance(view := self.show_current(), EntryView):
            view.show_entry(entry_id)

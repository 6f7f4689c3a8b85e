"""This game's tab of the dice tray."""

from dataclasses import replace

from PySide6.QtWidgets import QStackedWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.ratings import c2020_cast
from rustbelt_desktop.games.c2020.situation import Setup
from ui.games.c2020.checks.check_panel import CheckPanel
from ui.games.c2020.checks.draft import Draft
from ui.games.c2020.checks.tasks import TasksPanel
from ui.games.c2020.requests import SetUpCheck
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.requests import OpenInTray, RollFor, TrayRequest
from ui.widgets.layouts import column
from ui.widgets.tabs import TabBar

CHECK, TASKS = range(2)


class C2020Tray(TrayPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._draft = Draft(desk, self)
        self._had_a_cast = False
        self._check = CheckPanel(self._draft)
        self._tasks = TasksPanel(self._draft, self.campaign)
        self._tabs, stack = TabBar("Check or tasks", expanding=True), QStackedWidget()
        for title, panel in (("Check", self._check), ("Tasks", self._tasks)):
            self._tabs.addTab(title)
            stack.addWidget(panel)
        self.setLayout(column(self._tabs, (stack, 1), spacing=6))
        self._tabs.currentChanged.connect(stack.setCurrentIndex)
        self._tasks.check_wanted.connect(self._set_up)
        self._check.result.kept_as_task.connect(self._show_task)
        self.campaign.watch(self, self._follow)
        desk.secrets_toggled.connect(self._secrets_toggled)
        self.document.replaced.connect(self._start_afresh)

    def load(self, request: TrayRequest) -> None:
        match request:
            case OpenInTray(entry_id=str(task_id)):
                self._show_task(task_id)
            case RollFor(character):
                self._set_up(Setup(character.id))
            case SetUpCheck(setup):
                self._set_up(setup)

    def _set_up(self, setup: Setup) -> None:
        old = self._draft.setup
        if (
            setup.difficulty is None
            and old.purpose == "check"
            and not (old.task or self._draft.spent)
        ):
            # The GM may describe the task first, and only then pick a Trait on the form.
            setup = replace(setup, difficulty=old.difficulty, circumstances=old.circumstances)
        self._draft.begin(setup)
        self._tabs.setCurrentIndex(CHECK)
        self._check.scrolled.verticalScrollBar().setValue(0)

    def _follow(self, campaign: Campaign) -> None:
        self._check.choices.offer_cast(campaign)
        cast, setup = c2020_cast(campaign), self._draft.setup
        gone = setup.character and all(each.id != setup.character for each in cast)
        if gone or (cast and not self._had_a_cast):
            setup = Setup(cast[0].id if cast else "")
        self._had_a_cast = bool(cast)
        self._draft.begin(setup)
        self._check.result.follow()
        count = len(campaign.c2020.tasks)
        self._tabs.setTabText(TASKS, f"Tasks ({count})" if count else "Tasks")

    def _secrets_toggled(self) -> None:
        self._follow(self.document.shown)

    def _start_afresh(self) -> None:
        self._had_a_cast = False
        self._draft.begin(Setup())
        self._follow(self.document.shown)

    def _show_task(self, task_id: str) -> None:
        self._tabs.setCurrentIndex(TASKS)
        self._tasks.show_task(task_id)

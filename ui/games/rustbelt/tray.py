"""This game's tab of the dice tray: a roll is set up, and then its result is settled."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.task import Task, escape_check
from ui.games.rustbelt.receipt import commit
from ui.games.rustbelt.requests import OfferPrice, SetUpTask
from ui.games.rustbelt.setup_or_result import SetupOrResult
from ui.games.rustbelt.task_setup import TaskSetup
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.requests import RollFor, TrayRequest
from ui.widgets.layouts import column

if TYPE_CHECKING:
    from ui.games.rustbelt.task_result import TaskResult


class RustbeltTray(TrayPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._setup = TaskSetup(desk, self.campaign)
        self._flow = SetupOrResult(desk, self._setup, "Back to the open roll")
        self._reserved: ReservedPrice | None = None
        self.setLayout(column(self._flow))
        self._setup.roll_requested.connect(self._roll)
        self.document.replaced.connect(self._setup.start_afresh)

    def load(self, request: TrayRequest) -> None:
        match request:
            case RollFor(RustbeltCharacter() as who):
                self.load(SetUpTask(Task(who.id) if who.has_stats else escape_check(who)))
            case SetUpTask(task):
                self._leave_result()
                self._setup.load(task)
            case OfferPrice(price):
                self._offer(price)

    @cached_property
    def _result(self) -> "TaskResult":
        from ui.games.rustbelt.task_result import (
            TaskResult,  # on first use: the tray is built at start
        )

        result = TaskResult(self.desk)
        result.left.connect(self._leave_result)
        return result

    def _roll(self) -> None:
        task, effort = self._setup.task, self._setup.picker.effort
        if not effort or not (attempt := self.desk.roll(self, partial(effort.attempt, task))):
            return
        if rolled := commit(self.document, "Roll", attempt.roll_entry(), effort.pay_strain):
            self._flow.show_result(self._result, rolled)
            self._result.start(attempt)
            if self._reserved and self._reserved in self.document.campaign.stage.secret_prices:
                self._result.bill.offer(self._reserved)
            self._reserved = None

    def _offer(self, price: ReservedPrice) -> None:
        if self._flow.unsettled:
            self._flow.resume()
            self._result.bill.offer(price)
        else:
            self._reserved = price
            self.desk.notice.emit("That Price will be offered if the next roll falls short.")

    def _leave_result(self) -> None:
        if self._flow.set_aside():
            self._setup.start_afresh()

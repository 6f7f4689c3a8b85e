"""This game's tab of the dice tray: a roll is set up, and then its result is settled."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.play import Play
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.task import Task, escape_check
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import find
from ui.games.rustbelt.focus import hold_focus
from ui.games.rustbelt.requests import OfferPrice, SetUpTask
from ui.games.rustbelt.task_setup import TaskSetup
from ui.games.rustbelt.typed_rolls import with_typed
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.requests import RollFor, TrayRequest
from ui.widgets.buttons import button
from ui.widgets.labels import show_if
from ui.widgets.layouts import column

if TYPE_CHECKING:
    from ui.games.rustbelt.task_result import TaskResult


def _rolls(campaign: Campaign) -> list[Play]:
    plays = campaign.rustbelt.plays
    return [it for it in plays if it.kind == "roll" and it.clashes and it.acts and it.acts[0].who]


class RustbeltTray(TrayPanel):
    """The rolls are the campaign's. This only knows which of them is in view."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._setup = TaskSetup(desk, self.campaign)
        self._in_view: str | None = None
        self._known: set[str] = set()
        self._reserved: ReservedPrice | None = None
        self._back = button("Back to the open roll", self._resume)
        self._stack = QStackedWidget()
        self._stack.addWidget(self._setup)
        self.setLayout(column(self._back, (self._stack, 1), spacing=4))
        self._setup.roll_requested.connect(self._roll)
        self.document.replaced.connect(self._setup.start_afresh)
        self.campaign.watch(self, self._show)

    def load(self, request: TrayRequest) -> None:
        match request:
            case RollFor(RustbeltCharacter() as who):
                self.load(SetUpTask(Task(who.id) if who.has_stats else escape_check(who)))
            case SetUpTask(task):
                self._leave_result()
                self._setup.load(task)
                self._setup.focus_roll()
            case OfferPrice(price):
                self._offer(price)

    @cached_property
    def _result(self) -> "TaskResult":
        from ui.games.rustbelt.task_result import (
            TaskResult,
        )  # on first use: the tray is built at start

        result = TaskResult(self.desk)
        result.left.connect(self._leave_result)
        self._stack.addWidget(result)
        return result

    def _open_rolls(self) -> list[Play]:
        return [it for it in _rolls(self.campaign.value) if not it.clashes[0].closed]

    def _show(self, campaign: Campaign) -> None:
        """A roll comes into view as it becomes open: made, read from a file, or undone."""
        unsettled = self._open_rolls()
        self._in_view = next(
            (it.id for it in unsettled[::-1] if it.id not in self._known), self._in_view
        )
        self._known = {it.id for it in unsettled}
        if play := find(_rolls(campaign), self._in_view):
            self._result.show_roll(campaign, play)
        view = self._result if play else self._setup
        if view is not self._stack.currentWidget():
            had_focus = hold_focus(self)
            self._stack.setCurrentWidget(view)
            if had_focus and play:
                self._result.focus_next_step()
            elif had_focus:
                self._setup.picker.who.setFocus()
        show_if(self._back, play is None and bool(unsettled))

    def _roll(self) -> None:
        from rustbelt_desktop.games.rustbelt.play.rolling import roll_checks

        task, effort, campaign = self._setup.task, self._setup.picker.effort, self.document.campaign
        if effort is None:
            return
        acts = with_typed([effort.act(task)], [self._setup.die])
        try:
            edit = roll_checks(campaign, "roll", task.check, acts, self.desk.dice)
        except InputError as error:
            self.desk.notice.emit(str(error))
            return
        if self.document.apply("Roll", edit):
            self._setup.die.clear()
            self._in_view = self.document.campaign.rustbelt.plays[-1].id
            if self._stack.currentWidget() is self._setup:
                self._show(self.campaign.value)
            self._result.focus_next_step()
            if self._reserved and self._reserved in self.document.campaign.stage.secret_prices:
                self._result.offer(self._reserved)
            self._reserved = None

    def _resume(self) -> None:
        self._in_view = next((it.id for it in self._open_rolls()), None)
        self._show(self.campaign.value)

    def _offer(self, price: ReservedPrice) -> None:
        if self._open_rolls() and not find(self._open_rolls(), self._in_view):
            self._resume()
        if not (self._open_rolls() and self._result.offer(price)):
            self._reserved = price
            self.desk.notice.emit("That Price will be offered if the next roll falls short.")

    def _leave_result(self) -> None:
        if self._stack.currentWidget() is not self._setup:
            self._setup.start_afresh()
        self._in_view = None
        self._show(self.campaign.value)

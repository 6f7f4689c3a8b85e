"""The View menu's commands for the players' screen, which is imported when it is first opened."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from rustbelt_desktop.screen.showing import roll_in_private
from ui.games.registry import GAME_UIS
from ui.state.desk import Desk
from ui.widgets.buttons import action

if TYPE_CHECKING:
    from ui.screen.monitor import ScreenMonitor


class ScreenCommands:
    def __init__(self, window: QMainWindow, desk: Desk, menu: QMenu) -> None:
        self._window, self._desk = window, desk
        self.monitor: ScreenMonitor | None = None
        self.switch = QAction("&Players' Screen", menu, checkable=True)
        self.switch.setShortcut("F5")
        self.switch.toggled.connect(self._set_open)
        menu.addAction(self.switch)
        self._while_open = (
            action(menu, "&Blank the Screen", lambda: self._built().toggle_blank(), "F6"),
            action(menu, "Back to the &Scene", lambda: self._built().back_to_the_scene(), "F7"),
        )
        self.private = action(menu, "&Roll in Private", self._toggle_private, "F8")
        self.private.setCheckable(True)
        desk.document.changed.connect(self._show_private)
        desk.screen_requested.connect(self._bring_up)
        self._set_open(False)

    def _built(self) -> "ScreenMonitor":
        from ui.screen.monitor import ScreenMonitor

        if self.monitor is None:
            self.monitor = ScreenMonitor(self._window, self._desk, GAME_UIS, self.switch)
            self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.monitor)
        return self.monitor

    def _set_open(self, wanted: bool) -> None:
        for each in self._while_open:
            each.setEnabled(wanted)
        if wanted or self.monitor:
            self._built().set_open(wanted)

    def _bring_up(self) -> None:
        self.switch.setChecked(True)
        self._built().picture.set_blank(False)

    def _toggle_private(self) -> None:
        private = self.private.isChecked()
        self._desk.document.apply("Roll in private", roll_in_private(self._desk.games, private))

    def _show_private(self) -> None:
        self.private.setChecked(self._desk.document.campaign.screen.private)

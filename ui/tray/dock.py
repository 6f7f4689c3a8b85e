"""The dock: a tab for each game that the campaign plays, then free dice and the log."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QMenu, QWidget
from shiboken6 import isValid

from rustbelt_desktop.tables.kinds import SAVED_ROLL_KIND
from ui.interface.game import GameUis
from ui.interface.specs import TraySpec
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.requests import LOG_TAB, TrayRequest
from ui.theme import GRID
from ui.widgets.buttons import IconButton, preference_action
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, column, holding, row
from ui.widgets.lazy import LazyStack
from ui.widgets.tab_order import focus_first, focus_near
from ui.widgets.tabs import TabBar

WIDTH = 37 * GRID
FOLDED = "tray/folded"


def _free_dice(desk: Desk) -> TrayPanel:
    from ui.tray.free_dice import FreeDice

    return FreeDice(desk)


def _log(desk: Desk) -> TrayPanel:
    from ui.tray.log import LogView

    return LogView(desk)


SHARED_TABS = (
    TraySpec("free", "Dice", _free_dice, (SAVED_ROLL_KIND,)),
    TraySpec(LOG_TAB, "Log", _log),
)


class TrayTabs(CampaignView):
    """A tab's panel is imported and built when it is first shown."""

    def __init__(self, desk: Desk, specs: Sequence[TraySpec]) -> None:
        super().__init__(desk)
        self._specs, self._keys = specs, [spec.key for spec in specs]
        self._stack = LazyStack()
        self.tabs = TabBar("Dice tray tabs", expanding=True)
        for spec in specs:
            self.tabs.addTab(spec.title)
        layout = column(self.tabs, (self._stack, 1))
        layout.setContentsMargins(0, 0, GRID, GRID)
        self.setLayout(layout)
        self.campaign.field(lambda it: it.rulesets).watch(self, self._offer)
        self.tabs.currentChanged.connect(self._show_current)

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, 400)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.desk.start_up.afterwards(self, self._show_current)

    def turn_to(self, key: str) -> TrayPanel:
        self.catch_up()
        if not self.tabs.isTabVisible(self._keys.index(key)):
            self.tabs.setTabVisible(self._keys.index(key), True)
        self.tabs.setCurrentIndex(self._keys.index(key))
        return self._stack.turn_to(self._specs[self._keys.index(key)].make, self.desk)

    def focus_panel(self) -> None:
        """Where the focus last was in the open tab, or else on its first control."""
        panel = self.turn_to(self._keys[self.tabs.currentIndex()])
        last = panel.focusWidget()
        last.setFocus() if last and last.isVisible() and last.isEnabled() else focus_near(panel)

    def _show_current(self) -> None:
        if self.isVisible():
            self._stack.turn_to(self._specs[self.tabs.currentIndex()].make, self.desk)

    def _offer(self, rulesets: tuple[str, ...]) -> None:
        self.tabs.offer([key in rulesets or key not in self.desk.games for key in self._keys])
        self.tabs.setCurrentIndex(self._keys.index(rulesets[0]))


class _Room(QWidget):
    """Holds the tray's place until the window is up."""

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, 400)


class TrayDock(QDockWidget):
    """It is open on the pages for play. On the others it stays folded until it is asked for."""

    def __init__(self, desk: Desk, games: GameUis) -> None:
        super().__init__("Dice tray")
        self.specs = [*(game.tray for game in games.values()), *SHARED_TABS]
        self.setObjectName("tray")
        self.setAllowedAreas(
            Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea
        )
        self.setWidget(_Room())
        self.setTitleBarWidget(QWidget())
        self._desk = desk
        self._came_from: QWidget | None = None
        self._for_play = False
        self._asked_for = False
        """On a page for preparing. It lasts until the app is closed."""
        desk.tray_requested.connect(self._load)
        self.toggleViewAction().triggered.connect(self._choose)

    def suit_page(self, for_play: bool) -> None:
        self._for_play = for_play
        folded = self._desk.settings.recall(FOLDED)
        self.setVisible(not folded if for_play else self._asked_for)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._desk.start_up.afterwards(self, lambda: self.trays)

    def _choose(self, wanted: bool) -> None:
        self._desk.settings.remember(FOLDED, "" if wanted else "yes")
        self._asked_for = wanted and not self._for_play
        self.setVisible(wanted)

    @cached_property
    def trays(self) -> TrayTabs:
        """The tabs, which are built with the title bar when they are first wanted."""
        desk, trays = self._desk, TrayTabs(self._desk, self.specs)
        self.setWidget(trays)
        options = QMenu(self)
        preference_action(options, "Real Dice", desk.settings, "real_dice")
        preference_action(options, "Tumble the Dice", desk.settings, "animation")
        mode = label("", "small", quiet=True)
        bar = row(
            label("DICE TRAY", "heading"),
            mode,
            STRETCH,
            IconButton("more", "Dice options", menu=options),
            IconButton(
                "copy",
                "Float or dock the dice tray",
                lambda: self.setFloating(not self.isFloating()),
            ),
            IconButton("close", "Hide the dice tray", lambda: self._choose(False)),
            spacing=2,
        )
        bar.setContentsMargins(4, GRID, GRID, 4)
        self.setTitleBarWidget(holding(bar))

        def show_mode() -> None:
            mode.setText(" real dice" if desk.settings.value.real_dice else "")

        desk.settings.changed.connect(show_mode)
        show_mode()
        return trays

    def go_there_or_back(self) -> None:
        """Take the focus into the tray, or from it back to where it was."""
        if self._has_the_focus():
            if self._came_from and isValid(self._came_from) and self._came_from.isVisible():
                self._came_from.window().activateWindow()
                self._came_from.setFocus()
            elif isinstance(window := self.parentWidget(), QMainWindow):
                focus_first(window.centralWidget() or window)
            return
        self._bring_forward()
        self.activateWindow()
        self.trays.focus_panel()

    def _has_the_focus(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    def _bring_forward(self) -> None:
        if not self._has_the_focus():
            self._came_from = QApplication.focusWidget()
        if self.isHidden():
            self._choose(True)
        self.raise_()

    def _load(self, request: TrayRequest) -> None:
        self._bring_forward()
        self.trays.turn_to(request.tab).load(request)

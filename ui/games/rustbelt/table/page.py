"""This game's Table: everyone in the scene, beside whatever is being played out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ui.games.rustbelt.table.scene_cast import SceneCast
from ui.interface.page import Page
from ui.state.desk import Desk
from ui.widgets.clock_button import ClockButton
from ui.widgets.lazy import Built, LazyStack
from ui.widgets.panes import LEFT, Panes
from ui.widgets.tab_order import focus_near
from ui.widgets.tabs import PageTabs

if TYPE_CHECKING:
    from ui.games.rustbelt.table.dynamics.view import DynamicsView


def _scene(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.scene import SceneView

    return SceneView(desk)


def _round(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.round.view import RoundView

    return RoundView(desk)


def _psyche(desk: Desk) -> "DynamicsView":
    from ui.games.rustbelt.table.dynamics.view import DynamicsView

    return DynamicsView(desk)


def _time(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.time.view import TimeView

    return TimeView(desk)


def _paper(desk: Desk) -> QWidget:
    from ui.games.rustbelt.table.pencil_grid import PencilGrid

    return PencilGrid(desk)


class RustbeltTable(Page):
    """An entry here is a tab, by its key. Each is built when it is first shown.

    It opens at the round, if a fight is going on.
    """

    def __init__(self, desk: Desk, game_choice: QWidget) -> None:
        super().__init__(desk)
        self._tabs: dict[str, tuple[str, Callable[[Desk], QWidget]]] = {
            "scene": ("Scene", _scene),
            "round": ("Round", _round),
            "dynamics": ("Psyche", _psyche),
            "time": ("Time", _time),
            "paper": ("Paper", _paper),
        }
        self.tabs = PageTabs("Table", "Table tabs", (title for title, _ in self._tabs.values()))
        self.tabs.heading.setMinimumWidth(1)  # the first thing to give way in a narrow window
        self._beside, self._body = LazyStack(), LazyStack()
        cast = SceneCast(desk)
        self._panes = Panes(
            desk.settings,
            "table",
            (cast, self._beside, None),
            ("who is in the scene", ""),
            (280, 440, 0),
        )
        self._body.addWidget(self._panes)
        self._toggle = self._panes.toggles[LEFT]
        self.lay_out(
            "",
            self._body,
            (self._toggle, self.tabs.heading, self.tabs),
            (ClockButton(desk, self.campaign), game_choice),
        )
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(lambda: self._show_current())
        self.tabs.tabBarClicked.connect(self._panes.bring_editor_forward)
        cast.psyche_requested.connect(self._show_psyche)
        self.tabs.entered.connect(self._enter_tab)
        fight = self.campaign.value.rustbelt.round
        if fight and fight.number:
            self.show_entry("round")
        self._show_current()

    def current_entry(self) -> str:
        return list(self._tabs)[self.tabs.currentIndex()]

    def show_entry(self, entry_id: str) -> None:
        if entry_id in self._tabs:
            self.tabs.setCurrentIndex(list(self._tabs).index(entry_id))

    def _turn_to(self, make: Callable[[Desk], Built]) -> Built:
        self.tabs.setCurrentIndex([each for _, each in self._tabs.values()].index(make))
        self._panes.bring_editor_forward()
        return self._beside.turn_to(make, self.desk)

    def _show_psyche(self, character_id: str) -> None:
        self._turn_to(_psyche).show_character(character_id)

    def _enter_tab(self) -> None:
        view = self._show_current()
        view.setFocus() if view.focusProxy() else focus_near(view)

    def _show_current(self) -> QWidget:
        _, make = self._tabs[self.current_entry()]
        full_width = make in (_round, _paper)
        self._body.setCurrentWidget(self._panes)
        self._toggle.setEnabled(not full_width)
        return (self._body if full_width else self._beside).turn_to(make, self.desk)

"""The button that leads from one scene to the next."""

from functools import partial

from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.clock import DAY, HOUR
from rustbelt_desktop.clock.passing import BETWEEN_SCENES
from rustbelt_desktop.model.wording import duration
from rustbelt_desktop.yarns.playing import (
    NumberedScene,
    improvise_scene,
    play_scene,
    scene_to_come,
    scenes_to_hand,
)
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, action
from ui.widgets.labels import as_caption

LATER = (0, HOUR, 4 * HOUR, DAY)


class NextSceneButton(IconButton):
    """A click plays the Yarn's next scene. Its menu has the others, and longer gaps."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("yarns", "Next scene", text="Next scene")
        self._desk, self._menu = desk, QMenu(self)
        self.setMenu(self._menu)
        self.setPopupMode(IconButton.ToolButtonPopupMode.MenuButtonPopup)
        self.clicked.connect(lambda: self._go_on())
        self._menu.aboutToShow.connect(self._fill_menu)

    def _go_on(self, seconds: int = BETWEEN_SCENES) -> None:
        self._play(scene_to_come(self._desk.document.campaign), seconds)

    def _play(self, chosen: NumberedScene | None, seconds: int = BETWEEN_SCENES) -> None:
        games = self._desk.games
        if chosen:
            edit = play_scene(games, chosen.yarn.id, chosen.scene, seconds)
        else:
            edit = improvise_scene(games, seconds)
        self._desk.document.apply("Next scene", edit)

    def _fill_menu(self) -> None:
        campaign = self._desk.document.shown
        self._menu.clear()
        for each in scenes_to_hand(campaign):
            text = as_caption(each.title) + ("\tplayed" if each.scene.played else "")
            action(self._menu, text, partial(self._play, each))
        action(self._menu, "An Unprepared Scene", partial(self._play, None))
        self._menu.addSeparator()
        for seconds in LATER:
            when = f"{duration(seconds)} later" if seconds else "at once"
            action(self._menu, f"Next scene, {when}", partial(self._go_on, seconds))

"""Adding to the conflict: a typed name, anyone in the cast, or a new NPC."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.hundred_lite.character import LevelKey
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.hundred_lite.combatants import (
    absent_from_scene,
    absent_players,
    join_conflict,
)
from rustbelt_desktop.games.hundred_lite.generator import random_npc
from rustbelt_desktop.model.records import name_key
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, action
from ui.widgets.inputs import LineInput
from ui.widgets.labels import as_caption
from ui.widgets.layouts import row

MOST_IN_MENU = 60


class JoiningBar(QWidget):
    joined = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._name = LineInput("Add by name", "Type a name, and press Enter")
        self._name.returnPressed.connect(self._add_by_name)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setLayout(
            row(
                (self._name, 1),
                IconButton("plus", "Add combatant", self._add_by_name, text="Add"),
                IconButton("cast", "Add from the cast", text="Cast ", menu=self._menu),
                spacing=2,
            )
        )
        self.setFocusProxy(self._name)

    def _add_by_name(self) -> None:
        """The name of someone in the cast adds that character."""
        name = whole_text(self._name.text()).strip()
        cast, key = self._desk.document.shown.characters, name_key(name)
        known = next(
            (each for each in cast if name and name_key(each.name) == key and not each.archived),
            None,
        )
        if self._add([known or name or "Combatant"]):
            self._name.clear()

    def _fill_menu(self) -> None:
        campaign = self._desk.document.shown
        joined = {each.character for each in campaign.hundred_lite.conflict.combatants}
        groups: dict[str, Sequence[Character]] = {
            "All the player characters": absent_players(campaign),
            "Everyone in the scene": absent_from_scene(campaign),
        }
        self._menu.clear()
        for text, group in groups.items():
            action(self._menu, text, partial(self._add, group)).setEnabled(bool(group))
        self._menu.addSeparator()
        for level in get_args(LevelKey):
            action(self._menu, f"New {level} NPC", partial(self._add_new, level))
        self._menu.addSeparator()
        sought = name_key(self._name.text())
        matching = [
            each
            for each in campaign.characters
            if sought in name_key(each.name) and not each.archived
        ]
        for each in matching[:MOST_IN_MENU]:
            again = " (another)" if each.id in joined else ""
            action(self._menu, as_caption(each.title) + again, partial(self._add, [each]))
        if len(matching) > MOST_IN_MENU:
            self._menu.addAction("Type part of a name to see the others").setEnabled(False)

    def _add_new(self, level: LevelKey) -> None:
        taken = {each.name for each in self._desk.document.shown.characters}
        npc = random_npc(level, self._desk.rng, taken)
        self._add([npc], CHARACTERS.add(npc))

    def _add(self, newcomers: Sequence[Character | str], *first: Edit) -> bool:
        edit = in_one_step(*first, join_conflict(newcomers))
        if added := self._desk.document.apply("Add to the fight", edit):
            self.joined.emit()
        return added

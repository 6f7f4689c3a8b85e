"""The board of scenes, and under it the form of the chosen one."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from rustbelt_desktop.campaign.scene import ActKey, Scene
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.records import find
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.yarns.carrying import as_unplayed
from rustbelt_desktop.yarns.cast import cast_of
from rustbelt_desktop.yarns.playing import play_scene
from rustbelt_desktop.yarns.plot import plot_hint, running_order, whereabouts, with_scene_moved
from ui.interface.game import GameUis
from ui.interface.page import TABLE_PAGE
from ui.interface.yarn_tab import YarnTab
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.entry_list import Shelf
from ui.widgets.labels import Hint, quiet, show_if
from ui.widgets.layouts import column, row
from ui.widgets.shelf_button import ShelfChooser
from ui.widgets.tab_order import focus_first
from ui.yarns.scene_board import SceneBoard
from ui.yarns.scene_form import SceneForm

EMPTY = "Prepare a few scenes and make up the rest in play. Start with the one that upsets things."
NONE_LISTED = "No scene matches. The tag button shows the others."
HOW = "Drag a card to move it, or press Alt and an arrow."


class ScenesTab(YarnTab):
    def __init__(self, desk: Desk, yarn_id: str, games: GameUis) -> None:
        super().__init__(desk, yarn_id)
        self._games = games
        self._scenes = self.yarn.field(lambda it: it.secret_scenes)
        self._current_id: str | None = None
        self._form: SceneForm | None = None
        self._form_place = column()
        self._hint, self._advice = Hint(), quiet()
        self.board = SceneBoard()
        self.board.chosen.connect(self._choose)
        self.board.opened.connect(self._edit)
        self.board.moved.connect(self._move)
        self.board.wanted.connect(self._add)
        self.board.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        action(self.board, "Duplicate scene", self._duplicate)
        action(self.board, "Move or copy to another Yarn…", self._carry)
        action(
            self.board, "Delete scene", self._delete, QKeySequence.StandardKey.Delete, local=True
        )
        self._play_button = button(
            "Play this scene", self._play, primary=True, tip="Put it on the Table page."
        )
        self._need_a_scene = (
            button("Carry over…", self._carry, tip="Move or copy scenes to another Yarn."),
            IconButton("copy", "Duplicate scene", self._duplicate),
            IconButton("trash", "Delete scene", self._delete),
            self._play_button,
        )
        self._shelves = shelves = ShelfChooser(lambda: self._scenes.value)
        shelves.setAccessibleName("Show the scenes of a tag, or the archive")
        shelves.turned.connect(self._show_shelf)
        bar = row(shelves, shelves.caption, (self._advice, 1), *self._need_a_scene, spacing=4)
        self.lay_out(self.board, self._hint, bar, self._form_place)
        for part in (
            self.yarn,
            self.campaign.field(lambda it: it.maps),
            self.campaign.field(lambda it: it.rulesets),
        ):
            part.watch(self, lambda _: self._show())

    @property
    def _current(self) -> Scene | None:
        return find(self.yarn.value.secret_scenes, self._current_id)

    def open(self, yarn_id: str) -> None:
        if yarn_id != self.yarn.value.id:
            self._shelves.turn_to(Shelf())
        super().open(yarn_id)
        if self._form:
            self._form.finish()

    def current_entry(self) -> str | None:
        return self._current_id

    def show_entry(self, entry_id: str) -> None:
        if scene := find(self._scenes.value, entry_id):
            self._shelves.turn_to_show(scene)
            self._choose(entry_id)

    def _choose(self, scene_id: str) -> None:
        self._current_id = scene_id
        self._show()

    def _on_the_board(self) -> list[tuple[int, Scene]]:
        """The open scene stays, so that archiving it or changing its tags does not close it."""
        return [
            (number, scene)
            for number, scene in running_order(self.yarn.value)
            if self._shelves.holds(scene) or scene.id == self._current_id
        ]

    def _show_shelf(self) -> None:
        if self._current and not self._shelves.holds(self._current):
            self._current_id = None
        self._show()

    def _show(self) -> None:
        campaign, yarn = self.campaign.value, self.yarn.value
        order = self._on_the_board()
        if self._current is None:
            waiting = sorted(order, key=lambda each: each[1].played)
            self._current_id = waiting[0][1].id if waiting else None
        one_at_each = {scene.place: scene for _, scene in order}
        places = {key: whereabouts(campaign, scene) for key, scene in one_at_each.items()}
        cards = [
            (number, replace(it, purpose=plain_text(campaign, it.purpose)), places[it.place])
            for number, it in order
        ]
        self.board.show_scenes(cards, self._current_id)
        self._hint.say(plot_hint(yarn))
        self._advice.setText(HOW if order else NONE_LISTED if yarn.secret_scenes else EMPTY)
        for each in self._need_a_scene:
            each.setEnabled(bool(order))
        show_if(self._play_button, any(self._games[key].table for key in campaign.rulesets))
        if self._current_id and self._form is None:
            self._form = SceneForm(self, self._scenes.item(self, self._current_id), self._games)
            self._form_place.addWidget(self._form)
            if self.isVisible():
                self._form.finish()
        if self._form:
            if self._current_id:
                self._form.scene.follow(self._current_id)
            self._form.setVisible(bool(order))

    def _edit(self) -> None:
        if self._form:
            focus_first(self._form)

    def _add(self, act: ActKey) -> None:
        """The players' characters are in it until the GM says otherwise."""
        cast = cast_of(self.campaign.value, self.yarn.value)
        present = tuple(each.character.id for each in cast if each.held_by_player)
        self._start("New scene", Scene(act=act, present=present))

    def _duplicate(self) -> None:
        if self._current:
            self._start("Duplicate scene", as_unplayed(with_new_ids(self._current)))

    def _start(self, label: str, scene: Scene) -> None:
        if self._scenes.add(label, scene):
            self.show_entry(scene.id)
            self._edit()

    def _carry(self) -> None:
        from ui.yarns.carry_dialog import offer_to_carry

        offer_to_carry(self, self.desk, self.yarn.value)

    def _delete(self) -> None:
        if self._current_id:
            self.board.setFocus()  # the button is disabled if this is the last scene
            self._scenes.remove("Delete scene", self._current_id)
            self.desk.notice.emit("Deleted the scene. Undo brings it back.")

    def _move(self, scene_id: str, act: ActKey, index: int) -> None:
        """`index` counts the cards in view, and there may be scenes between them that are not."""
        others = [it.id for it in self._scenes.value if it.act == act and it.id != scene_id]
        in_view = [it.id for _, it in self._on_the_board() if it.id in others]
        index = others.index(in_view[index]) if index < len(in_view) else len(others)
        self._scenes.update("Move scene", lambda old: with_scene_moved(old, scene_id, act, index))

    def _play(self) -> None:
        scene, yarn_id = self._current, self.yarn.value.id
        if scene and self.document.apply("Play scene", play_scene(self.desk.games, yarn_id, scene)):
            self.desk.show(Spot(TABLE_PAGE))

"""The clues of any scene, with those of the scene in play first."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.games.hundred_lite.investigation import scenes_to_investigate
from rustbelt_desktop.model.limits import BUTTON_LIMIT, LABEL_LIMIT
from rustbelt_desktop.model.wording import counted, shorten
from ui.games.hundred_lite.clues import clues_panel
from ui.interface.page import YARNS_PAGE, EntryView
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.widgets.buttons import button
from ui.widgets.empty_state import EmptyState
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, Scrolled, clear, column, holding, row

NO_SCENES = "Clues belong to scenes, and there are none yet.\nAdd a scene to a Yarn."


class CluesTab(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._yarn_of: dict[str | None, str] = {}
        self._in_play: str | None = None
        self._open: tuple[str, str] | None = None
        self.scene = ChoiceInput("Scene")
        self._panels = column()
        chooser = row(label("Scene"), (self.scene, 1), button("Open in Yarns", self._open_yarn))
        self._body = holding(column(chooser, (Scrolled(column(self._panels, STRETCH)), 1)))
        self._empty = EmptyState(NO_SCENES, {"Go to Yarns": self._open_yarn})
        self._hidden = EmptyState("Clues are secret. Show secrets to see them.", {})
        self.setLayout(column(self._body, self._empty, self._hidden))
        self.setFocusProxy(self.scene)
        self.scene.activated.connect(self._show_scene)
        desk.secrets_toggled.connect(self._show_scene)
        for part in (
            self.campaign.field(lambda it: it.yarns),
            self.campaign.field(lambda it: it.stage.scene),
        ):
            part.watch(self, self._offer)

    def current_entry(self) -> str | None:
        chosen: str | None = self.scene.chosen
        return chosen

    def show_entry(self, entry_id: str) -> None:
        self.scene.choose(entry_id)
        self._show_scene()

    def _offer(self, _: object) -> None:
        campaign = self.campaign.value
        scenes, playing = scenes_to_investigate(campaign), campaign.stage.scene
        self._yarn_of = {scene.id: yarn.id for yarn, scene in scenes}
        self.scene.offer(
            (
                scene.id,
                ("In play: " if scene.id == playing else "")
                + f"{shorten(scene.title, LABEL_LIMIT)} · {shorten(yarn.title, BUTTON_LIMIT)} · "
                + counted(len(scene.secret_clues), "clue"),
            )
            for yarn, scene in scenes
        )
        if playing and playing != self._in_play:
            self.scene.choose(playing)
        self._in_play = playing
        self._show_scene()

    def _show_scene(self) -> None:
        scene_id, hidden = self.scene.chosen, self.desk.secrets_hidden
        self._hidden.setVisible(hidden)
        self._empty.setVisible(not hidden and scene_id is None)
        self._body.setVisible(not hidden and scene_id is not None)
        if scene_id is None:
            self._open = None
            clear(self._panels)
            return
        yarn_id = self._yarn_of[scene_id]
        if self._open != (yarn_id, scene_id):
            self._open = yarn_id, scene_id
            clear(self._panels)
            owner = QWidget()
            yarn = self.campaign.field(lambda it: it.yarns).item(owner, yarn_id)
            scene = yarn.field(lambda it: it.secret_scenes).item(owner, scene_id)
            owner.setLayout(column(clues_panel(self.desk, scene.field(lambda it: it.secret_clues))))
            self._panels.addWidget(owner)

    def _open_yarn(self) -> None:
        self.desk.show(Spot(YARNS_PAGE, self._yarn_of.get(self.scene.chosen)))

"""The prepared scene that is being played, for any game's Table."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.model.limits import NAME_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip, shorten
from rustbelt_desktop.sessions.knowledge import is_known, learn, unlearn
from rustbelt_desktop.yarns.cast import YARNS
from rustbelt_desktop.yarns.playing import NumberedScene, scene_in_play, scene_to_come
from ui.sessions.scene_title import SceneTitleField
from ui.state.desk import Desk
from ui.state.part import Part
from ui.table.next_scene import NextSceneButton
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.labels import ElidedLabel, label, show_if
from ui.widgets.layouts import STRETCH, Child, Panel, add_to, captioned, clear, column, holding, row
from ui.widgets.prose_view import ProseView
from ui.widgets.show_to_players import show_button
from ui.widgets.text_area import TextArea

MOST_LISTED = 30

GameLines = Callable[[Campaign, Scene], list[tuple[str, list[str]]]]
"""Gives what a game has to say about the scene: headings, each with its lines."""


class ScenePanel(Panel):
    """Read-aloud words, notes, clues, props, what happened, and the way on.

    Put it in a scrolling column. While secrets are hidden, only the title and the way on are left.
    """

    def __init__(
        self,
        desk: Desk,
        campaign: Part[Campaign],
        game_lines: GameLines | None = None,
        *,
        clues: bool = True,
        beside_title: Sequence[Child] = (),
    ) -> None:
        """A game that lists the `clues` in a way of its own leaves them out here."""
        super().__init__("")
        self.setAccessibleName("The scene in play")
        self._desk, self._campaign, self._game_lines = desk, campaign, game_lines
        self._lists_clues = clues
        self._shown: object = None
        self._scene_id: str | None = None
        self._prepared, self._happened = column(spacing=6), column()
        self._content = holding(column(self._prepared, self._happened))
        self._where, self._coming = ElidedLabel("", "small"), ElidedLabel("", "small")
        self._coming.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._open = IconButton("magic-edit", "Open in the Yarn", self._open_scene)
        title = SceneTitleField(campaign.field(lambda it: it.stage.title))
        title.setFont(font("heading"))
        heading = column(
            row((title, 1), *beside_title, self._open, NextSceneButton(desk), spacing=4),
            row((self._where, 1), (self._coming, 1)),
            spacing=2,
        )
        add_to(self.body, heading, self._content)
        campaign.watch(self, self._show)

    def _show(self, campaign: Campaign) -> None:
        now, coming = scene_in_play(campaign), scene_to_come(campaign)
        self._coming.setText(f"To come: {coming.title}" if coming else "")
        self._where.setText(f"{now.yarn.title}: {now.title}" if now else "")
        for widget in (self._open, self._content):
            show_if(widget, now is not None)
        if (scene_id := now.scene.id if now else None) != self._scene_id:
            self._scene_id = scene_id
            clear(self._happened)
            if now:
                add_to(self._happened, self._what_happened(now))
        if now is None:
            self._shown = None
            clear(self._prepared)
            return
        scene = now.scene
        props = [it for it in now.yarn.secret_props if it.scene == scene.id]
        lines = self._game_lines(campaign, scene) if self._game_lines else []
        known = [is_known(campaign, clue.id) for clue in scene.secret_clues[:MOST_LISTED]]
        shown = now.title, scene.opening, scene.purpose, scene.notes, scene.secret_clues, known
        if (shown, props, lines) != self._shown:
            self._shown = shown, props, lines
            clear(self._prepared)
            self._lay_out(now, props, lines)

    def _lay_out(
        self, now: NumberedScene, props: list[Prop], lines: list[tuple[str, list[str]]]
    ) -> None:
        scene, desk = now.scene, self._desk
        if scene.opening.strip():
            show = show_button(desk, lambda: Exhibit(aspect="read_aloud", entry=scene.id))
            words = self._prose("Read aloud", scene.opening)
            self._section("Read aloud", row((words, 1), column(show, STRETCH)))
        for caption, text in (("What it is for", scene.purpose), ("Notes", scene.notes)):
            if text.strip():
                self._section(caption, self._prose(caption, text))
        for caption, texts in lines:
            self._section(caption, *map(_line, texts[:MOST_LISTED]))
        if self._lists_clues:
            self._section("Clues", *map(self._clue, scene.secret_clues[:MOST_LISTED]))
        self._section("Props", *(self._prop(now, prop) for prop in props[:MOST_LISTED]))

    def _open_scene(self) -> None:
        if self._scene_id:
            self._desk.open_entry(self._scene_id)

    def _section(self, caption: str, *children: Child) -> None:
        if children:
            add_to(self._prepared, captioned(caption, column(*children, spacing=2)))

    def _prose(self, name: str, text: str) -> QWidget:
        view = ProseView(self._desk, name)
        view.show_prose(text)
        return view

    def _clue(self, clue: Clue) -> QBoxLayout:
        outcomes = (self._prose(name, f"*{name}:* {text}") for name, text in clue.prepared)
        found = QCheckBox("Known")
        found.setAccessibleName(f"Known: {shorten(clue.text, NAME_LIMIT)}")
        found.setChecked(is_known(self._campaign.value, clue.id))
        found.clicked.connect(partial(self._mark_found, clue))
        return row(
            (column(self._prose("Clue", clue.text), *outcomes, spacing=0), 1),
            column(found, STRETCH),
        )

    def _mark_found(self, clue: Clue, found: bool) -> None:
        edit = learn(clue.text, clue.id) if found else unlearn(clue.id)
        self._desk.document.apply("Change what the players know", edit)

    def _prop(self, now: NumberedScene, prop: Prop) -> QBoxLayout:
        show = show_button(self._desk, lambda: Exhibit(aspect="prop", entry=prop.id))
        stored = YARNS.item(now.yarn.id).field(lambda it: it.secret_props).item(prop.id)
        handed, state = QCheckBox("Handed over"), stored.field(lambda it: it.handed_over)
        handed.setAccessibleName(f"Handed over: {shorten(prop.title, NAME_LIMIT)}")
        handed.setChecked(prop.handed_over)
        handed.clicked.connect(lambda on: self._desk.document.apply("Hand over", state.set(on)))
        return row((ElidedLabel(prop.title), 1), show, handed)

    def _what_happened(self, now: NumberedScene) -> QWidget:
        owner = QWidget()
        yarn = self._campaign.field(lambda it: it.yarns).item(owner, now.yarn.id)
        scene = yarn.field(lambda it: it.secret_scenes).item(owner, now.scene.id)
        hint = "A line or two, for the recap"
        text = TextArea(scene.field(lambda it: it.happened), "What happened", hint, 2)
        owner.setLayout(captioned("What happened", text))
        return owner


def _line(text: str) -> QWidget:
    return label(clip(text, PARAGRAPH_LIMIT), wrap=True)

"""Everything about one scene."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.maps.whereabouts import rust_at_place
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.yarns.plot import acts
from ui.interface.game import GameUis
from ui.interface.yarn_tab import YarnTab
from ui.sessions.clues import clues_panel
from ui.state.part import Part
from ui.theme import font
from ui.widgets.fields import CheckField, ChoiceField, TextField
from ui.widgets.filing import FilingPanel
from ui.widgets.idle_jobs import IdleJobs
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, Panel, captioned, column, holding, row
from ui.widgets.picker import PickerField, places
from ui.widgets.show_to_players import show_button
from ui.widgets.text_area import TextArea
from ui.yarns.presence import PresenceField

NOTES = 'What people want here, and what they do about it. Start a line with "- " for a list.'
HAPPENED = "What came of it at the table. It goes into your part of the recap."


class SceneForm(QWidget):
    """Its panels are built one by one while it is out of sight, unless `finish` is called."""

    def __init__(self, tab: YarnTab, scene: Part[Scene], games: GameUis) -> None:
        super().__init__()
        self._tab, self.scene, self._games = tab, scene, games
        self._panels: dict[str, QWidget | None] = {}
        self._shared, self._own = column(self._head()), column()
        self._jobs = IdleJobs(self)
        self._jobs.add(self._add_words, self._add_clues)
        self.setLayout(column(self._shared, self._own, Panel("", FilingPanel(tab.desk, scene))))
        tab.campaign.field(lambda it: it.rulesets).watch(self, self._show_for)

    def finish(self) -> None:
        self._jobs.finish()

    def _show_for(self, rulesets: tuple[str, ...]) -> None:
        self._jobs.add(*(partial(self._add_panel, key) for key in rulesets))
        if self.isVisible():
            self._jobs.finish()
        for key, panel in self._panels.items():
            if panel:
                panel.setVisible(key in rulesets)

    def _add_panel(self, key: str) -> None:
        if key not in self._panels and key in self._tab.campaign.value.rulesets:
            self._panels[key] = panel = self._games[key].scene_panel(self._tab, self.scene)
            if panel:
                self._own.addWidget(panel)
                panel.show()

    def _add_shared(self, panel: Panel) -> None:
        self._shared.addWidget(panel)
        panel.show()

    def _add_words(self) -> None:
        scene = self.scene
        show = show_button(
            self._tab.desk, lambda: Exhibit(aspect="read_aloud", entry=scene.value.id)
        )
        opening = TextArea(scene.field(lambda it: it.opening), "Read aloud", "How it opens", 2)
        notes = TextArea(scene.field(lambda it: it.notes), "Scene notes", NOTES)
        outcome = TextArea(scene.field(lambda it: it.happened), "What happened", HAPPENED, 2)
        happened = holding(captioned("What happened", outcome))
        caption = row(label("Read aloud", "small", quiet=True), STRETCH, show)
        read_aloud = column(caption, opening, spacing=0)
        self._add_shared(Panel("What happens", read_aloud, captioned("Notes", notes), happened))
        scene.field(lambda it: it.opening).watch(self, lambda it: show.setEnabled(bool(it.strip())))
        scene.watch(self, lambda it: show_if(happened, it.played or bool(it.happened)))

    def _add_clues(self) -> None:
        tab, clues = self._tab, self.scene.field(lambda it: it.secret_clues)
        controls = {key: partial(game.clue_controls, tab.desk) for key, game in self._games.items()}
        self._add_shared(clues_panel(tab, clues, controls))

    def _head(self) -> Panel:
        scene, tab = self.scene, self._tab
        name = TextField(
            scene.field(lambda it: it.name), "Scene name", "Name, which the players will see"
        )
        name.setFont(font("heading"))
        act = ChoiceField(
            scene.field(lambda it: it.act), "Act", ((key, it.name) for key, it in acts().items())
        )

        def make_place(name: str) -> tuple[Filed, Edit]:
            from rustbelt_desktop.world.making import make_entry

            return make_entry(tab.document.campaign, tab.desk.main_game, "place", name, secret=True)

        link = scene.field(lambda it: it.place)
        place = PickerField(tab.desk, link, "Place", places, "Nowhere in particular", make_place)
        rust = label("", "bold")

        def show_rust(_: object) -> None:
            campaign = tab.campaign.value
            level = rust_at_place(campaign, scene.value.place)
            rust.setText(f"Rust {level}")
            show_if(rust, level is not None and campaign.has_rust)

        for part in (
            tab.campaign.field(lambda it: it.maps),
            tab.campaign.field(lambda it: it.rulesets),
            scene.field(lambda it: it.place),
        ):
            part.watch(self, show_rust)
        where = captioned("Place", row((place, 1), rust))
        return Panel(
            "",
            row((name, 1), CheckField(scene.field(lambda it: it.played), "Played")),
            row(captioned("Act", act), (where, 1)),
            captioned(
                "Purpose",
                TextArea(
                    scene.field(lambda it: it.purpose), "Purpose", "What the story needs from it", 1
                ),
            ),
            PresenceField(tab, scene.field(lambda it: it.present)),
        )

"""The scene in play, with the checks that were prepared for it."""

from functools import partial

from PySide6.QtWidgets import QLayout

from rustbelt_desktop.campaign.c2020.scene import SceneCheck
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.prepared import prepared_outcomes, prepared_setup, prepared_terms
from rustbelt_desktop.games.c2020.ratings import c2020_cast
from rustbelt_desktop.games.c2020.turns import in_the_scene
from rustbelt_desktop.model.limits import LINE_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip
from rustbelt_desktop.yarns.playing import scene_in_play
from ui.games.c2020.requests import SetUpCheck
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.table.scene_panel import ScenePanel
from ui.widgets.buttons import button
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, Panel, Scrolled, add_to, clear, column, row
from ui.widgets.picker import Picker

MOST_LISTED = 30


class SceneView(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._checks: tuple[SceneCheck, ...] = ()
        self._acting: str | None = None
        self._who, self._rows = Picker(desk, "Who checks", c2020_cast), column()
        self._prepared = Panel("Prepared checks", self._rows, actions=(self._who,))
        self._who.setMinimumContentsLength(12)
        layout = column(ScenePanel(desk, self.campaign), self._prepared, STRETCH)
        self.setLayout(column(Scrolled(layout)))
        self.campaign.watch(self, self._show)

    def _show(self, campaign: Campaign) -> None:
        now, acting = scene_in_play(campaign), campaign.c2020.turns.acting
        checks = now.scene.c2020.checks[:MOST_LISTED] if now else ()
        self._prepared.setVisible(bool(checks))
        if checks != self._checks or acting != self._acting:
            present = (it for it in in_the_scene(campaign) if it.is_player_character)
            self._who.choose(acting or next((it.id for it in present), None))
        if checks != self._checks:
            clear(self._rows)
            add_to(self._rows, *map(self._row, checks))
        self._checks, self._acting = checks, acting

    def _row(self, check: SceneCheck) -> QLayout:
        told = (f"{name}: {text}" for name, text in prepared_outcomes(check))
        words = column(
            label(clip(check.text, LINE_LIMIT) or "A check", "bold", wrap=True),
            quiet(clip("\n".join((prepared_terms(check), *told)), PARAGRAPH_LIMIT)),
            spacing=0,
        )
        return row((words, 1), column(button("Set up", partial(self._set_up, check)), STRETCH))

    def _set_up(self, check: SceneCheck) -> None:
        setup = prepared_setup(self.document.shown, check, self._who.chosen or "")
        self.desk.ask_tray(SetUpCheck(setup))

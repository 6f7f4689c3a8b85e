"""The scene in play, with the checks that were prepared for it."""

from rustbelt_desktop.campaign.c2020.scene import SceneCheck
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.prepared import prepared_setup, prepared_terms
from rustbelt_desktop.games.c2020.ratings import c2020_cast
from rustbelt_desktop.games.c2020.turns import in_the_scene
from rustbelt_desktop.yarns.expected_checks import in_plain_words
from rustbelt_desktop.yarns.playing import scene_in_play
from ui.games.c2020.requests import SetUpCheck
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.table.prepared_checks import PreparedChecks
from ui.table.scene_panel import ScenePanel
from ui.widgets.layouts import STRETCH, Scrolled, column
from ui.widgets.picker import Picker


class SceneView(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._acting: str | None = None
        self._who = Picker(desk, "Who checks", c2020_cast)
        self._prepared = PreparedChecks(self._who, prepared_terms, "Set up", self._set_up)
        layout = column(ScenePanel(desk, self.campaign), self._prepared, STRETCH)
        self.setLayout(column(Scrolled(layout)))
        self.campaign.watch(self, self._show)

    def _show(self, campaign: Campaign) -> None:
        now, acting = scene_in_play(campaign), campaign.c2020.turns.acting
        written = now.scene.c2020.checks if now else ()
        checks = tuple(in_plain_words(campaign, it) for it in written)
        if checks != self._prepared.checks or acting != self._acting:
            present = (it for it in in_the_scene(campaign) if it.is_player_character)
            self._who.choose(acting or next((it.id for it in present), None))
        self._acting = acting
        self._prepared.offer(checks)

    def _set_up(self, check: SceneCheck) -> None:
        setup = prepared_setup(self.document.shown, check, self._who.chosen or "")
        self.desk.ask_tray(SetUpCheck(setup))

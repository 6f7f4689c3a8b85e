"""Bringing people into the scene, and sending them out."""

from functools import partial

from PySide6.QtWidgets import QMenu

from rustbelt_desktop.cast.ideas import texts_in_use
from rustbelt_desktop.cast.present import PRESENT, party_of
from rustbelt_desktop.edits import CHARACTERS, in_one_step
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.ideas import quick_npc
from rustbelt_desktop.games.rustbelt.play.extras import clear_away_extras
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, action
from ui.widgets.character_ticks import pick_characters

STEP = "Change who is present"


def bring_in_players(desk: Desk) -> None:
    """Not the dead."""
    campaign = desk.document.shown
    players = [
        it.id
        for it in party_of(campaign)
        if not ((who := rustbelt_character(campaign, it.id)) and who.dead)
    ]
    if not players:
        desk.notice.emit("There are no player characters yet: make them on the Cast page.")
    desk.document.apply(STEP, PRESENT.update(lambda old: tuple(dict.fromkeys((*players, *old)))))


class PresenceButton(IconButton):
    def __init__(self, desk: Desk) -> None:
        super().__init__("cast", "Who is present", text="Who is present…")
        self._desk, apply = desk, desk.document.apply
        ways = QMenu(self)
        action(ways, "Bring in the player characters", partial(bring_in_players, desk))
        action(ways, "Bring in a quick NPC", self._add_npc)
        action(ways, "Send everyone out", partial(apply, STEP, PRESENT.set(())))
        ways.addSeparator()
        action(ways, "Delete the extras", partial(apply, "Delete the extras", clear_away_extras))
        self.setMenu(ways)
        self.setPopupMode(IconButton.ToolButtonPopupMode.MenuButtonPopup)
        self.clicked.connect(self._choose)

    def _add_npc(self) -> None:
        document = self._desk.document
        npc = quick_npc(self._desk.rng, texts_in_use(document.campaign.characters))
        document.apply("Quick NPC", in_one_step(CHARACTERS.add(npc), PRESENT.add(npc.id)))

    def _choose(self) -> None:
        campaign = self._desk.document.shown
        present = campaign.stage.present
        chosen = pick_characters(
            self, campaign, "Who is present", campaign.characters, present, "Set the scene"
        )
        if chosen is not None:
            ids = [each.id for each in chosen]
            order = dict.fromkeys((*(each for each in present if each in ids), *ids))
            self._desk.document.apply(STEP, PRESENT.set(tuple(order)))

"""Who is in the scene."""

from functools import partial

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.root import Campaign
from ui.games.rustbelt.settling.steps import owed_by
from ui.games.rustbelt.table.card import CharacterCard
from ui.games.rustbelt.table.presence import PresenceButton, bring_in_players
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Scrolled, column, holding, row

MOST_CARDS = 40
MOST_DEBTS = 6


class SceneCast(CampaignView):
    psyche_requested = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, campaign = desk, self.campaign
        self._cast, self._present = (
            campaign.field(lambda it: it.characters),
            campaign.field(lambda it: it.stage.present),
        )
        self._cards: dict[tuple[str, type], CharacterCard] = {}
        self._flow = Flow(spacing=6, column_width=250)
        self._more = quiet()
        self._empty = holding(
            column(
                label("Nobody is in the scene yet.", quiet=True, wrap=True),
                button(
                    "Bring in the player characters", partial(bring_in_players, desk), primary=True
                ),
            )
        )
        cards = Scrolled(column(self._empty, self._flow, self._more, STRETCH))
        self.setLayout(column((cards, 1), row(PresenceButton(desk), STRETCH), spacing=4))
        self._present.watch(self, self._show)
        campaign.watch(self, self._show_debts)

    def _show(self, present: tuple[str, ...]) -> None:
        known = {each.id: type(each) for each in self._cast.value}
        here = [(each, known[each]) for each in dict.fromkeys(present) if each in known]
        old, self._cards = self._cards, {}
        for card in old.values():
            self._flow.removeWidget(card)
        for each in here[:MOST_CARDS]:
            self._cards[each] = old.pop(each) if each in old else self._new_card(each[0])
            self._flow.addWidget(self._cards[each])
        for card in old.values():
            card.hide()
            card.deleteLater()
        self._more.setText(f"And {len(here) - MOST_CARDS:,} more.")
        show_if(self._more, len(here) > MOST_CARDS)
        show_if(self._empty, not here)
        self._show_debts(self.campaign.value)

    def _new_card(self, character_id: str) -> CharacterCard:
        card = CharacterCard(self._desk, self._cast, character_id)
        card.psyche_requested.connect(self.psyche_requested)
        return card

    def _show_debts(self, campaign: Campaign) -> None:
        for (character_id, _), card in self._cards.items():
            card.owed.show_lines(owed_by(self._desk, campaign, character_id)[:MOST_DEBTS])

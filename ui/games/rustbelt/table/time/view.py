"""Everything that time does to the cast."""

from ui.games.rustbelt.table.time.healing import Healing
from ui.games.rustbelt.table.time.rest import Rest
from ui.state.desk import Desk
from ui.widgets.campaign_view import CampaignView
from ui.widgets.layouts import STRETCH, Scrolled, column


class TimeView(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        panels = (panel(desk, self.campaign) for panel in (Rest, Healing))
        self.setLayout(column(Scrolled(column(*panels, STRETCH))))

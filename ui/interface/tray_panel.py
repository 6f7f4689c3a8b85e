"""What the dice tray asks of each of its tabs."""

from ui.state.requests import TrayRequest
from ui.widgets.campaign_view import CampaignView


class TrayPanel(CampaignView):
    """A tab of the dice tray. It must work 280 pixels wide."""

    def load(self, request: TrayRequest) -> None:
        """Do what a page asked for with `desk.ask_tray`."""

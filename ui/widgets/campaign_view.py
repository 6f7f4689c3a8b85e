"""A widget that shows the campaign."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import Campaign
from ui.state.desk import Desk
from ui.state.part import Part


class CampaignView(QWidget):
    """A widget whose `campaign` part sleeps while it is hidden, and catches up when it is shown.

    That part is the players' campaign while secrets are hidden.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.document = desk.document
        self.campaign: Part[Campaign] = Part(desk.document, desk.document.shown)
        desk.document.changed.connect(self._follow_if_visible)

    def catch_up(self) -> None:
        self.campaign.take(self.document.shown)

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()
        super().showEvent(event)

    def _follow_if_visible(self) -> None:
        if self.isVisible():
            self.catch_up()

"""A map for the players to look at."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QResizeEvent

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import party_on
from rustbelt_desktop.model.hex_grid import Bounds
from rustbelt_desktop.model.records import find
from ui.maps.viewport import Viewport


class PlayersMap(Viewport):
    """It takes no input. Its lettering grows with it, to be read across a table."""

    def __init__(self) -> None:
        super().__init__()
        self._bounds: Bounds | None = None
        self.setAccessibleName("The players' map")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_campaign(self, campaign: Campaign, map_id: str | None) -> None:
        """`campaign` is the players'. With no such map in it, the view is empty."""
        if hex_map := find(campaign.maps, map_id):
            if self.tiles is None or self.tiles.map.id != map_id:
                self._bounds = None
            self.show_map(situated(campaign, hex_map), party_on(campaign, hex_map))
        else:
            self.tiles = None
            self.update()

    def look_at(self, bounds: Bounds | None) -> None:
        """Show at least this part of the map, or with None the whole."""
        self._bounds = bounds
        if bounds is None:
            self.fit()
        else:
            left, top, right, bottom = bounds
            self.zoom(
                min(self.width() / (right - left), self.height() / (bottom - top)) / self.side
            )
            middle = QPointF(left + right, top + bottom) * self.side / 2
            self.pan(QPointF(self.width(), self.height()) / 2 - middle - self.corner)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.text_scale = max(1, self.height() / 560)
        self.look_at(self._bounds)

"""The map on the players' screen, which follows the GM's view of it."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hex_map import HexMap
from ui.maps.gm_view import gm_view
from ui.maps.players_map import PlayersMap
from ui.screen.picture import PlayersPicture
from ui.state.desk import Desk
from ui.theme import DARK


class MapLayer(PlayersMap):
    """It lies over the part of the window that the picture leaves for it."""

    def __init__(self, window: QWidget, desk: Desk, picture: PlayersPicture) -> None:
        super().__init__()
        self.setParent(window)
        self.surround = DARK.ground
        self._window, self._picture, self._gms = window, picture, gm_view(desk)
        self._map_id: str | None = None
        self._still = False
        picture.changed.connect(self.follow_picture)
        self._gms.moved.connect(self._follow_gm)
        self._gms.pointed.connect(self._point)
        self.hide()

    def hold_still(self, still: bool) -> None:
        self._still = still
        self._follow_gm()

    def follow_picture(self) -> None:
        shown, before = self._picture.view.shown, self._map_id
        self._map_id = shown.id if isinstance(shown, HexMap) else None
        self.setGeometry(self._picture.room_for_map(self._window.size()))
        self.show_campaign(self._picture.public, self._map_id)
        self.setVisible(self._map_id is not None and not self._picture.blank)
        if self._map_id != before:
            self._follow_gm()

    def _follow_gm(self) -> None:
        if self._map_id and self._map_id == self._gms.map_id and not self._still:
            self.look_at(self._gms.bounds)

    def _point(self, map_id: str, point: tuple[float, float]) -> None:
        if map_id == self._map_id:
            self.point_out(point)

"""After a reshuffle: what moved, and where to."""

import math
from collections.abc import Iterator

from rustbelt_desktop.campaign.hex_map import Place
from rustbelt_desktop.maps.art.marks import RUST, Line, Look, Shape, between, curve
from rustbelt_desktop.maps.art.outlines import outline_of
from rustbelt_desktop.maps.reshuffle import Reshuffle
from rustbelt_desktop.model.hex_grid import Hex, centre
from ui.maps.editor import MapEditor
from ui.maps.tools.tool import Pointer, Tool, highlight

MOST_OUTLINED = 12_000


def _arrow(start: Hex, end: Hex) -> list[Line]:
    (x0, y0), (x1, y1) = centre(start), centre(end)
    bend = (x0 + x1) / 2 + (y1 - y0) / 5, (y0 + y1) / 2 - (x1 - x0) / 5
    tip = between((x1, y1), bend, min(0.5, 1 / math.dist((x1, y1), bend)))
    back = math.atan2(bend[1] - y1, bend[0] - x1)
    barbs = [(tip[0] + math.cos(back + by), tip[1] + math.sin(back + by)) for by in (-0.4, 0.4)]
    return [[(x0, y0), *curve((x0, y0), bend, tip, 16)], [barbs[0], tip, barbs[1]]]


class Moved(Tool):
    """It is in hand until the next click or edit."""

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self.reshuffle: Reshuffle | None = None
        self._patches: list[Line] = []
        self._shown = editor.shown
        editor.map_changed.connect(self._end_if_stale)

    def show(self, reshuffle: Reshuffle) -> None:
        self.reshuffle, self._shown = reshuffle, self.editor.shown
        self._patches = outline_of(reshuffle.moves) if len(reshuffle.moves) < MOST_OUTLINED else []
        self.editor.take(tool="moved")

    def journeys(self) -> list[tuple[Place, Hex]]:
        """Each place that moved and may be shown, and where it was."""
        was = (
            {place.id: place.at for place in self.reshuffle.before.places} if self.reshuffle else {}
        )
        places = self.editor.map.places
        return [
            (place, was[place.id]) for place in places if was.get(place.id, place.at) != place.at
        ]

    def press(self, pointer: Pointer) -> None:
        self.cancel()

    def cancel(self) -> None:
        self.editor.take(tool="select")

    def put_down(self) -> None:
        self.reshuffle, self._patches = None, []

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Shape]:
        yield from highlight(self._patches, look, RUST, 1.8)
        arrows = [line for place, was in self.journeys() for line in _arrow(was, place.at)]
        yield from highlight(arrows, look, weight=2.2)

    def _end_if_stale(self) -> None:
        if self.reshuffle and self.editor.shown is not self._shown:
            self.cancel()

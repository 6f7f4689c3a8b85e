"""After a reshuffle: what moved, and where to."""

import math
from collections.abc import Iterator

from rustbelt_desktop.campaign.hex_map import Place
from rustbelt_desktop.maps.art.marks import (
    RUST,
    WHITE,
    Cells,
    Line,
    Look,
    Mark,
    between,
    curve,
)
from rustbelt_desktop.maps.art.outlines import borders, side_lines
from rustbelt_desktop.maps.reshuffle import Reshuffle
from rustbelt_desktop.model.hex_grid import Hex, HexBlock, centre
from ui.maps.editor import MapEditor
from ui.maps.gm_view import gm_view
from ui.maps.tools.tool import Pointer, Tool, highlight

MOST_OUTLINED = 4_000
"""With more hexes in view, what moved is tinted instead."""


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
        self._mask: list[bytearray] = []
        self._marks: tuple[tuple[HexBlock, Look], list[Mark]] | None = None
        self._shown = editor.shown
        editor.map_changed.connect(self._end_if_stale)

    def show(self, reshuffle: Reshuffle) -> None:
        self.reshuffle, self._shown = reshuffle, self.editor.shown
        self._marks = None
        self._mask = [bytearray(reshuffle.after.rows) for _ in range(reshuffle.after.columns)]
        for column, row in reshuffle.moves:
            self._mask[column][row] = 1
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
        self.reshuffle, self._mask, self._marks = None, [], None

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Mark]:
        whole = self.editor.map.block
        block = whole.touching((gm_view(self.editor.desk).bounds or whole.bounds).grown(2))
        if self._marks is None or self._marks[0] != (block, look):
            self._marks = (block, look), self._patches(block, look)
        yield from self._marks[1]
        arrows = [line for place, was in self.journeys() for line in _arrow(was, place.at)]
        yield from highlight(arrows, look, weight=2.2)

    def _patches(self, block: HexBlock, look: Look) -> list[Mark]:
        if not (self._mask and block.columns and block.rows):
            return []
        moved = [bytes(self._mask[x][block.rows.start : block.rows.stop]) for x in block.columns]
        if len(block.columns) * len(block.rows) > MOST_OUTLINED:
            return [Cells(block, moved, {1: (WHITE, 0.5)})]
        edges = [line for _, at, sides in borders(block, moved) for line in side_lines(at, sides)]
        return [*highlight(edges, look, RUST, 1.8)]

    def _end_if_stale(self) -> None:
        if self.reshuffle and self.editor.shown is not self._shown:
            self.cancel()

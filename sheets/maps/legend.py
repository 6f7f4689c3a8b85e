"""What a printed map's symbols mean, and its scale."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.figures import RUST_INK
from rustbelt_desktop.maps.art.land import (
    contour_shape,
    county_line,
    frontier_dots,
    rust_looks,
    rust_wash,
    terrain_fills,
)
from rustbelt_desktop.maps.art.marks import Caption, Look, Mark, Shape, Stamps
from rustbelt_desktop.maps.art.symbols import party_symbol, place_symbol, terrain_symbol
from rustbelt_desktop.maps.art.ways import secret_band, way_shapes
from rustbelt_desktop.maps.layers import read_flat
from rustbelt_desktop.maps.legend import WAY_NAMES, length_text, signs, terrains
from rustbelt_desktop.model.hex_grid import CORNERS, HEIGHT
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import SMALL, text_width
from sheets.maps.ink import draw_marks, measure

SIDE = 7.2
"""Of a hex in the legend, in points."""
ROW = 4.7 * MM
SWATCH = 6.5 * MM
ACROSS = [(x / 2, 0.0) for x in range(-2, 3)]


@dataclass(frozen=True, slots=True)
class LegendEntry:
    text: str
    marks: Sequence[Mark]


def legend_entries(hex_map: HexMap, has_party: bool, look: Look) -> Iterator[LegendEntry]:
    """Only what this map shows."""
    hidden, colour, here = hex_map.hidden, look.colour, [(0.0, 0.0)]
    small = replace(look, side=SIDE)

    def swatch(fill: str | None, opacity: float = 1) -> list[Mark]:
        edge = Shape([(*CORNERS, CORNERS[0])], None, "#888888", 0.04)
        return [Shape([CORNERS], fill, opacity=opacity), edge] if fill else [edge]

    used = set() if "terrain" in hidden else set(read_flat(hex_map, "terrain"))
    for terrain in terrains().values():
        if terrain.code in used:
            fill = (
                terrain_fills(colour)[terrain.code][0] if colour or not look.has_symbols else None
            )
            symbol = [Stamps(terrain_symbol(terrain.code, colour), here, 1.1)]
            yield LegendEntry(terrain.name, [*swatch(fill), *(symbol if look.has_symbols else [])])
    for kind, name in WAY_NAMES.items():
        if "paths" not in hidden and any(way.kind == kind for way in hex_map.ways):
            yield LegendEntry(name, list(way_shapes(kind, [ACROSS], small)))
    if "paths" not in hidden and any(way.secret for way in hex_map.ways):
        yield LegendEntry("Secret path", [secret_band([ACROSS], small)])
    if "counties" not in hidden and hex_map.counties:
        bend = [(-1, 0.3), (-0.4, -0.3), (0.4, -0.3), (1, 0.3)]
        yield LegendEntry("County line", [county_line([bend], small)])
    if "explored" not in hidden and any(chunk.unexplored for chunk in hex_map.chunks):
        dots = frontier_dots([[(-1, 0), (0, 0)], [(0, 0), (1, 0)]], replace(small, hairline=0.8))
        yield LegendEntry("Explored so far", [dots])
    if "places" not in hidden:
        kinds = {place.kind for place in hex_map.places}
        for key, sign in signs().items():
            if key in kinds:
                yield LegendEntry(sign.name, [Stamps(place_symbol(key, colour), here, 0.75)])
        if any(place.secret for place in hex_map.places):
            secret = place_symbol("town", colour, True)
            yield LegendEntry("Secret place", [Stamps(secret, here, 0.75)])
        if has_party:
            yield LegendEntry("The party", [Stamps(party_symbol(colour), here, 0.85)])
    looks = rust_looks(hex_map, look)
    if "contours" in looks:
        yield LegendEntry("Rust, every 5", [contour_shape([ACROSS], 10, small)])
    if looks & {"contours", "numbers"}:
        size = SMALL.size / SIDE
        wide = measure("20", "italic") * size
        figure = Caption("20", -wide / 2, 0.42, wide, size, "italic", look.ink(RUST_INK))
        yield LegendEntry("Rust in a hex", [figure])
    if "wash" in looks:
        for rust in (10, 20, 30, 40):
            yield LegendEntry(f"Rust {rust}", swatch(*rust_wash()[rust]))


@dataclass(frozen=True, slots=True)
class Legend:
    entries: Sequence[LegendEntry]
    rows: int

    @property
    def widths(self) -> list[float]:
        """Each column is as wide as it needs."""
        starts = range(0, len(self.entries), self.rows)
        columns = (self.entries[start : start + self.rows] for start in starts)
        return [
            SWATCH + 2 * MM + max(text_width(each.text, SMALL) for each in column)
            for column in columns
        ]

    @property
    def height(self) -> float:
        return min(self.rows, len(self.entries)) * ROW

    def draw(self, pen: Pen, box: Box) -> None:
        widths = self.widths
        spare = min(8 * MM, (box.width - sum(widths)) / max(1, len(widths) - 1))
        for index, entry in enumerate(self.entries):
            column, row = divmod(index, self.rows)
            x, y = box.x + sum(widths[:column]) + spare * column, box.y + (row + 0.5) * ROW
            draw_marks(pen, entry.marks, (x + 1.2 * SIDE, y), SIDE)
            pen.text(x + SWATCH, y + 3, entry.text, SMALL)


def legend_below(entries: Sequence[LegendEntry], width: float) -> Legend:
    return next(each for rows in count(1) if sum((each := Legend(entries, rows)).widths) <= width)


def legend_beside(entries: Sequence[LegendEntry], height: float) -> Legend:
    columns = math.ceil(len(entries) / (height // ROW)) or 1
    return Legend(entries, math.ceil(len(entries) / columns) or 1)


def draw_scale(pen: Pen, right: float, baseline: float, hex_map: HexMap, side: float) -> float:
    """A bar of whole hexes, ending at `right`. Gives the width taken."""
    step = side * HEIGHT
    hexes = next((n for n in (200, 100, 50, 20, 10, 5, 4, 2) if n * step <= 45 * MM), 1)
    words = f"One hex is {length_text(hex_map.scale, hex_map.unit)}"
    if hexes * step > 45 * MM:
        pen.text(right, baseline, words, SMALL, "right")
        return text_width(words, SMALL)
    length = length_text(hexes * hex_map.scale, hex_map.unit)
    pen.text(right, baseline, length, SMALL, "right")
    start = right - text_width(length, SMALL) - 1.5 * MM - hexes * step
    parts = min(hexes, 5)
    for part in range(parts):
        wide = hexes * step / parts
        pen.box(Box(start + part * wide, baseline - 4.5, wide, 3.5), 0.5, fill=part % 2)
    words += "     0"
    pen.text(start - 1.5 * MM, baseline, words, SMALL, "right")
    return right - start + 1.5 * MM + text_width(words, SMALL)

"""What a printed map's symbols mean, and its scale."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.site_plan import BarrierKind, barrier_between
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
from rustbelt_desktop.maps.art.plans import fixture_marks, opening_marks, rectangle, wall_shape
from rustbelt_desktop.maps.art.symbols import party_symbol, place_symbol, terrain_symbol
from rustbelt_desktop.maps.art.ways import secret_band, way_shapes
from rustbelt_desktop.maps.describe import scale_text
from rustbelt_desktop.maps.layers import read_flat
from rustbelt_desktop.maps.legend import WAY_NAMES, length_text, signs, terrains
from rustbelt_desktop.maps.plans.stamps import fixture_of, stamps
from rustbelt_desktop.maps.setting import INHERITED
from rustbelt_desktop.model.hex_grid import CORNERS, Bounds, Point
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import SMALL, text_width
from sheets.maps.ink import draw_marks, measure

SIDE = 7.2
"""Of a hex in the legend, in points."""
ROW = 4.7 * MM
SWATCH = 6.5 * MM
OPENINGS: dict[tuple[BarrierKind, bool], str] = {
    ("door", False): "Door",
    ("locked", False): "Locked door",
    ("door", True): "Secret door",
    ("window", False): "Window",
}
ACROSS = [(x / 2, 0.0) for x in range(-2, 3)]


@dataclass(frozen=True, slots=True)
class LegendEntry:
    text: str
    marks: Sequence[Mark]


def legend_entries(hex_map: HexMap, has_party: bool, look: Look) -> Iterator[LegendEntry]:
    """Only what this map shows."""
    hidden, colour, here = hex_map.hidden, look.colour, [(0.0, 0.0)]
    small, on_hexes = replace(look, side=SIDE), hex_map.sort == "hexes"

    def swatch(fill: str | None, opacity: float = 1) -> list[Mark]:
        corners = CORNERS if on_hexes else rectangle(Bounds(-0.8, -0.8, 0.8, 0.8))
        edge = Shape([(*corners, corners[0])], None, "#888888", 0.04)
        return [Shape([corners], fill, opacity=opacity), edge] if fill else [edge]

    used = set() if "terrain" in hidden else set(read_flat(hex_map, "terrain"))
    for terrain in terrains().values():
        if terrain.code in used and not on_hexes:
            if colour:
                yield LegendEntry(terrain.name, swatch(terrain.colour))
        elif terrain.code in used:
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
    if "counties" not in hidden and any(it.id != INHERITED for it in hex_map.counties):
        bend = [(-1, 0.3), (-0.4, -0.3), (0.4, -0.3), (1, 0.3)]
        yield LegendEntry("County line", [county_line([bend], small)])
    if on_hexes and "explored" not in hidden and any(chunk.unexplored for chunk in hex_map.chunks):
        dots = frontier_dots([[(-1, 0), (0, 0)], [(0, 0), (1, 0)]], replace(small, hairline=0.8))
        yield LegendEntry("Explored so far", [dots])
    if "places" not in hidden:
        kinds = {place.kind for place in hex_map.places if not place.room}
        for key, sign in signs().items():
            if key in kinds:
                yield LegendEntry(sign.name, [Stamps(place_symbol(key, colour), here, 0.75)])
        if any(place.secret and not place.room for place in hex_map.places):
            secret = place_symbol("town", colour, True)
            yield LegendEntry("Secret place", [Stamps(secret, here, 0.75)])
        if has_party:
            yield LegendEntry("The party", [Stamps(party_symbol(colour), here, 0.85)])
    yield from _built_entries(hex_map, small)
    washed = any(it.rust for it in hex_map.chunks) or any(it.rust for _, it in hex_map.rooms)
    looks = rust_looks(hex_map, look) if on_hexes or (washed and colour) else set()
    looks = looks if on_hexes or not looks else {"wash"}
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


def _built_entries(plan: HexMap, look: Look) -> Iterator[LegendEntry]:
    """Each is drawn about (2, 2), since nothing on a plan lies left of its corner."""
    used = {(each.kind, each.secret) for each in plan.barriers if "walls" not in plan.hidden}
    for (kind, secret), name in OPENINGS.items():
        if (kind, secret) in used:
            opening = barrier_between((1.4, 1.7), (2.6, 1.7), kind, secret)
            marks = [wall_shape([[(1.1, 1.7), (2.9, 1.7)]], look), *opening_marks([opening], look)]
            yield LegendEntry(name, _centred(marks, (2, 2), 1))
    placed = {each.stamp for each in plan.fixtures if "stamps" not in plan.hidden}
    for key, stamp in stamps().items():
        if key in placed and not stamp.group.startswith("Roofs"):
            shrink = min(2.2 / stamp.width, 1.7 / stamp.height)
            drawn = fixture_marks([fixture_of(key, (0, 0))], replace(look, side=SIDE * shrink + 3))
            yield LegendEntry(
                stamp.name, _centred(drawn, (stamp.width / 2, stamp.height / 2), shrink)
            )


def _centred(shapes: Iterable[Shape], middle: Point, by: float) -> list[Mark]:
    return [
        replace(
            shape,
            lines=[
                [((x - middle[0]) * by, (y - middle[1]) * by) for x, y in it] for it in shape.lines
            ],
            width=shape.width * by,
        )
        for shape in shapes
    ]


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
    if hex_map.sort == "picture" and not hex_map.grid.measured:
        return 0
    step = side * hex_map.span
    hexes = next((n for n in (200, 100, 50, 20, 10, 5, 4, 2) if n * step <= 45 * MM), 1)
    words = scale_text(hex_map)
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

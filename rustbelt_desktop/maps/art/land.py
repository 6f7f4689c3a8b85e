"""The marks for any part of a map, from the terrain up to the edge of what is explored."""

from collections.abc import Iterator
from functools import cache

from rustbelt_desktop.campaign.chunks import HIGHEST
from rustbelt_desktop.campaign.hex_map import HexMap, RustLook
from rustbelt_desktop.maps.art.marks import (
    BLACK,
    INK,
    RUST,
    WHITE,
    Cells,
    Line,
    Look,
    Mark,
    Shape,
    Stamps,
    between,
    mixed,
)
from rustbelt_desktop.maps.art.outlines import borders, contours, grid_lines, side_lines
from rustbelt_desktop.maps.art.symbols import PARTY_BLUE, terrain_symbol
from rustbelt_desktop.maps.art.ways import way_marks
from rustbelt_desktop.maps.layers import Columns, read
from rustbelt_desktop.maps.legend import terrain_by_code, terrains
from rustbelt_desktop.maps.rust import CITY_RUST, rust_shown
from rustbelt_desktop.model.hex_grid import Bounds, HexBlock, Point, centre

COUNTY_COLOURS = ("#2F6690", "#3F7D4E", "#7A4A8C", "#1F7F82", "#A23B62", "#8A6410", "#4A56A0")
VEIL = "#39424D"
CLOSE_UP = 11
FROM_AFAR = 0.55
"""With a hex's side under `CLOSE_UP` hairlines, terrain is told by colour, so the wash thins."""


def county_colour(code: int) -> str:
    return COUNTY_COLOURS[(code - 1) % len(COUNTY_COLOURS)]


@cache
def rust_wash(strength: float = 1) -> dict[int, tuple[str, float]]:
    """Amber at first, and dried blood at the last."""
    heats = {rust: min(1, (rust - CITY_RUST) / 38) for rust in range(CITY_RUST + 1, HIGHEST + 1)}
    return {
        rust: (mixed("#F0921E", "#9C1C0C", heat), round(0.5 * strength * heat**1.55, 3))
        for rust, heat in heats.items()
    }


def rust_looks(hex_map: HexMap, look: Look) -> set[RustLook]:
    """What is asked for, as far as it can be drawn at this size and in these inks."""
    looks = set() if "rust" in hex_map.hidden else set(hex_map.rust_looks)
    if look.colour:
        return looks - {"contours"} | {"wash"} if looks and not look.has_symbols else looks
    return looks - {"wash"} | {"contours"} if "wash" in looks else looks


def influence(hex_map: HexMap, look: Look) -> float:
    """How far beyond a hex its paint can change the picture."""
    looks = rust_looks(hex_map, look)
    figures = look.small if looks - {"wash"} else 0
    return max(3.6 if "contours" in looks else 0.8, figures, look.weight(0, 4))


@cache
def terrain_fills(colour: bool, opacity: float = 1) -> dict[int, tuple[str, float]]:
    return {
        code: (each.colour if colour else mixed(BLACK, WHITE, each.gray), opacity)
        for code, each in terrain_by_code().items()
    }


def land_marks(hex_map: HexMap, bounds: Bounds, look: Look) -> Iterator[Mark]:
    """Right within `bounds`. What spills over them is for the caller to clip."""
    block = hex_map.block.touching(bounds.grown(look.weight(0.1, 2)))
    around = hex_map.block.touching(bounds.grown(influence(hex_map, look)))
    if not (block.columns and block.rows):
        return
    hidden, looks = hex_map.hidden, rust_looks(hex_map, look)
    terrain = [] if "terrain" in hidden else read(hex_map, "terrain", block)
    if terrain and (look.colour or not look.has_symbols):
        yield Cells(block, terrain, terrain_fills(look.colour, 0.55 if look.tracing else 1))
    if "wash" in looks:
        rust = rust_shown(hex_map, block)
        strength = 1 if look.side >= CLOSE_UP * look.hairline or not terrain else FROM_AFAR
        yield Cells(block, _dry(rust, terrain) if terrain else rust, rust_wash(strength))
    if look.grid and "grid" not in hidden and look.side >= 4 * look.hairline:
        lines = grid_lines(block, hex_map.block)
        yield Shape(lines, None, look.ink(), look.weight(0.022, 0.7), 0.24 if look.colour else 0.35)
    if terrain and look.has_symbols:
        yield from _symbols(block, terrain, look)
        yield from _shores(around, read(hex_map, "terrain", around), look)
    counties = None if "counties" in hidden else read(hex_map, "county", around)
    if "contours" in looks:
        levels = contours(around, rust_shown(hex_map, around), counties)
        for level, lines in sorted(levels.items()):
            yield contour_shape(lines, level, look)
    if counties:
        yield from _county_lines(around, counties, look)
    if "paths" not in hidden:
        yield from way_marks(hex_map, hex_map.block.touching(bounds.grown(2)), look)
    if "explored" not in hidden:
        yield from _frontier(around, read(hex_map, "unexplored", around), look)


def _dry(rust: Columns, terrain: Columns) -> Columns:
    """Water takes less of the wash, which would turn it to mud."""
    water = terrains()["water"].code
    return [
        bytes([value // 2 if code == water else value for value, code in zip(a, b, strict=True)])
        if water in b
        else a
        for a, b in zip(rust, terrain, strict=True)
    ]


def _symbols(block: HexBlock, terrain: Columns, look: Look) -> Iterator[Stamps]:
    points: dict[tuple[int, bool], list[Point]] = {}
    known = terrain_by_code()
    for (column, row), code in zip(block.hexes(), b"".join(terrain), strict=True):
        if code in known:
            mirrored = (column * 7 + row * 13 + column * row) % 5 < 2
            points.setdefault((code, mirrored), []).append(centre((column, row)))
    scale = 1 if look.side < 2 * look.text else 0.85  # a large hex has its number above the symbol
    for (code, mirrored), each in points.items():
        yield Stamps(terrain_symbol(code, look.colour, mirrored), each, scale)


def _edges(block: HexBlock, columns: Columns) -> list[Line]:
    return [line for _, at, sides in borders(block, columns) for line in side_lines(at, sides)]


def _shores(block: HexBlock, terrain: Columns, look: Look) -> Iterator[Shape]:
    water = terrains()["water"]
    only_water = bytes(code == water.code for code in range(256))
    if lines := _edges(block, [values.translate(only_water) for values in terrain]):
        yield Shape(lines, None, look.ink(water.ink), look.weight(0.06))


def contour_shape(lines: list[Line], level: int, look: Look) -> Shape:
    weight = look.weight(0.045, 0.9) if level % 10 else look.weight(0.08, 1.5)
    return Shape(lines, None, RUST if look.colour else "#777777", weight, 0.6 if look.colour else 1)


def _county_lines(block: HexBlock, counties: Columns, look: Look) -> Iterator[Shape]:
    band = look.weight(0.4, 3)
    inner: dict[int, list[Line]] = {}
    edges: list[Line] = []
    for code, at, sides in borders(block, counties):
        if look.colour and look.has_symbols:
            inner.setdefault(code, []).extend(side_lines(at, sides, band / 2))
        edges += side_lines(at, sides)
    for code, lines in inner.items():
        yield Shape(lines, None, county_colour(code), band, 0.4)
    if edges:
        yield county_line(edges, look)


def county_line(lines: list[Line], look: Look) -> Shape:
    return Shape(lines, None, look.ink(INK), look.weight(0.08 if look.colour else 0.13, 1.3))


def _frontier(block: HexBlock, unexplored: Columns, look: Look) -> Iterator[Mark]:
    if look.veiled and any(map(any, unexplored)):
        yield Cells(block, unexplored, {1: (VEIL, 0.5)})
    if look.has_symbols and (lines := _edges(block, unexplored)):
        yield frontier_dots(lines, look)


def frontier_dots(lines: list[Line], look: Look) -> Shape:
    dots = [
        [between(start, end, share - 0.01), between(start, end, share + 0.01)]
        for start, end in lines
        for share in (1 / 6, 1 / 2, 5 / 6)
    ]
    return Shape(dots, None, look.ink(PARTY_BLUE), look.weight(0.11, 1.6))

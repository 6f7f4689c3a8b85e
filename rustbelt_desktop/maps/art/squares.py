"""The marks for any part of a picture map or a site plan."""

import math
from collections.abc import Iterator
from dataclasses import replace

from rustbelt_desktop.campaign.hex_map import HexMap, WayKind
from rustbelt_desktop.campaign.site_plan import FINE
from rustbelt_desktop.maps.art.land import VEIL, county_line, rust_wash, terrain_fills
from rustbelt_desktop.maps.art.marks import Cells, Line, Look, Mark, Photo, Shape
from rustbelt_desktop.maps.art.outlines import grid_lines
from rustbelt_desktop.maps.art.plans import floor_marks, rooms_in, stamp_marks, wall_marks
from rustbelt_desktop.maps.art.ways import (
    pieces_in,
    run_together,
    secret_band,
    way_marks,
    way_shapes,
)
from rustbelt_desktop.maps.layers import Columns, read
from rustbelt_desktop.maps.legend import MILES_IN, terrain_by_code
from rustbelt_desktop.model.hex_grid import HEIGHT, PITCH, Bounds, HexBlock, Point

BREADTH_IN_FEET: dict[WayKind, int] = {"river": 55, "rail": 5, "road": 27, "highway": 42}
WIDEST_WAY = 6


def square_marks(hex_map: HexMap, bounds: Bounds, look: Look) -> Iterator[Mark]:
    block, hidden = hex_map.block.touching(bounds.grown(look.weight(0, 1))), hex_map.hidden
    if not (block.columns and block.rows):
        return
    if hex_map.backdrop:
        yield Photo(hex_map.backdrop, bounds, look.colour)
    terrain = read(hex_map, "terrain", block)
    if "terrain" not in hidden and any(map(_is_painted, terrain)):
        under = hex_map.backdrop or look.tracing
        opacity = (0.4 if under else 0.75) if look.colour else 0.16
        yield Cells(block, terrain, terrain_fills(look.colour, opacity))
    rooms = rooms_in(hex_map, bounds)
    yield from floor_marks(hex_map, rooms, look)
    if hex_map.rust_looks and "rust" not in hidden:
        yield from _rust(hex_map, block, terrain, look)
    if look.grid and "grid" not in hidden:
        yield from _grid(hex_map, bounds, look)
    if "counties" not in hidden and hex_map.counties:
        around = hex_map.block.touching(bounds.grown(2))
        if lines := _borders(around, read(hex_map, "county", around)):
            yield county_line(lines, look)
    if "paths" not in hidden and hex_map.ways:
        near = hex_map.block.touching(bounds.grown(WIDEST_WAY + look.weight(0, 4)))
        yield from (_streets if hex_map.sort == "plan" else _paths)(hex_map, near, look)
    if "stamps" not in hidden:
        yield from stamp_marks(hex_map, bounds, look)
    if "walls" not in hidden:
        yield from wall_marks(hex_map, rooms, bounds, look)
    if look.veiled and "explored" not in hidden:
        yield from _fog(hex_map, block)


def _is_painted(values: bytes) -> bool:
    return bool(values.strip(b"\0"))


def _fog(hex_map: HexMap, block: HexBlock) -> Iterator[Cells]:
    """Rooms have none, since each is entered or not as a whole."""
    fog = read(hex_map, "unexplored", block)
    if any(map(_is_painted, fog)):
        left, top, clear = block.columns.start, block.rows.start, list(map(bytearray, fog))
        for place in rooms_in(hex_map, block.bounds):
            for area in place.room.areas if place.room else ():
                columns, rows = block.touching(area.bounds)
                for column in columns if rows else ():
                    clear[column - left][rows.start - top : rows.stop - top] = bytes(len(rows))
        yield Cells(block, list(map(bytes, clear)), {1: (VEIL, 0.45)})


def _rust(hex_map: HexMap, block: HexBlock, terrain: Columns, look: Look) -> Iterator[Cells]:
    """Only what is painted, and the ground that adds to it: a wash over everything says nothing."""
    rust = read(hex_map, "rust", block)
    if any(map(_is_painted, terrain)):
        adds = {code for code, each in terrain_by_code().items() if each.more_rust}
        keep = bytes(255 if code in adds else 0 for code in range(256))
        derived = read(hex_map, "derived_rust", block)
        for x, kept in enumerate(values.translate(keep) for values in terrain):
            if _is_painted(kept):
                cells = zip(rust[x], derived[x], kept, strict=True)
                rust[x] = bytes([own or value & mask for own, value, mask in cells])
    if any(map(_is_painted, rust)):
        wash = {
            level: (colour, max(0.12, opacity)) if look.colour else ("#000000", 0.04 + opacity / 3)
            for level, (colour, opacity) in rust_wash().items()
        }
        yield Cells(block, rust, wash)


def _borders(block: HexBlock, columns: Columns) -> list[Line]:
    lines: list[Line] = []
    for index, (x, values) in enumerate(zip(block.columns, columns, strict=True)):
        before = columns[max(0, index - 1)]
        if values == before and values.count(values[0]) == len(values):
            continue
        for row, y in enumerate(block.rows):
            if values[row] != before[row]:
                lines.append([(x, y), (x, y + 1)])
            if row and values[row] != values[row - 1]:
                lines.append([(x, y), (x + 1, y)])
    return lines


def grid_corner(hex_map: HexMap) -> Point:
    """Of a cell of the seen grid, at or just beyond the map's top left corner."""
    if hex_map.sort != "picture":
        return 0, 0
    grid, span = hex_map.grid, hex_map.span
    across = 2 * PITCH * span / HEIGHT if grid.shape == "hexes" else span
    return -(-grid.left / FINE % across), -(-grid.top / FINE % span)


def _grid(hex_map: HexMap, bounds: Bounds, look: Look) -> Iterator[Shape]:
    shape, span = hex_map.grid.shape if hex_map.sort == "picture" else "squares", hex_map.span
    if shape == "none" or span * look.side < 5 * look.hairline:
        return
    (x0, y0), (_, _, wide, tall) = grid_corner(hex_map), hex_map.bounds
    left, top, right, bottom = bounds.grown(look.weight(0, 2))
    left, top, right, bottom = max(0, left), max(0, top), min(wide, right), min(tall, bottom)
    lines: list[Line] = []
    if shape == "squares":
        for n in range(math.ceil((left - x0) / span), math.floor((right - x0) / span) + 1):
            lines.append([(x0 + n * span, top), (x0 + n * span, bottom)])
        for n in range(math.ceil((top - y0) / span), math.floor((bottom - y0) / span) + 1):
            lines.append([(left, y0 + n * span), (right, y0 + n * span)])
    else:
        side, endless = span / HEIGHT, HexBlock(range(-2, 10**6), range(-2, 10**6))
        edges = left - x0, top - y0, right - x0, bottom - y0
        hexes = grid_lines(endless.touching(Bounds(*(n / side for n in edges)).grown(1)), endless)
        for line in hexes:
            points = [(x0 + x * side, y0 + y * side) for x, y in line]
            lines.append([(min(max(0, x), wide), min(max(0, y), tall)) for x, y in points])
    opacity = 0.45 if hex_map.backdrop else 0.15 if look.colour else 0.25
    yield Shape(lines, None, look.ink(), look.weight(0, 0.9), opacity)


def _paths(hex_map: HexMap, block: HexBlock, look: Look) -> Iterator[Shape]:
    return way_marks(hex_map, block, replace(look, detailed=True), breadth=3)


def _streets(plan: HexMap, block: HexBlock, look: Look) -> Iterator[Shape]:
    """As broad as they really are. Every kerb is laid first, so that crossings are open."""
    feet = plan.scale * MILES_IN[plan.unit] / MILES_IN["feet"]
    pieces: dict[WayKind, list[list[Point]]] = {kind: [] for kind in BREADTH_IN_FEET}
    secret: list[Line] = []
    for way, _, piece in pieces_in(plan, block):
        pieces[way.kind].append(piece)
        secret += [piece] if way.secret else []

    def band(kind: WayKind, colour: str, gray: str, kerb: bool = False) -> Shape:
        breadth = look.weight(min(BREADTH_IN_FEET[kind] / feet, WIDEST_WAY), 2)
        breadth += 2 * look.weight(0.04, 0.8) if kerb else 0
        return Shape(run_together(pieces[kind]), None, colour if look.colour else gray, breadth)

    middle = [piece[1:4] for piece in pieces["highway"]]
    shapes = (
        band("river", "#4C86A8", "#777777", kerb=True),
        band("river", "#A9CBDA", "#DDDDDD"),
        band("road", "#6B5D50", "#000000", kerb=True),
        band("highway", "#4A403A", "#000000", kerb=True),
        band("road", "#FDFBF5", "#FFFFFF"),
        band("highway", "#F6DFA4" if feet > 15 else "#DAD5CB", "#EEEEEE"),
        Shape(middle, None, look.ink("#8A6410"), look.weight(0.05, 0.8)),
        *way_shapes("rail", pieces["rail"], replace(look, detailed=True), breadth=1.6),
        secret_band(secret, look),
    )
    return (shape for shape in shapes if shape.lines)

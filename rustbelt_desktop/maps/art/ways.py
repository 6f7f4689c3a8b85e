"""Highways, roads, rails and rivers, eased into curves that stay within their hexes."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from rustbelt_desktop.campaign.chunks import SIDE, chunks_along
from rustbelt_desktop.campaign.hex_map import HexMap, Way, WayKind
from rustbelt_desktop.maps.art.marks import Line, Look, Shape, between, curve
from rustbelt_desktop.maps.art.symbols import SECRET_PURPLE
from rustbelt_desktop.model.hex_grid import Hex, HexBlock, Point
from rustbelt_desktop.model.lattice import HEXES, SQUARES, Lattice

RIVER_BLUE = "#4C86A8"
LOWEST_FIRST: tuple[WayKind, ...] = ("river", "rail", "road", "highway")
Piece = tuple[Way, Hex, list[Point]]
"""The part of a way that lies in one hex."""


def eased(hexes: Sequence[Hex], lattice: Lattice = HEXES) -> list[Point]:
    """A point for each hex, drawn towards its neighbours' so that a zigzag runs straight."""
    points = [lattice.centre(at) for at in hexes]
    for _ in range(1 if lattice is HEXES else 4):
        trios = zip(points, points[1:], points[2:], strict=False)
        middle = [between(here, between(before, after)) for before, here, after in trios]
        points = [points[0], *middle, points[-1]][: len(points)]
    return points


def pieces_through(points: Sequence[Point]) -> Iterator[list[Point]]:
    for index, here in enumerate(points):
        start = between(points[max(0, index - 1)], here)
        end = between(here, points[min(len(points) - 1, index + 1)])
        yield [start, *curve(start, here, end, 4)]


def _meandering(point: Point, at: Hex) -> Point:
    turn = at[0] * 2.1 + at[1] * 2.7 + at[0] * at[1]
    return point[0] + 0.34 * math.cos(turn), point[1] + 0.34 * math.sin(turn)


def _run_off(point: Point, at: Hex, whole: HexBlock) -> Point:
    """A way that ends in an outermost hex goes on to the edge of the paper."""
    _, _, right, bottom = whole.bounds
    if at[0] in (0, whole.columns[-1]):
        return right if at[0] else 0, point[1]
    if at[1] in (0, whole.rows[-1]):
        return point[0], bottom if at[1] else 0
    return point


@lru_cache(maxsize=6)
def _pieces_by_chunk(
    ways: tuple[Way, ...], whole: HexBlock, on_hexes: bool
) -> dict[Hex, list[Piece]]:
    lattice = HEXES if on_hexes else SQUARES
    found: dict[Hex, list[Piece]] = {}
    junctions: dict[tuple[bool, Hex], Point] = {}
    for way in sorted(ways, key=lambda way: -LOWEST_FIRST.index(way.kind)):
        hexes, wet = way.hexes, way.kind == "river"
        points = eased(hexes, lattice)
        if wet and lattice is HEXES:
            points = [_meandering(point, at) for point, at in zip(points, hexes, strict=True)]
        for end in (0, -1):  # a road ends on the highway that it joins, not beside it
            points[end] = junctions.get((wet, hexes[end])) or _run_off(
                points[end], hexes[end], whole
            )
        for at, point, piece in zip(hexes, points, pieces_through(points), strict=True):
            junctions.setdefault((wet, at), piece[2] if on_hexes else point)
            found.setdefault((at[0] // SIDE, at[1] // SIDE), []).append((way, at, piece))
    return found


def pieces_in(hex_map: HexMap, block: HexBlock) -> Iterator[Piece]:
    by_chunk = _pieces_by_chunk(hex_map.ways, hex_map.block, hex_map.sort == "hexes")
    spans = (range(span.start // SIDE, chunks_along(span.stop)) for span in block)
    for across, down in product(*spans):
        yield from (piece for piece in by_chunk.get((across, down), ()) if block.has(piece[1]))


def way_marks(hex_map: HexMap, block: HexBlock, look: Look, breadth: float = 1) -> Iterator[Shape]:
    pieces: dict[WayKind, list[list[Point]]] = {}
    secret: list[Line] = []
    for way, _, piece in pieces_in(hex_map, block):
        pieces.setdefault(way.kind, []).append(piece)
        if way.secret:
            secret.append(piece)
    if secret:
        yield secret_band(secret, look)
    for kind in LOWEST_FIRST:
        if kind in pieces:
            yield from way_shapes(kind, pieces[kind], look, breadth)


def secret_band(lines: list[Line], look: Look) -> Shape:
    return Shape(lines, None, look.ink(SECRET_PURPLE), look.weight(0.65, 6), 0.3)


def run_together(pieces: list[list[Point]], curved: bool = True) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for piece in pieces:
        stretch = piece[1:] if curved else piece[-1:]
        if lines and math.dist(lines[-1][-1], piece[0]) < 1e-9:
            lines[-1] += stretch
        else:
            lines.append([piece[0], *stretch])
    return lines


def way_shapes(
    kind: WayKind, pieces: list[list[Point]], look: Look, breadth: float = 1
) -> Iterator[Shape]:
    lines = run_together(pieces, look.has_symbols)

    def stroke(colour: str, sides: float, hairlines: float) -> Shape:
        return Shape(lines, None, colour, look.weight(sides * breadth, hairlines))

    if kind == "river":
        yield stroke(RIVER_BLUE if look.colour else "#707070", 0.24, 1.4)
        if look.colour and look.has_symbols:
            yield stroke("#A9CBDA", 0.12, 0.6)
    elif kind == "rail":
        yield stroke(look.ink("#3B3430"), 0.07, 0.9)
        if look.has_symbols:
            yield Shape(
                _sleepers(pieces, breadth), None, look.ink("#3B3430"), look.weight(0.055, 0.8)
            )
    elif kind == "road":
        yield stroke(look.ink("#5A4A3C"), 0.22, 2.4 if look.has_symbols else 1)
        if look.has_symbols:
            yield stroke(look.paper, 0.11, 1)
    else:
        yield stroke(look.ink(), 0.36, 3.4 if look.has_symbols else 2.6)
        yield stroke("#F2B63C" if look.colour else "#AAAAAA", 0.19 if look.colour else 0.15, 1.2)


def _sleepers(pieces: list[list[Point]], breadth: float) -> list[Line]:
    sleepers: list[Line] = []
    for piece in pieces:
        for at in (1, 3):
            (x0, y0), (x, y), (x1, y1) = piece[at - 1 : at + 2]
            reach = 0.16 * breadth / (math.hypot(x1 - x0, y1 - y0) or 1)
            dx, dy = (y1 - y0) * reach, (x0 - x1) * reach
            sleepers.append([(x - dx, y - dy), (x + dx, y + dy)])
    return sleepers

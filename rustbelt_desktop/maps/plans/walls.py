"""Walls follow the rooms. Doors and windows are set into them."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.site_plan import (
    MOST_BARRIERS,
    Area,
    Barrier,
    BarrierKind,
    barrier_between,
)
from rustbelt_desktop.model.box_index import BoxIndex
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Bounds, Hex, Point
from rustbelt_desktop.model.remembered import by_identity
from rustbelt_desktop.model.square_grid import corners, square_at

Edge = tuple[Point, Point]
"""A straight stretch. One along the grid has its top or left end first."""
REACH = 0.75
"""How near to a wall a click must be, in squares."""


@lru_cache(maxsize=8192)
def outline(areas: tuple[Area, ...]) -> frozenset[Edge]:
    """The sides of squares that have the areas on one hand only."""
    edges: set[Edge] = set()
    for area in areas:
        for y in (area.row, area.bottom):
            edges ^= {((x, y), (x + 1, y)) for x in range(area.column, area.right)}
        for x in (area.column, area.right):
            edges ^= {((x, y), (x, y + 1)) for y in range(area.row, area.bottom)}
    return frozenset(edges)


def joined(edges: Iterable[Edge]) -> list[Edge]:
    """Sides of squares that run on from one another become one stretch."""
    ends: dict[tuple[Point, bool], Point] = {}
    for start, end in sorted(edges):
        level = start[1] == end[1]
        ends[end, level] = ends.pop((start, level), start)
    return [(start, end) for (end, _), start in ends.items()]


def squares_beside(edge: Edge) -> tuple[Hex, Hex]:
    (x0, y0), (x1, y1) = edge
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    dx, dy = (0, 0.5) if abs(x1 - x0) > abs(y1 - y0) else (0.5, 0)
    return square_at((x - dx, y - dy)), square_at((x + dx, y + dy))


def edge_between(first: Hex, second: Hex) -> Edge:
    """The side that two squares share."""
    x, y = max(first, second)
    return (x, y), ((x + 1, y) if first[0] == second[0] else (x, y + 1))


def bounds_of(edge: Edge) -> Bounds:
    (x0, y0), (x1, y1) = edge
    return Bounds(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


@by_identity
def barrier_index(barriers: tuple[Barrier, ...]) -> BoxIndex[Barrier]:
    return BoxIndex((bounds_of(each.ends).grown(0.01), each) for each in barriers)


def distance_to(point: Point, edge: Edge) -> float:
    (x0, y0), (x1, y1) = edge
    dx, dy = x1 - x0, y1 - y0
    share = ((point[0] - x0) * dx + (point[1] - y0) * dy) / (dx * dx + dy * dy or 1)
    share = min(1, max(0, share))
    return math.dist(point, (x0 + dx * share, y0 + dy * share))


def _covers(wall: Edge, edge: Edge) -> bool:
    return all(distance_to(end, wall) < 0.02 for end in edge)


def barriers_on(plan: HexMap, edge: Edge) -> list[Barrier]:
    near = barrier_index(plan.barriers).meeting(bounds_of(edge).grown(0.01))
    return [each for each in near if _covers(each.ends, edge)]


def is_walled(plan: HexMap, edge: Edge) -> bool:
    """Whether or not there is a door in the wall."""
    first, second = (plan.room_at(at) for at in squares_beside(edge))
    built = any(each and each.room and each.room.form != "yard" for each in (first, second))
    drawn = any(each.kind == "wall" for each in barriers_on(plan, edge))
    return (built and first is not second) or drawn


def _sides_crossed(wall: Edge) -> Iterator[Edge]:
    """The sides of squares between whose middles a wall runs, at whatever angle."""
    (x0, y0), (x1, y1) = wall
    for y in range(math.ceil(min(y0, y1) - 0.5), math.ceil(max(y0, y1) - 0.5)):
        x = round(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0))
        yield (x, y), (x, y + 1)
    for x in range(math.ceil(min(x0, x1) - 0.5), math.ceil(max(x0, x1) - 0.5)):
        y = round(y0 + (y1 - y0) * (x + 0.5 - x0) / (x1 - x0))
        yield (x, y), (x + 1, y)


def barred_sides(plan: HexMap) -> set[Edge]:
    """Where nobody can pass: walls, windows and secret doors."""
    shut = (each.ends for each in plan.barriers if each.kind == "window" or each.secret)
    return {side for wall in (*solid_walls(plan), *shut) for side in _sides_crossed(wall)}


def can_step(barred: set[Edge], start: Hex, end: Hex) -> bool:
    """To a neighbouring square. A diagonal step must be clear of the corner."""
    if start[0] == end[0] or start[1] == end[1]:
        return edge_between(start, end) not in barred
    bends = (start[0], end[1]), (end[0], start[1])
    return barred.isdisjoint(edge_between(bend, at) for bend in bends for at in (start, end))


def wall_near(plan: HexMap, point: Point) -> Edge | None:
    """Where a door would go: an opening that is there, a square's side, or part of a free wall."""
    near = barrier_index(plan.barriers).meeting(Bounds(*point, *point).grown(REACH))
    around = corners(square_at(point))
    sides = (edge_of(*ends) for ends in pairwise([*around, around[0]]))
    choices = [each.ends for each in near if each.kind != "wall"]
    choices += (side for side in sides if is_walled(plan, side))
    for wall in (each.ends for each in near if each.kind == "wall"):
        choices += _in_door_lengths(wall)
    best = min(choices, key=lambda edge: round(distance_to(point, edge), 4), default=None)
    return best if best and distance_to(point, best) <= REACH else None


def edge_of(first: Point, second: Point) -> Edge:
    return min(first, second), max(first, second)


def _in_door_lengths(wall: Edge) -> Iterator[Edge]:
    (x0, y0), (x1, y1) = edge_of(*wall)
    parts = max(1, round(math.dist(*wall)))
    return pairwise(
        (x0 + (x1 - x0) * n / parts, y0 + (y1 - y0) * n / parts) for n in range(parts + 1)
    )


def with_barriers(plan: HexMap, barriers: Iterable[Barrier]) -> HexMap:
    kept = tuple(barriers)
    if len(kept) > MOST_BARRIERS:
        raise InputError(f"The limit is {MOST_BARRIERS:,} walls, doors and windows on one floor.")
    return plan if kept == plan.barriers else replace(plan, barriers=kept)


def with_opening(plan: HexMap, edge: Edge, kind: BarrierKind, secret: bool = False) -> HexMap:
    """It takes the place of any other there. If it is there already, the wall is made whole."""
    wanted = barrier_between(*edge, kind, secret)
    there = [each for each in barriers_on(plan, edge) if each.kind != "wall"]
    others = [each for each in plan.barriers if each not in there]
    if not any((each.kind, each.secret) == (kind, secret) for each in there):
        others.append(wanted)
    if there and not is_walled(plan, edge) and (wanted not in others or secret):
        others.append(barrier_between(*edge, "wall"))  # an imported door stands in a gap
    return with_barriers(plan, others)


def solid_walls(plan: HexMap) -> list[Edge]:
    """Every wall, with the doors, windows and gaps cut out of it."""
    sides = {edge for _, room in plan.rooms if room.form != "yard" for edge in outline(room.areas)}
    walls = joined(sides) + [each.ends for each in plan.barriers if each.kind == "wall"]
    index = barrier_index(plan.barriers)
    stretches: list[Edge] = []
    for wall in walls:
        near = index.meeting(bounds_of(wall).grown(0.01))
        holes = (it.ends for it in near if it.kind != "wall" and _covers(wall, it.ends))
        points = sorted(
            (end for hole in holes for end in hole), key=lambda end: math.dist(wall[0], end)
        )
        points = [wall[0], *points, wall[1]]
        pieces = zip(points[::2], points[1::2], strict=True)
        stretches += (piece for piece in pieces if math.dist(*piece) > 0.001)
    return stretches

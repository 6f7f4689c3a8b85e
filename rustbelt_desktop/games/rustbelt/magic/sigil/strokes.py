"""Points and lines around a sigil's centre. An angle is in turns, clockwise from the top."""

import math
from collections.abc import Iterable
from functools import cache

from rustbelt_desktop.maps.art.marks import Line
from rustbelt_desktop.model.hex_grid import Point

CENTRE: Point = (0, 0)


def polar(radius: float, turn: float, around: Point = CENTRE) -> Point:
    angle = turn * math.tau
    return around[0] + radius * math.sin(angle), around[1] - radius * math.cos(angle)


def arc(radius: float, start: float, end: float, around: Point = CENTRE) -> Line:
    steps = max(2, math.ceil(abs(end - start) * (6 + 56 * math.sqrt(radius))))
    return [polar(radius, start + (end - start) * at / steps, around) for at in range(steps + 1)]


@cache
def _centred_circle(radius: float) -> Line:
    return arc(radius, 0, 1)


def circle(radius: float, around: Point = CENTRE) -> Line:
    x, y = around
    return [(x + across, y + down) for across, down in _centred_circle(radius)]


def star(radius: float, points: int, skip: int) -> list[Line]:
    """Each point is joined to the one `skip` further on, so a skip of 1 gives a polygon."""
    corners = [polar(radius, at / points) for at in range(points)]
    return [[corners[at], corners[(at + skip) % points]] for at in range(points)]


def placed(lines: Iterable[Line], at: Point, size: float, turn: float = 0) -> list[Line]:
    """A figure that was drawn from -1 to 1, scaled to `size`, turned, and moved to a point."""
    cos, sin = size * math.cos(turn * math.tau), size * math.sin(turn * math.tau)
    return [
        [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in line] for line in lines
    ]

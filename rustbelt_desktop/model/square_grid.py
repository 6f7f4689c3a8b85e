"""Squares, with the same functions as `hex_grid`. A point is measured in squares."""

import math

from rustbelt_desktop.model.hex_grid import Bounds, Hex, HexBlock, Point

STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""To each neighbour, clockwise from north."""


class SquareBlock(HexBlock):
    """A rectangle of squares."""

    __slots__ = ()

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.columns.start, self.rows.start, self.columns.stop, self.rows.stop)

    def touching(self, bounds: Bounds) -> "SquareBlock":
        left, top = math.floor(bounds.left), math.floor(bounds.top)
        right, bottom = math.ceil(bounds.right), math.ceil(bounds.bottom)
        return SquareBlock(
            range(max(left, self.columns.start), min(right, self.columns.stop)),
            range(max(top, self.rows.start), min(bottom, self.rows.stop)),
        )


def centre(at: Hex) -> Point:
    return at[0] + 0.5, at[1] + 0.5


def corners(at: Hex) -> list[Point]:
    x, y = at
    return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]


def neighbours(at: Hex) -> list[Hex]:
    return [(at[0] + across, at[1] + down) for across, down in STEPS]


def across_sides(at: Hex) -> list[Hex]:
    """North, east, south and west."""
    return neighbours(at)[::2]


def square_at(point: Point) -> Hex:
    return math.floor(point[0]), math.floor(point[1])


def distance(first: Hex, second: Hex) -> int:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def shifted(at: Hex, start: Hex, end: Hex) -> Hex:
    return at[0] + end[0] - start[0], at[1] + end[1] - start[1]


def line(start: Hex, end: Hex) -> list[Hex]:
    steps, (x, y) = distance(start, end), centre(start)
    across, down = end[0] - start[0], end[1] - start[1]
    points = ((x + across * step / steps, y + down * step / steps) for step in range(steps))
    return [*map(square_at, points), end]


def disc(middle: Hex, radius: int) -> list[Hex]:
    span = range(-radius, radius + 1)
    return [
        (middle[0] + across, middle[1] + down)
        for across in span
        for down in span
        if across * across + down * down <= radius * (radius + 1)
    ]

"""Flat-topped hexes in columns, with every odd column half a hex lower.

A hex is (column, row), from 0. A point is measured in hex sides from the map's top left corner.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

Hex = tuple[int, int]
Point = tuple[float, float]

HEIGHT = math.sqrt(3)
"""From flat to flat, which is also the distance between neighbours."""
PITCH = 1.5
"""The distance between columns."""
STEPS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
)
"""To each neighbour, clockwise from north: from an even column, then from an odd one."""
CORNERS = tuple(
    (x, y * HEIGHT / 2) for x, y in ((-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1), (-1, 0))
)
"""Corners n and n + 1 end the side that faces neighbour n."""


class Bounds(NamedTuple):
    """A rectangle in the map's own units."""

    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Bounds") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, other: "Bounds") -> bool:
        return (
            self.left <= other.left
            and self.top <= other.top
            and other.right <= self.right
            and other.bottom <= self.bottom
        )

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)


class HexBlock(NamedTuple):
    """A rectangle of hexes."""

    columns: range
    rows: range

    def has(self, at: Hex) -> bool:
        return at[0] in self.columns and at[1] in self.rows

    def hexes(self) -> Iterator[Hex]:
        return ((column, row) for column in self.columns for row in self.rows)

    def nearest(self, at: Hex) -> Hex:
        return (
            min(max(at[0], self.columns[0]), self.columns[-1]),
            min(max(at[1], self.rows[0]), self.rows[-1]),
        )

    @property
    def bounds(self) -> Bounds:
        return Bounds(
            self.columns.start * PITCH,
            self.rows.start * HEIGHT,
            self.columns.stop * PITCH + 0.5,
            (self.rows.stop + 0.5) * HEIGHT,
        )

    def touching(self, bounds: Bounds) -> "HexBlock":
        """Those of its hexes that may reach into the bounds."""
        left, right = math.floor((bounds.left - 0.5) / PITCH), math.ceil(bounds.right / PITCH)
        top, bottom = math.floor(bounds.top / HEIGHT - 0.5), math.ceil(bounds.bottom / HEIGHT)
        return HexBlock(
            range(max(left, self.columns.start), min(right, self.columns.stop)),
            range(max(top, self.rows.start), min(bottom, self.rows.stop)),
        )


def block_between(first: Hex, second: Hex) -> HexBlock:
    return HexBlock(*(range(min(ends), max(ends) + 1) for ends in zip(first, second, strict=True)))


def centre(at: Hex) -> Point:
    column, row = at
    return 1 + column * PITCH, HEIGHT * (row + 0.5 + (column & 1) / 2)


def corners(at: Hex) -> list[Point]:
    x, y = centre(at)
    return [(x + dx, y + dy) for dx, dy in CORNERS]


def neighbours(at: Hex) -> list[Hex]:
    column, row = at
    return [(column + across, row + down) for across, down in STEPS[column & 1]]


def _axial(at: Hex) -> Hex:
    return at[0], at[1] - (at[0] >> 1)


def _nearest(q: float, r: float) -> Hex:
    """The hex around fractional axial coordinates."""
    column, slant, third = round(q), round(r), round(-q - r)
    errors = abs(column - q), abs(slant - r), abs(third + q + r)
    if errors[0] > errors[1] and errors[0] > errors[2]:
        column = -slant - third
    elif errors[1] > errors[2]:
        slant = -column - third
    return column, slant + (column >> 1)


def hex_at(point: Point) -> Hex:
    q = (point[0] - 1) / PITCH
    return _nearest(q, point[1] / HEIGHT - 0.5 - q / 2)


def distance(first: Hex, second: Hex) -> int:
    q = first[0] - second[0]
    r = first[1] - (first[0] >> 1) - second[1] + (second[0] >> 1)
    return (abs(q) + abs(r) + abs(q + r)) // 2


def shifted(at: Hex, start: Hex, end: Hex) -> Hex:
    """Where `at` lands when the land slides so that `start` comes to `end`."""
    column = at[0] + end[0] - start[0]
    return column, _axial(at)[1] + _axial(end)[1] - _axial(start)[1] + (column >> 1)


def line(start: Hex, end: Hex) -> list[Hex]:
    """Neighbour to neighbour, with both ends."""
    steps = distance(start, end)
    (q1, r1), (q2, r2) = _axial(start), _axial(end)
    # The nudge settles a line that runs along a side, towards the hexes that a map has there.
    nudge = 1e-6 if min(start[1], end[1]) == 0 else -1e-6
    return [
        _nearest(q1 + (q2 - q1) * step / steps + nudge, r1 + (r2 - r1) * step / steps + 2 * nudge)
        for step in range(steps)
    ] + [end]


def disc(middle: Hex, radius: int) -> list[Hex]:
    q, r = _axial(middle)
    return [
        (q + across, r + down + ((q + across) >> 1))
        for across in range(-radius, radius + 1)
        for down in range(max(-radius, -across - radius), min(radius, radius - across) + 1)
    ]

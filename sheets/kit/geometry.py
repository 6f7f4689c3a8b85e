"""Boxes and points on a page."""

import math
from dataclasses import dataclass

Point = tuple[float, float]

CURVE = 0.4477
"""How far a Bézier's handles stand from the corner that it rounds, as a share of the radius."""


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle in points, measured from the top left of the page."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        return [
            (self.x, self.y),
            (self.right, self.y),
            (self.right, self.bottom),
            (self.x, self.bottom),
        ]

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def outline_of(box: Box, page_height: float, radius: float = 0) -> str:
    """As PDF operators."""
    left, right = box.x, box.right
    top, foot = page_height - box.y, page_height - box.bottom
    if not radius:
        return f"{left:.2f} {foot:.2f} {box.width:.2f} {box.height:.2f} re"
    handle = radius * CURVE
    xs = (left, left + handle, left + radius, right - radius, right - handle, right)
    ys = (foot, foot + handle, foot + radius, top - radius, top - handle, top)
    x0, x1, x2, x3, x4, x5 = (f"{x:.2f}" for x in xs)
    y0, y1, y2, y3, y4, y5 = (f"{y:.2f}" for y in ys)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )

"""Lines that draw themselves: the grid, borders and contours.

Each depends only on the hexes close by, so pieces of a map that are drawn apart still meet.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise

from rustbelt_desktop.maps.art.marks import Line, between, curve, run_sides
from rustbelt_desktop.maps.layers import Columns
from rustbelt_desktop.model.hex_grid import (
    CORNERS,
    HEIGHT,
    STEPS,
    Hex,
    HexBlock,
    Point,
    centre,
    neighbours,
)
from rustbelt_desktop.model.lattice import HEXES, Lattice

CONTOUR_STEP = 5
Crossing = tuple[Hex, Hex]


def grid_lines(block: HexBlock, whole: HexBlock) -> list[Line]:
    lines: list[Line] = []
    for column in block.columns:
        left, right = run_sides(column, block.rows.start, len(block.rows))
        lines.append(left)
        if column == whole.columns[-1]:
            lines.append(right)
        else:  # the one side that the next column, half a hex up or down, does not draw
            lines.append(right[-2:] if column & 1 else right[:2])
        lines += zip(left[::2], right[::2], strict=True)
    return lines


def borders(block: HexBlock, columns: Columns) -> Iterator[tuple[int, Hex, list[bool]]]:
    """Each painted hex with a neighbour of another value: value, hex, and which sides differ."""
    wide, tall = len(block.columns), len(block.rows)
    for x, values in enumerate(columns):
        if not any(values):
            continue
        column = block.columns[x]
        left, right = columns[max(0, x - 1)], columns[min(wide - 1, x + 1)]
        for y, value in enumerate(values):
            if not value:
                continue
            around = left[y - 1 : y + 2] + values[y - 1 : y + 2] + right[y - 1 : y + 2]
            if around.count(value) == 9:
                continue
            sides = [
                0 <= x + dx < wide and 0 <= y + dy < tall and columns[x + dx][y + dy] != value
                for dx, dy in STEPS[column & 1]
            ]
            if any(sides):
                yield value, (column, block.rows[y]), sides


def side_lines(at: Hex, sides: list[bool], inset: float = 0) -> Iterator[Line]:
    """Set in by `inset`, they still meet those of the next hex along the border."""
    x, y = centre(at)

    def end(corner: int, other_side: int, other_corner: int) -> Point:
        # Where the border turns away from this hex, the line ends on the side that it shares.
        towards = (0.0, 0.0) if sides[other_side % 6] else CORNERS[other_corner % 6]
        dx, dy = between(CORNERS[corner % 6], towards, inset * 2 / HEIGHT)
        return x + dx, y + dy

    return ([end(n, n - 1, n - 1), end(n + 1, n + 1, n + 2)] for n in range(6) if sides[n])


def outline_of(hexes: Collection[Hex], lattice: Lattice = HEXES) -> list[Line]:
    return [
        [points[n], points[(n + 1) % len(points)]]
        for at in hexes
        for points in [lattice.corners(at)]
        for n, other in enumerate(lattice.across_sides(at))
        if other not in hexes
    ]


def contours(
    block: HexBlock, columns: Columns, counties: Columns | None = None
) -> dict[int, list[Line]]:
    """For each level, smooth lines around the hexes that reach it. 0 stands for unknown.

    They stop at the line of any `counties`, where the Rust jumps and they would only crowd it.
    """
    county = dict(zip(block.hexes(), b"".join(counties or []), strict=False))
    values = dict(zip(block.hexes(), b"".join(columns), strict=True))
    links: dict[int, dict[Crossing, Crossing]] = {}
    for at, value in values.items():
        _, first, second, third, *_ = neighbours(at)
        for trio in ((at, first, second), (at, second, third)):
            a, b, c = value, values.get(trio[1], 0), values.get(trio[2], 0)
            if a // CONTOUR_STEP == b // CONTOUR_STEP == c // CONTOUR_STEP or not (a and b and c):
                continue
            if len(set(map(county.get, trio))) > 1:
                continue
            for step in range(min(a, b, c) // CONTOUR_STEP + 1, max(a, b, c) // CONTOUR_STEP + 1):
                level = step * CONTOUR_STEP
                for start, end in pairwise((*trio, at)):
                    if values[start] < level <= values[end]:
                        entry = start, end
                    elif values[end] < level <= values[start]:
                        way_out = end, start
                links.setdefault(level, {})[entry] = way_out

    def point(crossing: Crossing, level: int) -> Point:
        low, high = (values[at] for at in crossing)
        return between(centre(crossing[0]), centre(crossing[1]), (level - 0.5 - low) / (high - low))

    return {
        level: [_rounded([point(each, level) for each in chain]) for chain in _chains(onward)]
        for level, onward in links.items()
    }


def _chains(onward: dict[Crossing, Crossing]) -> Iterator[list[Crossing]]:
    """A ring comes back to its first two crossings, so that it is rounded all the way."""
    ends = set(onward.values())
    for start in [each for each in onward if each not in ends] + list(onward):
        chain = [start]
        while chain[-1] in onward:
            chain.append(onward.pop(chain[-1]))
        if len(chain) > 1:
            yield [*chain, chain[1]] if chain[-1] == start else chain


def _rounded(points: list[Point]) -> Line:
    line = [between(points[0], points[1])]
    for corner, following in pairwise(points[1:]):
        line += curve(line[-1], corner, between(corner, following), 3)
    return line if len(line) > 1 else points

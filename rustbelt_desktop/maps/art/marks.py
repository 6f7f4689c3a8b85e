"""The few kinds of mark that a map is made of. Lengths are in hex sides, or in squares."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from rustbelt_desktop.maps.layers import Columns
from rustbelt_desktop.model.faces import Face
from rustbelt_desktop.model.hex_grid import HEIGHT, Bounds, HexBlock, Point, centre
from rustbelt_desktop.model.picture import Backdrop
from rustbelt_desktop.model.square_grid import SquareBlock

Measure = Callable[[str, Face], float]
"""The width of a text at size 1, in the font that will draw it."""
Line = Sequence[Point]

PAPER = "#FBF6EA"
INK = "#2B2522"
RUST = "#B5400E"
WHITE, BLACK = "#FFFFFF", "#000000"


@dataclass(frozen=True, slots=True)
class Look:
    """The scale and the ink that a map is drawn at."""

    side: float
    """A hex's side, in pixels or points."""
    text: float
    """The size of the smallest lettering, likewise."""
    colour: bool = True
    grid: bool = True
    hairline: float = 1
    """The thinnest line that is worth drawing, likewise."""
    tracing: bool = False
    """A picture lies underneath, and is to show through."""
    veiled: bool = False
    """What is unexplored is shaded, as it is while that layer is being painted."""
    detailed: bool = False
    """Symbols are drawn however small the cells are, as on a picture."""

    @property
    def paper(self) -> str:
        return PAPER if self.colour else WHITE

    @property
    def small(self) -> float:
        """The size of the smallest lettering, in hex sides."""
        return self.text / self.side

    def ink(self, colour: str = INK) -> str:
        return colour if self.colour else BLACK

    def weight(self, sides: float, hairlines: float = 1) -> float:
        """A line that grows with the hexes, but never vanishes."""
        return max(sides, hairlines * self.hairline / self.side)

    @property
    def has_symbols(self) -> bool:
        return self.detailed or self.side >= 5.5 * self.hairline


@dataclass(frozen=True, slots=True)
class Shape:
    """Lines with round ends and corners. Those of a filled shape are closed."""

    lines: Sequence[Line]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    opacity: float = 1
    square: bool = False
    """Its ends are square instead, as a wall's are."""


@dataclass(frozen=True, slots=True, eq=False)
class Symbol:
    """Shapes around the origin, within a radius of `REACH`. Each is made once, and then shared."""

    shapes: tuple[Shape, ...]


REACH = 1.4


@dataclass(frozen=True, slots=True)
class Stamps:
    """One symbol, drawn at each of several points."""

    symbol: Symbol
    points: Sequence[Point]
    scale: float = 1


@dataclass(frozen=True, slots=True)
class Caption:
    """Words at their place on a map."""

    text: str
    left: float
    baseline: float
    width: float
    size: float
    face: Face = "regular"
    colour: str = INK
    halo: str | None = None
    """The colour that keeps the map away from the letters."""


@dataclass(frozen=True, slots=True)
class Cells:
    """Hexes filled by their value, each with a colour and an opacity."""

    block: HexBlock
    columns: Columns
    fills: Mapping[int, tuple[str, float]]

    def shapes(self) -> Iterator[Shape]:
        """One for each value. Hexes that follow one another down a column are one outline."""
        outlines: dict[int, list[Line]] = {}
        for column, values in zip(self.block.columns, self.columns, strict=True):
            row = self.block.rows.start
            for value, run in groupby(values):
                length = len(list(run))
                if value in self.fills and isinstance(self.block, SquareBlock):
                    xs, ys = (column, column + 1), (row, row + length)
                    box = [(xs[0], ys[0]), (xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1])]
                    outlines.setdefault(value, []).append(box)
                elif value in self.fills:
                    left, right = run_sides(column, row, length)
                    outlines.setdefault(value, []).append(right + left[::-1])
                row += length
        for value, lines in outlines.items():
            yield Shape(lines, self.fills[value][0], opacity=self.fills[value][1])


@dataclass(frozen=True, slots=True)
class Photo:
    """The part of a map's picture that lies in the bounds."""

    backdrop: Backdrop
    bounds: Bounds
    colour: bool = True


Mark = Shape | Stamps | Caption | Cells | Photo


def run_sides(column: int, row: int, length: int) -> tuple[list[Point], list[Point]]:
    """The zigzags down the left and the right of some hexes in a column."""
    x, y = centre((column, row))
    edge = [(1 if n % 2 else 0.5, y + (n - 1) * HEIGHT / 2) for n in range(2 * length + 1)]
    return [(x - reach, y) for reach, y in edge], [(x + reach, y) for reach, y in edge]


def curve(start: Point, control: Point, end: Point, steps: int = 5) -> list[Point]:
    """A parabola's points, without the first."""
    (x0, y0), (x1, y1), (x2, y2) = start, control, end
    points = []
    for step in range(1, steps + 1):
        t = step / steps
        a, b, c = (1 - t) * (1 - t), 2 * t * (1 - t), t * t
        points.append((a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2))
    return points


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def mixed(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()

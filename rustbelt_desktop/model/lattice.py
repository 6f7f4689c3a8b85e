"""The cells that a map is kept in, which are hexes or squares. A `Hex` stands for either."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rustbelt_desktop.model import hex_grid, square_grid
from rustbelt_desktop.model.hex_grid import Hex, HexBlock, Point


class Lattice(NamedTuple):
    noun: str
    plural: str
    span: float
    """From a cell's side to the opposite one, in the units of a point."""
    block: type[HexBlock]
    centre: Callable[[Hex], Point]
    cell_at: Callable[[Point], Hex]
    corners: Callable[[Hex], list[Point]]
    across_sides: Callable[[Hex], list[Hex]]
    """The cell beyond the side from each corner to the next."""
    neighbours: Callable[[Hex], list[Hex]]
    distance: Callable[[Hex, Hex], int]
    shifted: Callable[[Hex, Hex, Hex], Hex]
    line: Callable[[Hex, Hex], list[Hex]]
    disc: Callable[[Hex, int], list[Hex]]

    def line_through(self, stops: Sequence[Hex]) -> list[Hex]:
        return [*stops[:1], *(at for leg in pairwise(stops) for at in self.line(*leg)[1:])]

    def block_between(self, first: Hex, second: Hex) -> HexBlock:
        return self.block(*hex_grid.block_between(first, second))


HEXES = Lattice(
    noun="hex",
    plural="hexes",
    span=hex_grid.HEIGHT,
    block=HexBlock,
    centre=hex_grid.centre,
    cell_at=hex_grid.hex_at,
    corners=hex_grid.corners,
    across_sides=hex_grid.neighbours,
    neighbours=hex_grid.neighbours,
    distance=hex_grid.distance,
    shifted=hex_grid.shifted,
    line=hex_grid.line,
    disc=hex_grid.disc,
)
SQUARES = Lattice(
    noun="square",
    plural="squares",
    span=1,
    block=square_grid.SquareBlock,
    centre=square_grid.centre,
    cell_at=square_grid.square_at,
    corners=square_grid.corners,
    across_sides=square_grid.across_sides,
    neighbours=square_grid.neighbours,
    distance=square_grid.distance,
    shifted=square_grid.shifted,
    line=square_grid.line,
    disc=square_grid.disc,
)

"""What is written where on a map, and where there is still room."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from rustbelt_desktop.maps.art.marks import PAPER, Caption, Look, Measure, Stamps
from rustbelt_desktop.model.faces import Face
from rustbelt_desktop.model.hex_grid import Bounds, Point


@dataclass(frozen=True, slots=True)
class Placed:
    """A mark, and the rectangle that it takes up."""

    bounds: Bounds
    mark: Stamps | Caption
    owner: str


def box_around(middle: Point, width: float, height: float) -> Bounds:
    x, y = middle
    return Bounds(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


class Spacing:
    """Keeps track of what is lettered where, so that names do not lie on one another."""

    def __init__(self, bounds: Bounds, look: Look, measure: Measure, square: float) -> None:
        """Boxes are looked up by the squares of this size that they touch."""
        self.bounds, self.look, self.measure, self._square = bounds, look, measure, square
        self.placed: list[Placed] = []
        self._squares: dict[tuple[int, int], list[int]] = {}
        self._taken: dict[tuple[int, int], list[Bounds]] = {}

    def within(self, bounds: Bounds) -> list[Placed]:
        found = {index for key in self._keys(bounds) for index in self._squares.get(key, ())}
        return [self.placed[n] for n in sorted(found) if self.placed[n].bounds.meets(bounds)]

    def _keys(self, bounds: Bounds) -> Iterable[tuple[int, int]]:
        left, top, right, bottom = (math.floor(edge / self._square) for edge in bounds)
        return product(range(left, right + 1), range(top, bottom + 1))

    def is_free(self, box: Bounds) -> bool:
        return self.bounds.holds(box) and self.is_clear(box)

    def is_clear(self, box: Bounds) -> bool:
        taken = (each for key in self._keys(box) for each in self._taken.get(key, ()))
        return not any(map(box.meets, taken))

    def keep_clear(self, box: Bounds) -> None:
        for key in self._keys(box):
            self._taken.setdefault(key, []).append(box)

    def put(self, bounds: Bounds, mark: Stamps | Caption, owner: str) -> None:
        self.keep_clear(bounds)
        for key in self._keys(bounds):
            self._squares.setdefault(key, []).append(len(self.placed))
        self.placed.append(Placed(bounds, mark, owner))

    def caption(
        self, text: str, box: Bounds, size: float, face: Face, colour: str, halo: str | None = PAPER
    ) -> Caption:
        left, width = box.left + size * 0.15, box.right - box.left - size * 0.3
        ink, halo = self.look.ink(colour), self.look.paper if halo == PAPER else halo
        return Caption(text, left, box.top + size * 0.93, width, size, face, ink, halo)

    def extent(self, text: str, size: float, face: Face) -> tuple[float, float]:
        lines = text.split("\n")
        wide = max(self.measure(line, face) for line in lines) + 0.3
        return wide * size, 1.25 * size * len(lines)

    def near(self, point: Point, extent: tuple[float, float], reach: int) -> Iterator[Bounds]:
        """Boxes ever further from the point, each nudged on to the map."""
        (wide, tall), whole = extent, self.bounds.grown(-0.01)
        offsets = product(range(-reach, reach + 1), repeat=2)
        for dx, dy in sorted(offsets, key=lambda each: math.hypot(*each)):
            x = min(max(point[0] + dx * tall, whole.left + wide / 2), whole.right - wide / 2)
            y = min(max(point[1] + dy * tall, whole.top + tall / 2), whole.bottom - tall / 2)
            yield box_around((x, y), wide, tall)

"""Finding which of a map's many things lie in a rectangle, without looking at them all."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Generic, TypeVar

from rustbelt_desktop.model.hex_grid import Bounds

Thing = TypeVar("Thing")
PATCH = 16


def _patches(bounds: Bounds) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // PATCH) for edge in bounds)
    return product(range(left, right + 1), range(top, bottom + 1))


class BoxIndex(Generic[Thing]):
    def __init__(self, things: Iterable[tuple[Bounds, Thing]]) -> None:
        self._things = list(things)
        self._patches: dict[tuple[int, int], list[int]] = {}
        for number, (bounds, _) in enumerate(self._things):
            for patch in _patches(bounds):
                self._patches.setdefault(patch, []).append(number)

    def holding(self, x: float, y: float) -> Thing | None:
        """The first that has the point inside it."""
        for number in self._patches.get((int(x // PATCH), int(y // PATCH)), ()):
            (left, top, right, bottom), thing = self._things[number]
            if left < x < right and top < y < bottom:
                return thing
        return None

    def meeting(self, bounds: Bounds) -> list[Thing]:
        """In the order that they were given."""
        near = {number for patch in _patches(bounds) for number in self._patches.get(patch, ())}
        found = map(self._things.__getitem__, sorted(near))
        return [thing for box, thing in found if box.meets(bounds)]

"""A floor while a generator lays it out: rooms, then doors, then furniture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise, product
from random import Random
from typing import Literal

from rustbelt_desktop.campaign.hex_map import Fixture, Way, WayKind
from rustbelt_desktop.campaign.site_plan import (
    Area,
    Barrier,
    BarrierKind,
    RoomForm,
    barrier_between,
)
from rustbelt_desktop.maps.plans.rooms import without
from rustbelt_desktop.maps.plans.stamps import fixture_of, stamps
from rustbelt_desktop.maps.plans.walls import Edge, edge_between, squares_beside
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.lattice import SQUARES
from rustbelt_desktop.model.square_grid import across_sides

Compass = Literal[0, 1, 2, 3]
NORTH: Compass = 0
EAST: Compass = 1
SOUTH: Compass = 2
WEST: Compass = 3
FLAT = (
    "track",
    "hatch",
    "stairs_up",
    "stairs_down",
    "ladder_up",
    "ladder_down",
    "shaft",
    "car_lift",
)
"""Stamps that can be walked over."""


@dataclass(eq=False)
class Space:
    name: str
    form: RoomForm
    areas: tuple[Area, ...]
    secret: bool = False

    @property
    def box(self) -> Area:
        return max(self.areas, key=lambda area: area.width * area.height)

    @property
    def squares(self) -> list[Hex]:
        return [at for area in self.areas for at in area.squares()]


def shares(rng: Random, start: int, length: int, count: int, least: int) -> list[tuple[int, int]]:
    """A length cut into parts, each as its start and its own length."""
    sizes = [least] * count
    for _ in range(length - least * count):
        sizes[rng.randrange(count)] += 1
    return [(first, stop - first) for first, stop in pairwise(accumulate(sizes, initial=start))]


def _under(stamp: str, at: Hex, turns: int) -> set[Hex]:
    size = stamps()[stamp].width, stamps()[stamp].height
    wide, tall = size[::-1] if turns % 2 else size
    return set(product(range(at[0], at[0] + wide), range(at[1], at[1] + tall)))


class Draft:
    def __init__(self, rng: Random, level: int = 0) -> None:
        self.rng, self.level = rng, level
        self.spaces: list[Space] = []
        self.barriers: list[Barrier] = []
        self.fixtures: list[Fixture] = []
        self.ways: list[Way] = []
        self._owner: dict[Hex, Space] = {}
        self._opened: set[Edge] = set()
        self._kept_clear: set[Hex] = set()
        self._stood_on: set[Hex] = set()
        self._blocked: set[Hex] = set()

    def room(
        self, name: str, x: int, y: int, wide: int, tall: int, form: RoomForm = "room"
    ) -> Space:
        """It takes only the squares that no earlier room has."""
        self.spaces.append(space := Space(name, form, ()))
        return self.extend(space, x, y, wide, tall)

    def extend(self, space: Space, x: int, y: int, wide: int, tall: int) -> Space:
        taken = (area for each in self.spaces for area in each.areas)
        space.areas += without([Area(column=x, row=y, width=wide, height=tall)], taken)
        self._owner |= dict.fromkeys(space.squares, space)
        return space

    def way(self, kind: WayKind, *stops: Hex) -> None:
        self.ways.append(Way(kind=kind).along(SQUARES.line_through(stops), SQUARES))

    def wall(
        self, first: Hex, second: Hex, kind: BarrierKind = "wall", secret: bool = False
    ) -> None:
        """On the side that two squares share. The squares before a way through are kept clear."""
        edge = edge_between(first, second)
        self.barriers.append(barrier_between(*edge, kind, secret))
        if kind != "wall":
            self._opened.add(edge)
        if kind not in ("wall", "window"):
            self._kept_clear |= {first, second}

    def _sides(self, space: Space, other: Space | None, facing: Compass | None) -> list[Edge]:
        found = [
            edge_between(at, beyond)
            for at in space.squares
            for way, beyond in enumerate(across_sides(at))
            if self._owner.get(beyond) is other and facing in (None, way)
        ]
        return sorted(edge for edge in found if edge not in self._opened)

    def door(
        self,
        space: Space,
        other: Space | None,
        kind: BarrierKind = "door",
        facing: Compass | None = None,
        wide: int = 1,
    ) -> None:
        """To another room, or with None to the open air. One to a secret room is secret."""
        sides = self._sides(space, other, facing)
        free = [it for it in sides if self._stood_on.isdisjoint(squares_beside(it))] or sides
        inner = free[1:-1] if len(free) > wide + 1 else free
        first = self.rng.randrange(max(1, len(inner) - wide + 1))
        secret = space.secret or bool(other and other.secret)
        for edge in inner[first : first + wide]:
            self.wall(*squares_beside(edge), "door" if secret else kind, secret)

    def windows(self, *spaces: Space, every: int = 3) -> None:
        """Evenly along each wall that faces the open air or a yard."""
        outdoors = [None, *(each for each in self.spaces if each.form == "yard")]
        for space in spaces:
            for facing in (NORTH, EAST, SOUTH, WEST):
                sides = sorted(it for out in outdoors for it in self._sides(space, out, facing))
                count = max(1, len(sides) // every) if len(sides) > 1 else 0
                for number in range(count):
                    edge = sides[(2 * number + 1) * len(sides) // (2 * count)]
                    self.wall(*squares_beside(edge), "window")

    def put(self, stamp: str, at: Hex, turns: int = 0) -> None:
        """Exactly there, whatever else is."""
        self.fixtures.append(fixture := fixture_of(stamp, at, turns))
        squares = set(fixture.area.squares())
        self._stood_on |= squares
        if stamp not in FLAT:
            self._blocked |= squares

    def _lettered(self, space: Space) -> set[Hex]:
        """The squares under the room's number and name."""
        box = space.box
        wide = 1 if box.width < 4 else 2 if box.width < 7 else 4
        tall = 1 if box.height < 5 or box.width < 4 else 2
        x, y = box.column + (box.width - wide) / 2, box.row + (box.height - tall) / 2
        columns, rows = range(int(x), int(x + wide + 0.5)), range(int(y), int(y + tall + 0.5))
        return {(column, row) for column in columns for row in rows} if box.width > 2 else set()

    def _leaves_a_way(self, space: Space, taken: set[Hex]) -> bool:
        """Whether all the rest of the floor would still be joined up."""
        floor = set(space.squares) - self._blocked - taken
        waiting = [min(floor)] if floor else []
        while waiting:
            if (at := waiting.pop()) in floor:
                floor.remove(at)
                waiting += across_sides(at)
        return not floor

    def fit(
        self, space: Space, stamp: str, spots: Iterable[tuple[Hex, int]], vital: bool = False
    ) -> bool:
        """At the first of the spots that is free, and where it bars no way.

        One that is `vital` may lie under the room's name.
        """
        free = set(space.squares) - self._stood_on - self._kept_clear
        free -= set() if vital else self._lettered(space)
        for at, turns in spots:
            squares = _under(stamp, at, turns)
            if squares <= free and (stamp in FLAT or self._leaves_a_way(space, squares)):
                self.put(stamp, at, turns)
                return True
        return False

    def _backed(self, space: Space, stamp: str) -> Iterator[tuple[Hex, int]]:
        spots = [(at, turns) for at in space.squares for turns in range(4)]
        for at, turns in self.rng.sample(spots, len(spots)):
            squares = _under(stamp, at, turns)
            behind = {across_sides(each)[turns] for each in squares} - squares
            if all(self._owner.get(each) is not space for each in behind):
                yield at, turns

    def furnish(self, space: Space, wanted: str) -> None:
        """Each with its back to a wall. The first makes the room, and others may not fit."""
        for index, stamp in enumerate(wanted.split()):
            if not self.fit(space, stamp, self._backed(space, stamp)) and index == 0:
                self.fit(space, stamp, self._backed(space, stamp), vital=True)

    def scatter(self, space: Space, wanted: str) -> None:
        """Anywhere on the floor."""
        for stamp in wanted.split():
            spots = self.rng.sample(space.squares, len(space.squares))
            self.fit(space, stamp, ((at, self.rng.randrange(4)) for at in spots))

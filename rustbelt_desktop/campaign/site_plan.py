"""The parts of a site plan, and the grid that is laid over a picture."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.chunks import HIGHEST
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.hex_grid import Bounds, Hex, Point
from rustbelt_desktop.model.records import Record

PLAN_SIDE = 300
MOST_AREAS = 500
MOST_BARRIERS = 20_000
MOST_FIXTURES = 10_000
MOST_FLOORS = 9
"""Above the ground floor, and likewise below it."""
FINE = 1000
"""Lengths that need not be whole squares are kept in this many parts of one."""

Side = Annotated[int, Meta(ge=1, le=limits.MAP_SIDE)]
Position = Annotated[int, Meta(ge=0, le=limits.MAP_SIDE - 1)]
FinePosition = Annotated[int, Meta(ge=0, le=limits.MAP_SIDE * FINE)]
RoomForm = Literal["room", "corridor", "cave", "yard"]
BarrierKind = Literal["wall", "door", "locked", "window", "gap"]
GridShape = Literal["none", "hexes", "squares"]


class Area(Record, frozen=True, kw_only=True):
    """A rectangle of squares."""

    column: Position = 0
    row: Position = 0
    width: Side = 1
    height: Side = 1

    @property
    def right(self) -> int:
        return self.column + self.width

    @property
    def bottom(self) -> int:
        return self.row + self.height

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.column, self.row, self.right, self.bottom)

    def has(self, at: Hex) -> bool:
        return self.column <= at[0] < self.right and self.row <= at[1] < self.bottom

    def squares(self) -> Iterator[Hex]:
        return product(range(self.column, self.right), range(self.row, self.bottom))


class Room(Record, frozen=True, kw_only=True):
    """The floor that a place takes up. Its walls are its outline, and a yard has none."""

    number: Annotated[int, Meta(ge=1, le=99_999)] = 1
    form: RoomForm = "room"
    areas: Annotated[tuple[Area, ...], Meta(min_length=1, max_length=MOST_AREAS)] = (Area(),)
    """No two areas on a plan overlap."""
    entered: bool = False
    rust: Annotated[int, Meta(ge=0, le=HIGHEST)] = 0
    """0 leaves it as the ground has it."""

    @property
    def largest(self) -> Area:
        return max(self.areas, key=lambda area: area.width * area.height)


class Barrier(Record, frozen=True, kw_only=True):
    """A wall that is no room's outline, or a way through any wall. Its ends are `FINE`."""

    kind: BarrierKind = "wall"
    x1: FinePosition = 0
    y1: FinePosition = 0
    x2: FinePosition = 0
    y2: FinePosition = 0
    secret: bool = False

    @property
    def ends(self) -> tuple[Point, Point]:
        return (self.x1 / FINE, self.y1 / FINE), (self.x2 / FINE, self.y2 / FINE)


def barrier_between(start: Point, end: Point, kind: BarrierKind, secret: bool = False) -> Barrier:
    x1, y1, x2, y2 = (round(each * FINE) for each in (*start, *end))
    return Barrier(kind=kind, x1=x1, y1=y1, x2=x2, y2=y2, secret=secret)


class PictureGrid(Record, frozen=True, kw_only=True):
    """A picture map is kept in small squares that are never seen. This is the grid that is."""

    shape: GridShape = "none"
    span: Annotated[int, Meta(ge=FINE, le=limits.MAP_SIDE * FINE)] = 10 * FINE
    """Across one of its cells, which is as far as the map's `scale`."""
    left: FinePosition = 0
    top: FinePosition = 0
    """Where one of its cells has its top left corner."""
    measured: bool = False
    """A known distance has been marked, so the scale is true."""

"""A map, and what stands on it."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import (
    DIGITS,
    EMPTY,
    HIGHEST,
    SIDE,
    Chunk,
    Layer,
    chunks_along,
)
from rustbelt_desktop.campaign.site_plan import (
    FINE,
    MOST_BARRIERS,
    MOST_FIXTURES,
    MOST_FLOORS,
    Area,
    Barrier,
    PictureGrid,
    Position,
    Room,
    Side,
)
from rustbelt_desktop.model import limits, square_grid
from rustbelt_desktop.model.box_index import BoxIndex
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import STEPS, Bounds, Hex, HexBlock
from rustbelt_desktop.model.lattice import HEXES, SQUARES, Lattice
from rustbelt_desktop.model.picture import Backdrop, Picture
from rustbelt_desktop.model.records import MANY, Entry, Filed, Link, Prose, Record
from rustbelt_desktop.model.remembered import by_identity

PIECE_ID_STEM = 50
"""How much of a path's id a piece of it keeps, so that the piece's number fits after it."""
MOST_FEATURES = 2_000
"""Places on one map; labels and paths likewise."""
MOST_STEPS = 100_000
"""The length of all of a map's paths together, in hexes."""
TRACING_SIDE = 2400
SQUARE_STEPS = "abcdefgh"
LARGEST = HexBlock(range(limits.MAP_SIDE), range(limits.MAP_SIDE))

Shift = Annotated[int, Meta(ge=-100, le=100)]
FEATURES = Meta(max_length=MOST_FEATURES)

PlaceKind = Literal[
    "landmark",
    "city",
    "town",
    "ghost_town",
    "roadhouse",
    "office",
    "shop",
    "home",
    "church",
    "works",
    "mine",
    "tower",
    "sign",
    "wreck",
    "camp",
    "lair",
    "anomaly",
]
WayKind = Literal["river", "rail", "road", "highway"]
LabelSize = Literal["small", "medium", "large"]
Unit = Literal["miles", "kilometres", "yards", "metres", "feet"]
MapSort = Literal["hexes", "picture", "plan"]
RustLook = Literal["wash", "contours", "numbers"]
LayerKey = Literal[
    "labels",
    "places",
    "explored",
    "paths",
    "counties",
    "rust",
    "terrain",
    "grid",
    "tracing",
    "walls",
    "stamps",
]
LayerKeys = Annotated[tuple[LayerKey, ...], Meta(max_length=16)]


class MapFeature(Filed, frozen=True, kw_only=True):
    """Something that stands at a hex."""

    column: Position = 0
    row: Position = 0
    secret: bool = False

    @property
    def at(self) -> Hex:
        return self.column, self.row

    def moved_to(self, at: Hex) -> Self:
        return self if at == self.at else replace(self, column=at[0], row=at[1])


class Place(MapFeature, frozen=True, kw_only=True):
    kind: PlaceKind = "landmark"
    description: Prose = ""
    secret_notes: Prose = ""
    characters: Annotated[tuple[Link, ...], MANY] = ()
    closer_map: Link | None = None
    pinned: bool = False
    """It stays where it is when the Expanse is reshuffled."""
    room: Room | None = None
    """On a site plan, the floor that it takes up."""

    @property
    def is_known_room(self) -> bool:
        """It has been entered, and is no secret."""
        return self.room is not None and self.room.entered and not self.secret


class Fixture(MapFeature, frozen=True, kw_only=True):
    """A stamp on a site plan, from its top left square."""

    stamp: Annotated[str, Meta(max_length=limits.LABEL_LIMIT)] = "crate"
    width: Side = 1
    height: Side = 1
    turns: Annotated[int, Meta(ge=0, le=3)] = 0
    """Quarter turns clockwise. The width and the height are those after turning."""

    @property
    def area(self) -> Area:
        return Area(column=self.column, row=self.row, width=self.width, height=self.height)


class Label(MapFeature, frozen=True, kw_only=True):
    """Words written on the map, which mark no place."""

    size: LabelSize = "medium"


class Way(MapFeature, frozen=True, kw_only=True):
    """A highway, road, rail or river, from its hex by a character for each step.

    They run clockwise from north: 0 to 5 on hexes, and a to h on squares.
    """

    kind: WayKind = "road"
    steps: Annotated[str, Meta(max_length=MOST_STEPS, pattern=r"\A[0-5a-h]*\Z")] = ""

    @property
    def hexes(self) -> list[Hex]:
        column, row = self.at
        hexes = [self.at]
        for step in self.steps:
            if step in SQUARE_STEPS:
                across, down = square_grid.STEPS[SQUARE_STEPS.index(step)]
            else:
                across, down = STEPS[column & 1][int(step)]
            column, row = column + across, row + down
            hexes.append((column, row))
        return hexes

    def along(self, hexes: list[Hex], lattice: Lattice = HEXES) -> Self:
        names = SQUARE_STEPS if lattice is SQUARES else "012345"
        steps = "".join(names[lattice.neighbours(at).index(to)] for at, to in pairwise(hexes))
        return replace(self.moved_to(hexes[0]), steps=steps)

    def carried(self, destination: Callable[[Hex], Hex | None]) -> Iterator[Self]:
        """The stretches that hold together when each hex is moved, or (with None) taken away."""
        hexes, lattice = self.hexes, HEXES if self.steps.isdigit() else SQUARES
        moved = [destination(at) for at in hexes]
        if moved == hexes:
            yield self
            return
        moved = [at if at and LARGEST.has(at) else None for at in moved]
        stretches: list[list[Hex]] = []
        for before, at in pairwise([None, *moved]):
            if at is not None and before in lattice.neighbours(at):
                stretches[-1].append(at)
            elif at is not None:
                stretches.append([at])
        for number, stretch in enumerate(each for each in stretches if len(each) > 1):
            piece_id = f"{self.id[:PIECE_ID_STEM]}~{number}" if number else self.id
            yield replace(self.along(stretch, lattice), id=piece_id)


class County(Entry, frozen=True, kw_only=True):
    """Governed land. Whatever lies in no County is the Expanse."""

    code: Annotated[int, Meta(ge=1, le=HIGHEST)] = 1
    """Its value in the chunks' `county` layer."""


@by_identity
def room_index(places: tuple[Place, ...]) -> BoxIndex[Place]:
    """A room is in it once for each of its areas."""
    return BoxIndex((area.bounds, it) for it in places if it.room for area in it.room.areas)


class HexMap(Filed, frozen=True, kw_only=True):
    """A map of any sort. Pictures and site plans are kept in squares, and the rest in hexes."""

    sort: MapSort = "hexes"
    columns: Side = 60
    rows: Side = 40
    scale: Annotated[int, Meta(ge=1, le=9999)] = 3
    """How many of `unit` it is across one hex, square, or cell of a picture's `grid`."""
    unit: Unit = "miles"
    secret: bool = False
    counties: Annotated[tuple[County, ...], Meta(max_length=HIGHEST)] = ()
    places: Annotated[tuple[Place, ...], FEATURES] = ()
    labels: Annotated[tuple[Label, ...], FEATURES] = ()
    ways: Annotated[tuple[Way, ...], FEATURES] = ()
    barriers: Annotated[tuple[Barrier, ...], Meta(max_length=MOST_BARRIERS)] = ()
    fixtures: Annotated[tuple[Fixture, ...], Meta(max_length=MOST_FIXTURES)] = ()
    floor_of: Link | None = None
    """The ground floor, if this is another floor of a site plan."""
    level: Annotated[int, Meta(ge=-MOST_FLOORS, le=MOST_FLOORS)] = 0
    backdrop: Backdrop | None = None
    grid: PictureGrid = PictureGrid()
    hidden: LayerKeys = ()
    locked: LayerKeys = ()
    rust_looks: Annotated[tuple[RustLook, ...], Meta(max_length=3)] = ("wash",)
    secret_tracing: Picture | None = None
    tracing_size: Annotated[int, Meta(ge=5, le=400)] = 100
    tracing_right: Shift = 0
    tracing_down: Shift = 0
    """These three are percentages of the map."""
    chunks: Annotated[tuple[Chunk, ...], Meta(max_length=chunks_along(limits.MAP_SIDE) ** 2)] = ()
    """Down the first column of chunks, then the next. Those left off the end are blank."""

    def __post_init__(self) -> None:
        if sum([len(way.steps) for way in self.ways]) > MOST_STEPS:
            raise InputError(f"a map's paths are over the limit of {MOST_STEPS:,} hexes in all")

    @property
    def block(self) -> HexBlock:
        return self.lattice.block(range(self.columns), range(self.rows))

    @property
    def lattice(self) -> Lattice:
        return HEXES if self.sort == "hexes" else SQUARES

    @property
    def bounds(self) -> Bounds:
        """A picture may stop short of the end of its last square."""
        whole = self.block.bounds
        if self.sort == "picture" and self.backdrop:
            _, _, wide, tall = self.backdrop.bounds
            if whole.right - 1 < wide <= whole.right and whole.bottom - 1 < tall <= whole.bottom:
                return self.backdrop.bounds
        return whole

    @property
    def span(self) -> float:
        """The length on the map that stands for `scale`."""
        return self.grid.span / FINE if self.sort == "picture" else self.lattice.span

    @property
    def rooms(self) -> list[tuple[Place, Room]]:
        places = self.places if self.sort == "plan" else ()
        return [(place, place.room) for place in places if place.room]

    @property
    def has_known_room(self) -> bool:
        return any(place.is_known_room for place, _ in self.rooms)

    def room_at(self, at: Hex) -> Place | None:
        if self.sort != "plan":
            return None
        return room_index(self.places).holding(at[0] + 0.5, at[1] + 0.5)

    def chunk(self, across: int, down: int) -> Chunk:
        index = across * chunks_along(self.rows) + down
        return self.chunks[index] if index < len(self.chunks) else EMPTY

    def value(self, layer: Layer, at: Hex) -> int:
        """0 where nothing is painted, and off the map."""
        column, row = at
        if not (0 <= column < self.columns and 0 <= row < self.rows):
            return 0
        cells = getattr(self.chunk(column // SIDE, row // SIDE), layer)
        return DIGITS.index(cells[column % SIDE * SIDE + row % SIDE]) if cells else 0

    def county_at(self, at: Hex) -> County | None:
        code = self.value("county", at)
        return next((county for county in self.counties if county.code == code), None)

    def number(self, at: Hex) -> str:
        """Column then row, from 1: "0712"."""
        digits = 2 if max(self.columns, self.rows) < 100 else 3
        return f"{at[0] + 1:0{digits}}{at[1] + 1:0{digits}}"

    def is_explored(self, at: Hex) -> bool:
        if place := self.room_at(at):
            return place.is_known_room
        return self.block.has(at) and not self.value("unexplored", at)


class Party(Record, frozen=True, kw_only=True):
    """Where the party's marker stands."""

    map: Link
    column: Position = 0
    row: Position = 0

    @property
    def at(self) -> Hex:
        return self.column, self.row

"""What the tools do to a map."""

from collections.abc import Callable, Collection, Iterable, Mapping
from operator import gt
from typing import TypeVar

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import HIGHEST, Layer
from rustbelt_desktop.campaign.hex_map import MOST_FEATURES, County, HexMap, MapFeature, Place, Way
from rustbelt_desktop.maps.layers import painted, read, read_flat, with_flat
from rustbelt_desktop.maps.plans.rooms import rooms_entered
from rustbelt_desktop.maps.rust import rust_at, rust_shown
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import new_id

AnyFeature = TypeVar("AnyFeature", bound=MapFeature)


def check_size(columns: int, rows: int) -> None:
    if not (1 <= columns <= limits.MAP_SIDE and 1 <= rows <= limits.MAP_SIDE):
        raise InputError(f"The limit for a map is {limits.MAP_SIDE} by {limits.MAP_SIDE} hexes.")


Run = tuple[int, int, int]
"""A column, and the rows down it from one up to, but not including, another."""


def region_at(hex_map: HexMap, layer: Layer, start: Hex, explored_only: bool = False) -> list[Run]:
    """The hexes that a fill reaches: those joined to `start` by hexes of its value."""
    values = rust_shown(hex_map, hex_map.block) if layer == "rust" else read(hex_map, layer)
    alike = bytes(value == values[start[0]][start[1]] for value in range(256))
    waiting = [bytearray(column.translate(alike) + b"\0") for column in values]
    if explored_only:
        for open_rows, hidden in zip(waiting, read(hex_map, "unexplored"), strict=True):
            open_rows[:-1] = map(gt, open_rows, hidden)
    runs: list[Run] = []

    def take(column: int, top: int, bottom: int) -> None:
        rows = waiting[column] if 0 <= column < len(waiting) else bytearray()
        while (row := rows.find(1, max(0, top), bottom)) >= 0:
            first, stop = rows.rfind(0, 0, row) + 1, rows.find(0, row)
            rows[first:stop] = bytes(stop - first)
            runs.append((column, first, stop))

    take(start[0], start[1], start[1] + 1)
    for column, first, stop in runs:  # it grows as it is read
        for beside in (column - 1, column + 1):
            if hex_map.sort == "hexes":
                take(beside, first - 1 + column % 2, stop + column % 2)
            else:
                take(beside, first, stop)
    return runs


def filled(hex_map: HexMap, layer: Layer, region: Iterable[Run], value: int) -> HexMap:
    values, rows = read_flat(hex_map, layer), hex_map.rows
    for column, first, stop in region:
        values[column * rows + first : column * rows + stop] = bytes([value]) * (stop - first)
    return with_flat(hex_map, layer, values)


def rust_raised(hex_map: HexMap, hexes: Iterable[Hex], by: int) -> dict[Hex, int]:
    return {at: min(max(1, rust_at(hex_map, at) + by), HIGHEST) for at in hexes}


def rust_smoothed(hex_map: HexMap, hexes: Collection[Hex]) -> dict[Hex, int]:
    """Each hex takes the mean of itself and its neighbours."""
    neighbours = hex_map.lattice.neighbours
    patches = {at: list(filter(hex_map.block.has, (at, *neighbours(at)))) for at in hexes}
    rust = {at: rust_at(hex_map, at) for at in set[Hex]().union(*patches.values())}
    means = {
        at: round(sum(map(rust.__getitem__, near)) / len(near)) for at, near in patches.items()
    }
    return {at: mean for at, mean in means.items() if mean != rust[at]}


def new_county(hex_map: HexMap) -> County:
    free = set(range(1, HIGHEST + 1)) - {county.code for county in hex_map.counties}
    if not free:
        raise InputError(f"The limit is {HIGHEST} Counties on one map.")
    return County(name=f"County {min(free)}", code=min(free))


def without_county(hex_map: HexMap, county: County) -> HexMap:
    """Its land goes back to the Expanse."""
    codes = read_flat(hex_map, "county").replace(bytes([county.code]), b"\0")
    others = tuple(each for each in hex_map.counties if each.id != county.id)
    return replace(with_flat(hex_map, "county", codes), counties=others)


def explored(hex_map: HexMap, hexes: Iterable[Hex], known: bool = True) -> HexMap:
    """A room is entered as a whole, or not at all."""
    rooms = {at: hex_map.room_at(at) for at in hexes}
    ids = {place.id for place in rooms.values() if place}
    outdoors = {at: int(not known) for at, place in rooms.items() if place is None}
    hex_map = painted(hex_map, "unexplored", outdoors)
    return rooms_entered(hex_map, lambda place: place.id in ids, known) if ids else hex_map


def all_explored(hex_map: HexMap, known: bool) -> HexMap:
    values = bytes([not known]) * hex_map.columns * hex_map.rows
    return rooms_entered(with_flat(hex_map, "unexplored", values), lambda _: True, known)


def carried_ways(
    ways: Iterable[Way], destination: Callable[[Hex], Hex | None], spare_secrets: bool = False
) -> tuple[Way, ...]:
    """A way that is torn keeps its id for the first stretch."""
    carried = tuple(
        piece if piece.id == way.id else replace(piece, id=new_id())
        for way in ways
        for piece in ((way,) if spare_secrets and way.secret else way.carried(destination))
    )
    if len(carried) > MOST_FEATURES:
        raise InputError(
            f"That would tear the paths into over {MOST_FEATURES:,} pieces, the limit."
        )
    return carried


def carried(features: Iterable[AnyFeature], moves: Mapping[Hex, Hex]) -> tuple[AnyFeature, ...]:
    return tuple(each.moved_to(moves.get(each.at, each.at)) for each in features)


def land_moved(hex_map: HexMap, moves: Mapping[Hex, Hex], layers: Iterable[Layer]) -> HexMap:
    """Hexes that are left, and that nothing comes to, are blank."""
    for layer in layers:
        old = read(hex_map, layer)
        arriving = {end: old[column][row] for (column, row), end in moves.items()}
        hex_map = painted(hex_map, layer, dict.fromkeys(moves, 0) | arriving)
    return hex_map


def closer_map_of(place: Place) -> HexMap:
    """Blank, and at a scale for streets."""
    return HexMap(name=place.name, columns=24, rows=16, scale=200, unit="yards")


def blank_plan(name: str, columns: int = 40, rows: int = 30) -> HexMap:
    return HexMap(name=name, sort="plan", columns=columns, rows=rows, scale=5, unit="feet")

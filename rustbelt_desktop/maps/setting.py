"""A closer map belongs to its place, and has that place's Rust and County unless it is painted."""

from collections import deque
from functools import lru_cache

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import HIGHEST, SIDE, Chunk, decoded, encoded
from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.layers import all_chunks
from rustbelt_desktop.maps.legend import MILES_IN, terrain_by_code
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.model.remembered import by_identity

INHERITED = "inherited"
"""The id of the County that `situated` lends to a closer map."""
REGION_MILES = 0.5
"""A map with hexes this wide, and Counties of its own, inherits nothing."""

Step = tuple[HexMap, Place]
"""A wider map, and the place on it that leads closer."""


@by_identity
def _ways_up(maps: tuple[HexMap, ...]) -> dict[str, Step]:
    """By the id of a ground floor or any other whole map. Of a ring, the first is the widest."""
    building = {each.id: each.floor_of or each.id for each in maps}
    leads: dict[str, list[tuple[str, Step]]] = {}
    for each in maps:
        for place in each.places:
            if place.closer_map and place.closer_map in building:
                closer = building[place.closer_map]
                leads.setdefault(building[each.id], []).append((closer, (each, place)))
    led_to = {closer for found in leads.values() for closer, _ in found}
    ways: dict[str, Step] = {}
    reached: set[str] = set()
    for widest in sorted(building.values(), key=lambda each: each in led_to):
        waiting = deque([] if widest in reached else [widest])
        reached.add(widest)
        while waiting:
            for closer, step in leads.get(waiting.popleft(), ()):
                if closer not in reached:
                    reached.add(closer)
                    ways[closer] = step
                    waiting.append(closer)
    return ways


def trail(campaign: Campaign, hex_map: HexMap) -> list[Step]:
    """From the widest map down to the place that this one belongs to."""
    ways, steps = _ways_up(campaign.maps), []
    while step := ways.get(hex_map.floor_of or hex_map.id):
        steps.append(step)
        hex_map = step[0]
    return steps[::-1]


def situated(campaign: Campaign, hex_map: HexMap) -> HexMap:
    """The map with what it inherits filled in. It is for reading and drawing, and never stored."""
    steps = trail(campaign, hex_map)
    maps = [*(wider for wider, _ in steps), hex_map]
    result = maps[0]
    for (_, place), closer in zip(steps, maps[1:], strict=True):
        result = _inheriting(closer, result, place)
    return result if campaign.has_rust else replace(result, rust_looks=())


def _is_region(hex_map: HexMap) -> bool:
    wide = hex_map.scale * MILES_IN[hex_map.unit] >= REGION_MILES
    return wide and bool(hex_map.counties)


def _inheriting(closer: HexMap, wider: HexMap, place: Place) -> HexMap:
    if _is_region(closer):
        return closer
    rust, county = rust_at(wider, place.at), wider.county_at(place.at)
    counties, code = closer.counties, 0
    if county:
        free = set(range(1, HIGHEST + 1)) - {each.code for each in counties}
        own = (each.code for each in counties if each.name == county.name)
        if not (code := next(own, 0)) and free:
            code = max(free)
            counties = (*counties, replace(county, id=INHERITED, code=code))
    chunks = tuple(_inheriting_chunk(chunk, rust, code) for chunk in all_chunks(closer))
    return replace(closer, chunks=chunks, counties=counties)


@lru_cache(maxsize=4096)
def _inheriting_chunk(chunk: Chunk, rust: int, county: int) -> Chunk:
    """Where Rust has been derived, ruins, slums and dead industry add to the place's."""
    derived = bytes([rust]) * SIDE * SIDE
    if chunk.derived_rust:
        raised = {
            code: min(HIGHEST, max(rust, each.least_rust) + each.more_rust)
            for code, each in terrain_by_code().items()
        }
        cells = zip(decoded(chunk.terrain), decoded(chunk.derived_rust), strict=True)
        derived = bytes([raised.get(code, rust) if was else rust for code, was in cells])
    counties = decoded(chunk.county).replace(b"\0", bytes([county]))
    return replace(chunk, derived_rust=encoded(derived), county=encoded(counties))

"""Derive Rust: it rises with distance from the cities, and jumps at the County line."""

import math
from collections.abc import Iterable

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.layers import read_flat, with_flat
from rustbelt_desktop.maps.legend import MILES_IN, terrain_by_code
from rustbelt_desktop.maps.rust import CITY, CITY_RUST, EXPANSE_RUST, GHOST_TOWN_RUST
from rustbelt_desktop.model.hex_grid import STEPS, Hex, disc, distance

MILES_WITH_NO_CITY = 20
GHOST_TOWN_REACH = 3


def steps_from(hex_map: HexMap, sources: Iterable[Hex]) -> list[int]:
    """To the nearest source, in the order of `read_flat`; -1 if there are none."""
    columns, rows = hex_map.columns, hex_map.rows
    steps = [-1] * (columns * rows)
    ring = list(filter(hex_map.block.has, sources))
    for column, row in ring:
        steps[column * rows + row] = 0
    away = 0
    while ring:
        away += 1
        inner, ring = ring, []
        for column, row in inner:
            for across, down in STEPS[column & 1]:
                x, y = column + across, row + down
                if 0 <= x < columns and 0 <= y < rows and steps[x * rows + y] < 0:
                    steps[x * rows + y] = away
                    ring.append((x, y))
    return steps


def _rust(miles: float, code: int, in_county: bool) -> int:
    terrain = terrain_by_code().get(code)
    least, more = (terrain.least_rust, terrain.more_rust) if terrain else (0, 0)
    if in_county or code == CITY:
        return max(least, round(CITY_RUST + 10 * (1 - math.exp(-miles / 16)))) + more
    return round(EXPANSE_RUST + 11 * (1 - math.exp(-((miles / 45) ** 2)))) + more


def with_derived_rust(hex_map: HexMap) -> HexMap:
    """What was painted by hand lies in a layer of its own, which this leaves alone."""
    terrain, county, rows = (
        read_flat(hex_map, "terrain"),
        read_flat(hex_map, "county"),
        hex_map.rows,
    )
    cities = [place.at for place in hex_map.places if place.kind == "city"]
    built_up = [divmod(cell, rows) for cell, code in enumerate(terrain) if code == CITY]
    steps = steps_from(hex_map, cities + built_up)
    miles = hex_map.scale * MILES_IN[hex_map.unit]
    cases = list(zip(steps, terrain, map(bool, county), strict=True))
    answers = {
        (away, code, inside): _rust(
            away * miles if away >= 0 else MILES_WITH_NO_CITY, code, inside or away == 0
        )
        for away, code, inside in set(cases)
    }
    rust = bytearray(map(answers.__getitem__, cases))
    for place in hex_map.places:
        if place.kind == "ghost_town":
            for column, row in filter(hex_map.block.has, disc(place.at, GHOST_TOWN_REACH)):
                cell, away = column * rows + row, distance((column, row), place.at)
                if not away or not (county[cell] or terrain[cell] == CITY):
                    rust[cell] = max(rust[cell], GHOST_TOWN_RUST + 6 - 3 * away)
    return with_flat(hex_map, "derived_rust", rust)

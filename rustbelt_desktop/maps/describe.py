"""A hex in words."""

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.legend import terrain_by_code
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten


def county_name(hex_map: HexMap, at: Hex) -> str:
    county = hex_map.county_at(at)
    return shorten(county.title, LABEL_LIMIT) if county else "The Expanse"


def hex_text(hex_map: HexMap, at: Hex, for_players: bool = False) -> str:
    """Such as "0712 · Rust 9 · Forest · Harrow County"."""
    explored = hex_map.is_explored(at)
    if for_players and not explored:
        return f"{hex_map.number(at)} · Unexplored"
    terrain = terrain_by_code().get(hex_map.value("terrain", at))
    facts = [
        hex_map.number(at),
        f"Rust {rust_at(hex_map, at)}" + (" (by hand)" if hex_map.value("rust", at) else ""),
        terrain.name if terrain else "No terrain",
        county_name(hex_map, at),
    ]
    return " · ".join(facts if explored else [*facts, "Unexplored"])


def place_name_at(hex_map: HexMap, at: Hex) -> str:
    """For the log, which players may read: a place that they do not know goes by its hex."""
    known = (
        shorten(place.title, LABEL_LIMIT)
        for place in hex_map.places
        if place.at == at and not place.secret and hex_map.is_explored(at)
    )
    return next(known, f"hex {hex_map.number(at)}")

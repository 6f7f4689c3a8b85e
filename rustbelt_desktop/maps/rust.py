"""The Rust of a hex: what was painted, else what was derived, else what is usual for such land."""

from rustbelt_desktop.campaign.chunks import LAND
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.layers import Columns, read
from rustbelt_desktop.model.hex_grid import Hex, HexBlock

CITY = 1
"""The code of the terrain."""
CITY_RUST = 5
COUNTY_RUST = 10
EXPANSE_RUST = 20
GHOST_TOWN_RUST = 30


def _rust(terrain: int, painted: int, derived: int, county: int) -> int:
    usual = CITY_RUST if terrain == CITY else COUNTY_RUST if county else EXPANSE_RUST
    return painted or derived or usual


def rust_at(hex_map: HexMap, at: Hex) -> int:
    """A closer map must be `situated` first."""
    if (place := hex_map.room_at(at)) and place.room and place.room.rust:
        return place.room.rust
    return _rust(*(hex_map.value(layer, at) for layer in LAND))


def rust_shown(hex_map: HexMap, block: HexBlock) -> Columns:
    """0 for a hex with nothing at all on it, which is left as bare paper."""
    return [
        derived
        if 0 not in derived and not any(painted)
        else bytes(
            [
                _rust(*values) if any(values) else 0
                for values in zip(terrain, painted, derived, county, strict=True)
            ]
        )
        for terrain, painted, derived, county in zip(
            *(read(hex_map, layer, block) for layer in LAND), strict=True
        )
    ]

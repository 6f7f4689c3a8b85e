"""All that lies under the lettering, on a map of any sort."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.land import influence, land_marks
from rustbelt_desktop.maps.art.marks import Look, Mark
from rustbelt_desktop.maps.art.squares import square_marks
from rustbelt_desktop.model.hex_grid import Bounds


def ground_marks(hex_map: HexMap, bounds: Bounds, look: Look) -> Iterator[Mark]:
    """Right within `bounds`. What spills over them is for the caller to clip."""
    return (land_marks if hex_map.sort == "hexes" else square_marks)(hex_map, bounds, look)


def paint_reach(hex_map: HexMap, look: Look) -> float:
    """How far beyond a cell its paint can change the picture."""
    return influence(hex_map, look) if hex_map.sort == "hexes" else look.weight(0.2, 3)

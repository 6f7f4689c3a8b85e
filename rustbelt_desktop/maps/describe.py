"""A spot on a map, in words. Each function takes a map that is `situated`."""

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.maps.legend import INCH_MM, length_text, signs, terrain_by_code
from rustbelt_desktop.maps.plans.rooms import FORM_NAMES
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten


def county_name(hex_map: HexMap, at: Hex, with_rust: bool = True) -> str:
    """Where there is no Rust, there is no Expanse either."""
    county = hex_map.county_at(at)
    return shorten(county.title, LABEL_LIMIT) if county else "The Expanse" if with_rust else ""


def hex_text(hex_map: HexMap, at: Hex, for_players: bool = False, with_rust: bool = True) -> str:
    """Such as "0712 · Rust 9 · Forest · Harrow County"."""
    on_hexes, place = hex_map.sort == "hexes", hex_map.room_at(at)
    where = hex_map.number(at) if on_hexes else shorten(place.title, LABEL_LIMIT) if place else ""
    unknown = "" if hex_map.is_explored(at) else "Not entered" if place else "Unexplored"
    terrain = terrain_by_code().get(hex_map.value("terrain", at))
    by_hand = " (by hand)" if hex_map.value("rust", at) else ""
    facts = [
        f"Rust {rust_at(hex_map, at)}{by_hand}" if with_rust else "",
        terrain.name if terrain and not place else "No terrain" if on_hexes else "",
        county_name(hex_map, at, with_rust),
    ]
    return " · ".join(filter(None, (where, *([] if for_players and unknown else facts), unknown)))


def kind_name(place: Place) -> str:
    return FORM_NAMES[place.room.form] if place.room else signs()[place.kind].name


def place_facts(hex_map: HexMap, place: Place, with_rust: bool) -> list[str]:
    """For its entry in a key."""
    size = ""
    if place.room and len(place.room.areas) == 1:
        area = place.room.largest
        size = f"{area.width * hex_map.scale} by {area.height * hex_map.scale} {hex_map.unit}"
    facts = (
        f"Hex {hex_map.number(place.at)}" if hex_map.sort == "hexes" else "",
        size or kind_name(place),
        county_name(hex_map, place.at, with_rust),
        f"Rust {rust_at(hex_map, place.at)}" if with_rust else "",
        "Secret" if place.secret else "",
    )
    return list(filter(None, facts))


def cell_noun(hex_map: HexMap) -> str:
    """What the grid that is seen is made of."""
    if hex_map.sort == "picture":
        return {"hexes": "hex", "squares": "square", "none": "cell"}[hex_map.grid.shape]
    return hex_map.lattice.noun


def size_text(hex_map: HexMap) -> str:
    if hex_map.sort == "picture" and hex_map.backdrop:
        return f"{hex_map.backdrop.width:,} by {hex_map.backdrop.height:,} pixels"
    return f"{hex_map.columns} by {hex_map.rows} {hex_map.lattice.plural}"


def scale_text(hex_map: HexMap) -> str:
    """Such as "One hex is 3 miles". Empty where there are no squares to see, or no scale."""
    if hex_map.sort != "hexes" and "grid" in hex_map.hidden:
        return ""
    if hex_map.sort == "picture" and (hex_map.grid.shape == "none" or not hex_map.grid.measured):
        return ""
    return f"One {cell_noun(hex_map)} is {length_text(hex_map.scale, hex_map.unit)}"


def place_name_at(hex_map: HexMap, at: Hex) -> str:
    """For the log, which players may read: a place that they do not know goes by its hex."""
    room = hex_map.room_at(at)
    known = (
        shorten(place.title, LABEL_LIMIT)
        for place in hex_map.places
        if (place.at == at or place is room) and not place.secret and hex_map.is_explored(at)
    )
    return next(known, f"hex {hex_map.number(at)}" if hex_map.sort == "hexes" else "open ground")


def cell_size(hex_map: HexMap, millimetres: float) -> str:
    """On paper: "20 mm hexes"."""
    length, noun = (
        "one-inch" if millimetres == INCH_MM else f"{millimetres:g} mm",
        cell_noun(hex_map),
    )
    return f"{length} {'hexes' if noun == 'hex' else f'{noun}s'}"

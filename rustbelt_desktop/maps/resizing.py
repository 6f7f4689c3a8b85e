"""Giving a map, or every floor of a building, another size."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import LAYERS
from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.site_plan import FINE, PLAN_SIDE, Area
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.maps.editing import carried, carried_ways, check_size
from rustbelt_desktop.maps.layers import read, with_flat
from rustbelt_desktop.maps.plans.floors import floors_of
from rustbelt_desktop.maps.plans.rooms import cleared, without
from rustbelt_desktop.maps.whereabouts import MAPS, move_party, party_on
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.links import without_broken_links


def resize_origin(hex_map: HexMap, columns: int, rows: int, anchor: tuple[float, float]) -> Hex:
    """Where the old top left hex lands. `anchor` is from (0, 0), top left, to (1, 1).

    The column is an even one, since only then do the hexes keep their neighbours.
    """
    across = int((columns - hex_map.columns) * anchor[0] / 2) * 2
    return across, int((rows - hex_map.rows) * anchor[1])


def _built_part_moved(plan: HexMap, columns: int, rows: int, origin: Hex) -> HexMap:
    """Rooms and walls, cut to the new size. The places themselves have yet to follow."""
    if max(columns, rows) > PLAN_SIDE:
        raise InputError(f"The limit for a site plan is {PLAN_SIDE} by {PLAN_SIDE} squares.")
    across, down = origin
    kept = Area(column=max(0, -across), row=max(0, -down), width=columns, height=rows)
    for lost in without([Area(width=plan.columns, height=plan.rows)], [kept]):
        plan = cleared(plan, lost)

    def moved(place: Place) -> Place:
        if place.room is None:
            return place
        areas = (
            replace(it, column=it.column + across, row=it.row + down) for it in place.room.areas
        )
        return replace(place, room=replace(place.room, areas=tuple(areas)))

    x, y = across * FINE, down * FINE
    barriers = (
        replace(it, x1=it.x1 + x, y1=it.y1 + y, x2=it.x2 + x, y2=it.y2 + y)
        for it in plan.barriers
        if min(it.x1 + x, it.x2 + x, it.y1 + y, it.y2 + y) >= 0
        and max(it.x1, it.x2) + x <= columns * FINE
        and max(it.y1, it.y2) + y <= rows * FINE
    )
    return replace(plan, places=tuple(map(moved, plan.places)), barriers=tuple(barriers))


def resized(hex_map: HexMap, columns: int, rows: int, origin: Hex = (0, 0)) -> HexMap:
    """Land past the new edge is cut off. Places and labels there move to the edge."""
    check_size(columns, rows)
    shifted = hex_map.lattice.shifted
    if hex_map.sort == "plan":
        hex_map = _built_part_moved(hex_map, columns, rows, origin)
    result = replace(hex_map, columns=columns, rows=rows, chunks=())
    for layer in LAYERS:
        old, blank = read(hex_map, layer), bytes(rows)
        values = bytearray()
        for column in range(-origin[0], columns - origin[0]):
            cells = old[column] if 0 <= column < len(old) else b""
            values += (bytes(max(0, origin[1])) + cells[max(0, -origin[1]) :] + blank)[:rows]
        result = with_flat(result, layer, values)

    def if_on_the_map(at: Hex) -> Hex | None:
        at = shifted(at, (0, 0), origin)
        return at if result.block.has(at) else None

    features = (*hex_map.places, *hex_map.labels, *hex_map.fixtures)
    moves = {each.at: result.block.nearest(shifted(each.at, (0, 0), origin)) for each in features}
    return replace(
        result,
        places=carried(hex_map.places, moves),
        labels=carried(hex_map.labels, moves),
        fixtures=carried(hex_map.fixtures, moves),
        ways=carried_ways(hex_map.ways, if_on_the_map),
    )


def resize_map(hex_map: HexMap, columns: int, rows: int, anchor: tuple[float, float]) -> Edit:
    """Every floor changes alike, so that their stairs still meet. The party keeps its ground."""
    origin = resize_origin(hex_map, columns, rows, anchor)

    def edit(campaign: Campaign) -> Campaign:
        for floor in floors_of(campaign.maps, hex_map):
            after, party = resized(floor, columns, rows, origin), party_on(campaign, floor)
            campaign = MAPS.item(floor.id).set(after)(campaign)
            if party:
                at = after.block.nearest(after.lattice.shifted(party, (0, 0), origin))
                campaign = move_party(floor.id, at)(campaign)
        return without_broken_links(campaign)

    return edit

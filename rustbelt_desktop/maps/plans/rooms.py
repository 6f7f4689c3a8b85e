"""Drawing, cutting, moving and entering rooms."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import MOST_FEATURES, HexMap, MapFeature, Place
from rustbelt_desktop.campaign.site_plan import (
    FINE,
    MOST_AREAS,
    Area,
    Barrier,
    Room,
    RoomForm,
)
from rustbelt_desktop.maps.plans.walls import (
    barrier_index,
    bounds_of,
    is_walled,
    outline,
    squares_beside,
    with_barriers,
)
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import find

AnyFeature = TypeVar("AnyFeature", bound=MapFeature)
FORM_NAMES: dict[RoomForm, str] = {
    "room": "Room",
    "corridor": "Corridor",
    "cave": "Cave",
    "yard": "Yard",
}


def area_between(first: Hex, second: Hex) -> Area:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(first, second, strict=True))
    return Area(column=left, row=top, width=right - left + 1, height=bottom - top + 1)


def _around(area: Area, hole: Area) -> Iterator[Area]:
    if not area.bounds.meets(hole.bounds):
        yield area
        return
    top, bottom = max(area.row, hole.row), min(area.bottom, hole.bottom)
    for x0, y0, x1, y1 in (
        (area.column, area.row, area.right, top),
        (area.column, bottom, area.right, area.bottom),
        (area.column, top, hole.column, bottom),
        (hole.right, top, area.right, bottom),
    ):
        if x0 < x1 and y0 < y1:
            yield Area(column=x0, row=y0, width=x1 - x0, height=y1 - y0)


def without(areas: Iterable[Area], holes: Iterable[Area]) -> tuple[Area, ...]:
    left = tuple(areas)
    for hole in holes:
        left = tuple(part for area in left for part in _around(area, hole))
    return left


def with_areas(place: Place, room: Room, areas: tuple[Area, ...]) -> Place:
    """The place stands in the middle of the largest of them."""
    if len(areas) > MOST_AREAS:
        raise InputError(f"The limit is {MOST_AREAS} rectangles in one room.")
    room = replace(room, areas=areas)
    area = room.largest
    middle = area.column + (area.width - 1) // 2, area.row + (area.height - 1) // 2
    return replace(place, room=room).moved_to(middle)


def _carved(places: Iterable[Place], holes: Collection[Area]) -> Iterator[Place]:
    for place in places:
        if place.room is None or (areas := without(place.room.areas, holes)) == place.room.areas:
            yield place
        elif areas:
            yield with_areas(place, place.room, areas)


def _tidied(plan: HexMap, changed: Iterable[Area]) -> HexMap:
    """Without the doors and windows that a change has left standing in no wall."""
    index = barrier_index(plan.barriers)
    near = (each for area in changed for each in index.meeting(area.bounds.grown(0.1)))
    loose = {
        each
        for each in near
        if each.kind != "wall" and not plan.backdrop and not is_walled(plan, each.ends)
    }
    return with_barriers(plan, (each for each in plan.barriers if each not in loose))


def next_number(floors: Iterable[HexMap]) -> int:
    """The lowest that no room of the building has."""
    taken = {room.number for floor in floors for _, room in floor.rooms}
    return min(set(range(1, len(taken) + 2)) - taken)


def usual_name(room: Room) -> str:
    return f"{FORM_NAMES[room.form]} {room.number}"


def room_to_join(plan: HexMap, area: Area, form: RoomForm) -> Place | None:
    """A corridor runs on into any other that it touches."""
    sides = outline((area,))
    touching = (
        place
        for place, room in plan.rooms
        if form == room.form == "corridor"
        and (sides & outline(room.areas) or any(area.bounds.meets(it.bounds) for it in room.areas))
    )
    return next(touching, None)


def with_room(plan: HexMap, area: Area, place: Place) -> HexMap:
    """Gives the area to a place that has a `room`, which may be on the plan already.

    A room is cut out of those that it overlaps. A corridor or a yard goes round them.
    """
    assert place.room
    old = find(plan.places, place.id)
    had = old.room.areas if old and old.room else ()
    if not old and len(plan.places) >= MOST_FEATURES:
        raise InputError(f"The limit is {MOST_FEATURES:,} places on one map.")
    added: tuple[Area, ...] = (area,)
    if place.room.form in ("corridor", "yard"):
        others = (room for each, room in plan.rooms if each is not old)
        solid = (room for room in others if room.form != "yard" or place.room.form == "yard")
        added = without(added, (each for room in solid for each in room.areas))
    if not added:
        return plan
    grown = with_areas(place, place.room, (*without(had, added), *added))
    places = [
        kept
        for each in plan.places
        for kept in ([grown] if each is old else _carved([each], added))
    ]
    return _tidied(replace(plan, places=tuple(places if old else [*places, grown])), added)


def cleared(plan: HexMap, area: Area, spared: Collection[object] = ()) -> HexMap:
    """Without the floor, the stamps and the free walls in the area, but for what is `spared`."""
    places = (
        kept
        for each in plan.places
        for kept in ([each] if each.id in spared else _carved([each], [area]))
    )
    fixtures = (each for each in plan.fixtures if each.id in spared or not area.has(each.at))
    inside = area.bounds.grown(0.01)
    barriers = (
        each
        for each in plan.barriers
        if each in spared
        or not (inside.holds(bounds_of(each.ends)) and (each.kind == "wall" or plan.backdrop))
    )
    after = replace(plan, places=tuple(places), fixtures=tuple(fixtures))
    return _tidied(with_barriers(after, barriers), [area])


def without_room(plan: HexMap, place_id: str) -> HexMap:
    """Its stamps and its own doors go with it."""
    place = find(plan.places, place_id)
    for area in place.room.areas if place and place.room else ():
        plan = cleared(plan, area)
    return plan


def room_moved(plan: HexMap, place: Place, across: int, down: int) -> HexMap | None:
    """With all that is in it and in its walls. None if it would meet another room, or the edge."""
    room = place.room
    assert room
    if not all(
        plan.block.has((x + across, y + down))
        for it in room.areas
        for x, y in ((it.column, it.row), (it.right - 1, it.bottom - 1))
    ):
        return None
    areas = tuple(replace(it, column=it.column + across, row=it.row + down) for it in room.areas)
    others = (other for each, other in plan.rooms if each.id != place.id)
    if without(areas, (it for other in others for it in other.areas)) != areas:
        return None

    def is_inside(at: Hex) -> bool:
        return any(area.has(at) for area in room.areas)

    def carried(each: AnyFeature) -> AnyFeature:
        return (
            each.moved_to((each.column + across, each.row + down)) if is_inside(each.at) else each
        )

    def carried_barrier(it: Barrier) -> Barrier:
        if not any(map(is_inside, squares_beside(it.ends))):
            return it
        x1, x2 = (max(0, x + across * FINE) for x in (it.x1, it.x2))
        y1, y2 = (max(0, y + down * FINE) for y in (it.y1, it.y2))
        return replace(it, x1=x1, y1=y1, x2=x2, y2=y2)

    moved = with_areas(place, room, areas)
    return replace(
        plan,
        places=tuple(moved if each.id == place.id else carried(each) for each in plan.places),
        labels=tuple(map(carried, plan.labels)),
        fixtures=tuple(map(carried, plan.fixtures)),
        barriers=tuple(dict.fromkeys(map(carried_barrier, plan.barriers))),
    )


def rooms_entered(plan: HexMap, which: Callable[[Place], bool], entered: bool = True) -> HexMap:
    changed = {
        place.id: replace(place, room=replace(room, entered=entered))
        for place, room in plan.rooms
        if room.entered != entered and which(place)
    }
    if not changed:
        return plan
    return replace(plan, places=tuple(changed.get(each.id, each) for each in plan.places))

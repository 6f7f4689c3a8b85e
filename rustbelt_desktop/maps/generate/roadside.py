"""The motel and the filling station."""

from random import Random

from rustbelt_desktop.maps.generate.draft import EAST, NORTH, WEST, Draft, Space
from rustbelt_desktop.model.hex_grid import Hex

UNIT, DEPTH = 3, 5
"""A guest room's width and depth. Its last square from the door is the bathroom."""


def _guest_room(draft: Draft, number: int, x: int, y: int, faces_west: bool) -> Space:
    """Every other one is the mirror of its neighbour, since they share their pipes."""

    def square(along: int, from_back: int) -> Hex:
        along = along if number % 2 else UNIT - 1 - along
        return (x + DEPTH - 1 - from_back, y + along) if faces_west else (x + along, y + from_back)

    size = (DEPTH, UNIT) if faces_west else (UNIT, DEPTH)
    room, back = draft.room(f"No. {number}", x, y, *size), EAST if faces_west else NORTH
    for along in range(UNIT):
        draft.wall(square(along, 0), square(along, 1))
    draft.wall(square(1, 0), square(1, 1), "door")
    draft.wall(square(0, 4), square(0, 5), "locked" if draft.rng.random() < 0.3 else "door")
    draft.wall(square(2, 4), square(2, 5), "window")
    draft.put("toilet", square(0, 0), back)
    draft.put("sink", square(2, 0), back)
    head = (back + (1 if number % 2 else 3)) % 4
    if draft.rng.random() < 0.7:
        draft.put(
            "double_bed", min(square(along, deep) for along in (1, 2) for deep in (3, 4)), head
        )
    else:
        draft.put("bed", min(square(1, 3), square(2, 3)), head)
    draft.put(draft.rng.choice(("dresser", "chair")), square(2, 1), head)
    return room


def motel(rng: Random) -> list[Draft]:
    draft, row, wing = Draft(rng), rng.randint(5, 8), rng.choice((0, 3, 4, 4))
    left, top, right = 8, 3, 8 + row * UNIT
    for index in range(row):
        _guest_room(draft, index + 1, left + index * UNIT, top, False)
    front = top + DEPTH
    for index in range(wing):
        _guest_room(draft, row + index + 1, right, front + index * UNIT, True)
    office = draft.room("Office", 2, front + 7, 6, rng.randint(4, 5))
    flat = draft.room("Manager's flat", 2, front + 3, 6, 4)
    laundry = draft.room("Laundry", 2, front, 6, 3)
    boiler, linen = (
        draft.room("Boiler room", 2, top, 3, DEPTH),
        draft.room("Linen", 5, top, 3, DEPTH),
    )
    bottom = front + 14
    walk = draft.room("Walkway", left, front, right - left, 2, "yard")
    draft.extend(walk, left, front, 1, 12)
    if wing:
        draft.extend(walk, right - 1, front, 1, wing * UNIT)
    lot = draft.room("Parking lot", left, front, right - left, bottom - front, "yard")
    for first, second in ((office, walk), (laundry, walk), (laundry, linen)):
        draft.door(first, second)
    draft.door(flat, office, "locked")
    draft.door(boiler, laundry, "locked")
    if rng.random() < 0.6:
        crawl = draft.room("Crawlway", 5, top - 1, right - 5, 1, "corridor")
        crawl.secret = True
        draft.door(crawl, linen)
    draft.windows(office, flat, laundry)
    draft.furnish(office, "counter safe sofa cabinet")
    draft.furnish(flat, "double_bed stove sink icebox chair")
    draft.furnish(laundry, "washer washer washer sink")
    draft.furnish(boiler, "boiler pump drums")
    draft.furnish(linen, "shelves shelves crate")
    if rng.random() < 0.6:
        draft.fit(lot, "pool", [((right - 7, bottom - 5), 0)])
    for x in range(left + 2, right - 3, UNIT):
        if rng.random() < 0.5:
            draft.fit(lot, rng.choice(("car", "car", "wreck", "truck")), [((x, front + 2), 0)])
    draft.fit(lot, "sign", [((left + 1, bottom - 1), 0)])
    draft.way("highway", (0, bottom + 3), (right + (DEPTH + 2 if wing else 2), bottom + 3))
    return [draft]


def station(rng: Random) -> list[Draft]:
    draft, bays, wide, has_diner = (
        Draft(rng),
        rng.randint(1, 3),
        rng.randint(7, 9),
        rng.random() < 0.6,
    )
    left, top, front = 10 if has_diner else 3, 5, 5 + 3 + rng.randint(4, 5)
    shop = draft.room("Shop", left, top + 3, wide, front - top - 3)
    office = draft.room("Office", left, top, wide - 5, 3)
    store = draft.room("Store", left + wide - 5, top, 3, 3)
    washroom = draft.room("Washroom", left + wide - 2, top, 2, 3)
    garage = draft.room("Garage", left + wide, top, 4 * bays + 1, front - top)
    right = garage.box.right
    court = draft.room("Forecourt", 2, front, right - 1, 9, "yard")
    yard = draft.room("Back yard", left + wide - 3, top - 4, right - left - wide + 4, 4, "yard")
    for first, second in ((shop, court), (shop, store), (shop, garage), (garage, yard)):
        draft.door(first, second)
    draft.door(office, shop, "locked")
    draft.door(washroom, yard, "locked")
    for x in range(left + wide + 1, right - 2, 4):
        for column in (x, x + 1, x + 2):
            draft.wall((column, front - 1), (column, front), "gap")
        draft.fit(
            garage,
            rng.choice(("car_lift", "car_lift", "car")),
            [((x, front - 4), 0), ((x, top + 1), 0), ((x + 1, top), 0)],
        )
    if has_diner:
        diner, kitchen = (
            draft.room("Diner", 3, top + 3, 7, front - top - 3),
            draft.room("Kitchen", 5, top, 5, 3),
        )
        for first, second in ((diner, court), (diner, shop), (diner, kitchen)):
            draft.door(first, second)
        draft.door(kitchen, None, facing=WEST)
        draft.windows(diner, kitchen, every=2)
        draft.furnish(diner, "counter booth booth booth booth")
        draft.furnish(kitchen, "stove stove sink icebox shelves")
    draft.windows(shop, every=2)
    draft.windows(office, garage, every=4)
    floors = [draft]
    if rng.random() < 0.5:
        hatch = right - 1, top
        floors.append(below := Draft(rng, -1))
        draft.put("ladder_down", hatch)
        tanks = below.room("Tank cellar", right - 6, top, 6, 6)
        below.put("ladder_up", hatch)
        below.furnish(tanks, "tank tank pump pipes drums")
    draft.furnish(shop, "counter shelves shelves icebox shelves")
    draft.furnish(office, "desk safe cabinet")
    draft.furnish(store, "shelves crate drums")
    draft.furnish(washroom, "toilet sink")
    draft.furnish(garage, "workbench tyres drums generator tyres lockers")
    draft.furnish(yard, "wreck scrap tyres drums")
    for x in range(left, left + 2 * rng.randint(2, 4), 2):
        draft.fit(court, "fuel_pump", [((x, front + 2), 0)])
    draft.fit(court, rng.choice(("car", "truck")), [((left, front + 6), 1), ((left, front + 7), 1)])
    draft.fit(court, "sign", [((right - 2, front + 8), 0)])
    draft.way("highway", (0, front + 12), (right + 2, front + 12))
    return floors

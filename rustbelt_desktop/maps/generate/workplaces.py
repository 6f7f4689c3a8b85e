"""The factory, the farmhouse and the mine."""

from random import Random

from rustbelt_desktop.maps.generate.draft import NORTH, SOUTH, Draft, Space, shares

FURNITURE = {
    "Front office": "counter desk cabinet",
    "Locker room": "lockers lockers lockers sink",
    "Washroom": "toilet toilet sink sink",
    "Canteen": "table stove sink round_table",
    "Manager's office": "desk safe sofa chair",
    "Records": "cabinet cabinet cabinet shelves shelves",
    "Pay office": "counter safe desk",
    "Parlour": "hearth sofa piano chair",
    "Dining room": "table dresser shelves",
    "Kitchen": "stove sink table icebox dresser",
    "Front bedroom": "double_bed dresser chair",
    "Back bedroom": "bed dresser chair",
    "Children's bedroom": "bunk bed crate",
    "Bathroom": "bath toilet sink",
    "Workshop": "workbench shelves chair crate",
    "Pump room": "pump pump pipes generator",
    "Powder magazine": "crate crate drums crate",
    "Old workings": "rubble rubble prop hole",
    "Sump": "pump hole rubble",
    "Stope": "prop prop ore_cart rubble coal",
    "Gallery": "prop prop prop ore_cart",
    "Coal face": "coal coal prop ore_cart",
    "Lamp room": "shelves shelves counter",
}
TRADES = ("lathe lathe press", "vat vat tank", "furnace press furnace", "press lathe workbench")


def _furnish(draft: Draft, *spaces: Space) -> None:
    for space in spaces:
        draft.furnish(space, FURNITURE[space.name])


def _off_a_corridor(draft: Draft, names: list[str], corridor: Space) -> None:
    """A row of rooms down the corridor's west side."""
    box = corridor.box
    parts = shares(draft.rng, box.row, box.height, len(names), 3)
    rooms = [
        draft.room(name, box.column - 5, y, 5, tall)
        for name, (y, tall) in zip(names, parts, strict=True)
    ]
    for room in rooms:
        draft.door(room, corridor, "locked" if room.name in ("Records", "Pay office") else "door")
    draft.windows(*rooms)
    _furnish(draft, *rooms)


def factory(rng: Random) -> list[Draft]:
    draft, wide, tall = Draft(rng), rng.randint(17, 23), rng.randint(13, 16)
    left, top, right, bottom = 9, 7, 9 + wide, 7 + tall
    floor = draft.room("Shop floor", left, top, wide, tall)
    names = ["Boiler house", "Coal store", "Stores"]
    boiler, coal, stores = (
        draft.room(name, x, 2, length, 5)
        for name, (x, length) in zip(names, shares(rng, left, wide, 3, 5), strict=True)
    )
    dock = draft.room("Loading dock", right, top + rng.randint(0, 3), 5, rng.randint(7, 9))
    corridor = draft.room("Corridor", left - 2, top, 2, tall, "corridor")
    yard = draft.room("Yard", right, dock.box.bottom, 8, bottom + 3 - dock.box.bottom, "yard")
    draft.extend(yard, left - 2, bottom, wide + 2, 3)
    draft.put("stairs_up", (left - 1, top))
    draft.door(floor, boiler)
    draft.door(boiler, coal, "gap")
    draft.door(coal, None, "locked", NORTH)
    draft.door(floor, stores, "locked")
    draft.door(floor, dock, "gap", wide=3)
    draft.door(dock, yard, "gap", wide=3)
    draft.door(floor, yard, facing=SOUTH)
    draft.door(corridor, yard)
    draft.door(floor, corridor)
    _off_a_corridor(
        draft, [*rng.sample(["Canteen", "Washroom", "Locker room"], 3), "Front office"], corridor
    )
    draft.windows(floor, boiler, stores, dock)
    machines = rng.choice(TRADES).split()
    for y in (top + 2, bottom - 5):
        for x in range(left + 2, right - 5, 4):
            draft.fit(floor, "conveyor", [((x, y + 2 if y == top + 2 else y), 0)])
        for x in range(left + 2, right - 3, 3):
            draft.fit(floor, rng.choice(machines), [((x, y if y == top + 2 else y + 1), 0)])
    draft.furnish(floor, "switchboard workbench workbench drums pallet pallet crate")
    draft.scatter(floor, rng.choice(("hole rubble", "rubble", "scrap")))
    draft.furnish(boiler, "boiler boiler pump pipes generator")
    draft.furnish(coal, "coal coal coal")
    draft.furnish(stores, "shelves shelves shelves crate crate drums")
    draft.furnish(dock, "pallet pallet crate crate drums")
    draft.furnish(yard, "truck scrap drums")
    upstairs = Draft(rng, 1)
    landing = upstairs.room("Landing", left - 2, top, 2, tall, "corridor")
    upstairs.put("stairs_down", (left - 1, top))
    _off_a_corridor(upstairs, rng.sample(["Manager's office", "Records", "Pay office"], 3), landing)
    upstairs.windows(landing)
    return [draft, upstairs]


def farmhouse(rng: Random) -> list[Draft]:
    draft, upstairs, cellar = Draft(rng), Draft(rng, 1), Draft(rng, -1)
    west, east, tall = rng.randint(4, 6), rng.randint(5, 6), rng.randint(9, 10)
    left, top = 3, 5
    middle, right, bottom = left + west, left + west + 2 + east, top + tall

    def storey(floor: Draft, hall_name: str, stairs: str, names: list[str]) -> list[Space]:
        hall = floor.room(hall_name, middle, top, 2, tall, "corridor")
        floor.put(stairs, (middle, top))
        sides = ((left, west), (middle + 2, east))
        boxes = [
            (x, y, wide, deep) for x, wide in sides for y, deep in shares(rng, top, tall, 2, 4)
        ]
        rooms = [floor.room(name, *box) for name, box in zip(names, boxes, strict=True)]
        for room in rooms:
            floor.door(room, hall)
        return [hall, *rooms]

    hall, *rooms = storey(
        draft, "Hall", "stairs_up", ["Dining room", "Parlour", "Kitchen", "Workshop"]
    )
    kitchen, steps = rooms[2], (right - 1, top - 3)
    pantry = draft.room("Pantry", middle + 2, top - 3, east, 3)
    porch = draft.room("Porch", left, bottom, right - left, 2, "yard")
    barn = draft.room(
        "Barn", right + rng.randint(7, 9), top - 2, rng.randint(7, 9), rng.randint(9, 11)
    )
    tack = draft.room("Tack room", barn.box.column, barn.box.bottom, 4, 3)
    privy = draft.room("Privy", right + 2, top - 4, 2, 2)
    yard = draft.room("Farmyard", right, top - 2, barn.box.column - right, tall + 4, "yard")
    draft.put("stairs_down", steps)
    for first, second in (
        (hall, porch),
        (kitchen, pantry),
        (kitchen, yard),
        (barn, tack),
        (privy, yard),
    ):
        draft.door(first, second)
    draft.door(rooms[0], rooms[1], "gap", wide=2)
    draft.door(barn, yard, "gap", wide=3)
    draft.windows(*rooms, tack)
    _furnish(draft, *rooms)
    draft.furnish(pantry, "shelves shelves")
    draft.furnish(porch, "chair chair")
    draft.furnish(barn, "tractor hay hay hay hay workbench drums")
    draft.furnish(tack, "shelves crate")
    draft.furnish(privy, "toilet")
    draft.scatter(yard, f"well tree {rng.choice(('truck', 'wreck', 'car'))}")
    names = ["Back bedroom", "Front bedroom", "Bathroom", "Children's bedroom"]
    _, *bedrooms = storey(upstairs, "Landing", "stairs_down", names)
    upstairs.windows(*bedrooms)
    _furnish(upstairs, *bedrooms)
    root = cellar.room("Cellar", middle + 2, top - 3, east, 7)
    cellar.put("stairs_up", steps)
    if rng.random() < 0.6:
        hidden = cellar.room("Dug-out", middle - 2, top - 1, 4, 4, "cave")
        hidden.secret = True
        cellar.door(hidden, root)
        cellar.furnish(hidden, rng.choice(("bunk crate", "vat drums", "grave grave")))
    cellar.furnish(root, "shelves shelves coal drums crate")
    return [draft, upstairs, cellar]


SHAFT = 5, 11
"""The top left square of the shaft's chamber, on every level."""


def mine(rng: Random) -> list[Draft]:
    draft, (x, y), depth = Draft(rng), SHAFT, rng.randint(1, 2)
    head = draft.room("Shaft head", x, y, 5, 6)
    winding = draft.room("Winding house", x, y - 6, 5, 6)
    boiler = draft.room("Boiler house", x + 5, y - 6, rng.randint(5, 6), 5)
    names = [*rng.sample(["Lamp room", "Locker room"], 2), "Pay office"]
    parts = shares(rng, x + 7, rng.randint(13, 16), 3, 4)
    sheds = [
        draft.room(name, at, y + 8, wide, 4) for name, (at, wide) in zip(names, parts, strict=True)
    ]
    yard = draft.room("Pithead", x + 5, y - 1, sheds[-1].box.right - x - 5, 9, "yard")
    draft.put("shaft", (x, y))
    draft.put("ladder_down", (x, y + 5))
    for row in (y + 1, y + 2):
        draft.wall((x + 4, row), (x + 5, row), "gap")
    for first, second in ((head, winding), (winding, boiler), (boiler, yard)):
        draft.door(first, second)
    for shed in sheds:
        draft.door(shed, yard, "locked" if shed.name == "Pay office" else "door")
    for column in range(x + 3, yard.box.right - 3, 2):
        draft.put("track", (column, y + 1))
    draft.put("ore_cart", (x + rng.randint(7, 12), y + 1))
    draft.windows(winding, boiler, *sheds)
    draft.furnish(winding, "winch switchboard generator")
    draft.furnish(boiler, "boiler coal pump")
    draft.furnish(yard, "coal coal truck scrap")
    _furnish(draft, *sheds)
    return [draft, *(_level(rng, -level, level == depth) for level in range(1, depth + 1))]


def _level(rng: Random, level: int, is_last: bool) -> Draft:
    """A haulage way from the shaft, with drifts to each hand that open into chambers."""
    draft, (x, y), length = Draft(rng, level), SHAFT, rng.randint(23, 31)
    landing = draft.room("Shaft bottom" if is_last else "Shaft station", x, y, 5, 6, "cave")
    haulage = draft.room("Haulage way", x + 5, y + 2, length, 2, "cave")
    draft.put("shaft", (x, y))
    draft.put("ladder_up", (x, y + 5) if level % 2 else (x + 2, y + 5))
    if not is_last:
        draft.put("ladder_down", (x + 2, y + 5))
    draft.door(landing, haulage, "gap", wide=2)
    names = [
        "Pump room",
        "Powder magazine",
        "Stope",
        "Gallery",
        "Sump",
        "Coal face",
        "Old workings",
    ]
    spots = [(at, up) for at in range(x + 9, x + 4 + length, 8) for up in (True, False)]
    chosen = sorted(rng.sample(spots, min(len(spots), rng.randint(4, 6))))
    order = sorted(rng.sample(names, len(chosen)), key=names.index)
    for (at, up), name in zip(chosen, order, strict=True):
        reach, wide, tall = rng.randint(2, 4), rng.randint(4, 5), rng.randint(4, 5)
        left, top = at - rng.randint(1, 2), y + 2 - reach - tall if up else y + 4 + reach
        room = draft.room(name, left, top, wide, tall, "cave")
        if name not in ("Pump room", "Powder magazine"):
            draft.extend(room, left - 1, top + 1, wide + 2, tall - rng.randint(2, 3))
            draft.extend(room, left + 1, top - 1 if up else top + tall, wide - 2, 1)
        room.secret = name == "Old workings"
        draft.extend(room if room.secret else haulage, at, y + 2 - reach if up else y + 4, 1, reach)
        draft.door(room, haulage, "locked" if name == "Powder magazine" else "gap")
        _furnish(draft, room)
    for column in range(x + 3, x + 4 + length, 2):
        draft.put("track", (column, y + 3))
    draft.put("ore_cart", (rng.randrange(x + 13, x + length, 8), y + 3))
    draft.furnish(landing, "prop prop drums")
    return draft

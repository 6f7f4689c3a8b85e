"""A building of several floors. Each is a map of its own, which names the ground floor."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import Fixture, HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.site_plan import MOST_FLOORS
from rustbelt_desktop.maps.plans.stamps import OTHER_END, WAYS_BETWEEN_FLOORS
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.records import new_id


def floors_of(maps: Iterable[HexMap], hex_map: HexMap) -> list[HexMap]:
    """The ground floor, those above it and then those below. Any other map is its only floor."""
    ground = hex_map.floor_of or hex_map.id
    floors = (each for each in maps if ground in (each.id, each.floor_of))
    return sorted(floors, key=lambda each: (each.level < 0, abs(each.level)))


def floor_name(level: int) -> str:
    names = {0: "Ground floor", 1: "Upstairs", -1: "Below"}
    return names.get(level) or f"{abs(level)} floors {'up' if level > 0 else 'down'}"


def _name_on(building: str, level: int) -> str:
    return f"{building[: limits.NAME_LIMIT]}, {floor_name(level).lower()}" if level else building


def renamed(floors: Iterable[HexMap], name: str) -> Iterator[HexMap]:
    return (replace(each, name=_name_on(name, each.level)) for each in floors)


def other_end(fixture: Fixture) -> Fixture:
    return replace(fixture, id=new_id(), stamp=OTHER_END[fixture.stamp])


def new_floor(floors: list[HexMap], up: bool) -> HexMap:
    """Above the top or below the bottom. Stairs and ladders that lead to it arrive on it."""
    ground, step = floors[0], 1 if up else -1
    last = max(floors, key=lambda each: each.level * step)
    level = last.level + step
    if abs(level) > MOST_FLOORS:
        raise InputError(f"The limit is {MOST_FLOORS} floors above ground, and as many below.")
    arriving = (it for it in last.fixtures if WAYS_BETWEEN_FLOORS.get(it.stamp) == step)
    return HexMap(
        name=_name_on(ground.title, level),
        sort="plan",
        columns=ground.columns,
        rows=ground.rows,
        scale=ground.scale,
        unit=ground.unit,
        floor_of=ground.id,
        level=level,
        fixtures=tuple(other_end(each) for each in arriving if each.stamp in OTHER_END),
    )


def floor_reached(floors: Iterable[HexMap], start: HexMap, fixture: Fixture) -> HexMap | None:
    step = WAYS_BETWEEN_FLOORS.get(fixture.stamp)
    return next((each for each in floors if step and each.level == start.level + step), None)


def with_fresh_ids(floors: Iterable[HexMap]) -> list[HexMap]:
    """Copies that can stand beside the originals, and that are floors of one another."""
    return list(with_new_ids(Campaign(maps=tuple(floors))).maps)

"""A building from a seed, with a map for each floor."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.site_plan import FINE, Room
from rustbelt_desktop.maps.editing import blank_plan
from rustbelt_desktop.maps.generate.draft import Draft
from rustbelt_desktop.maps.generate.ideas import Ideas
from rustbelt_desktop.maps.generate.names import Namer
from rustbelt_desktop.maps.generate.roadside import motel, station
from rustbelt_desktop.maps.generate.workplaces import factory, farmhouse, mine
from rustbelt_desktop.maps.plans.floors import renamed
from rustbelt_desktop.maps.plans.rooms import with_areas
from rustbelt_desktop.model.lattice import SQUARES

MARGIN = 2


class Building(NamedTuple):
    name: str
    lay_out: Callable[[Random], list[Draft]]
    called: tuple[str, ...]
    """`{}` takes a family's name."""


BUILDINGS = {
    "factory": Building("Factory", factory, ("{} Works", "{} Manufacturing", "{} and Sons")),
    "motel": Building("Motel", motel, ("{} Motor Court", "The {} Motel")),
    "farmhouse": Building("Farmhouse", farmhouse, ("The {} Farm", "The {} Place")),
    "station": Building("Filling station", station, ("{}'s Gas and Oil", "{}'s Service")),
    "mine": Building("Mine", mine, ("{} Colliery", "{} Deep")),
}


def generate_building(
    kind: str, seed: int, name: str = "", ideas: Ideas | None = None
) -> list[HexMap]:
    """The ground floor first. Ids come from the seed, so renew them before it joins a campaign."""
    rng, building = Random(f"{kind} {seed}"), BUILDINGS[kind]
    drafts, ideas = building.lay_out(rng), ideas or Ideas(Random(seed))
    areas = [area for draft in drafts for space in draft.spaces for area in space.areas]
    roads = [at for way in drafts[0].ways for at in way.hexes]
    columns = max([area.right + MARGIN for area in areas] + [x + 1 for x, _ in roads])
    rows = max([area.bottom + MARGIN for area in areas] + [y + 2 for _, y in roads])
    blank, ids, numbers = blank_plan("", columns, rows), map(str, count(1)), count(1)
    floors = [_floor(blank, draft, ids, numbers, ideas) for draft in drafts]
    floors[1:] = [replace(each, floor_of=floors[0].id) for each in floors[1:]]
    if rng.random() < 0.5:
        floors = list(map(_mirrored, floors))
    return list(
        renamed(floors, name or rng.choice(building.called).format(*Namer(rng).counties(1)))
    )


def _floor(
    blank: HexMap, draft: Draft, ids: Iterator[str], numbers: Iterator[int], ideas: Ideas
) -> HexMap:
    places = (
        with_areas(
            Place(id=next(ids), name=space.name, secret=space.secret),
            Room(number=next(numbers), form=space.form),
            space.areas,
        )
        for space in draft.spaces
    )
    return replace(
        blank,
        id=next(ids),
        level=draft.level,
        places=tuple(map(ideas.told, places)),
        barriers=tuple(draft.barriers),
        fixtures=tuple(replace(each, id=next(ids)) for each in draft.fixtures),
        ways=tuple(replace(each, id=next(ids)) for each in draft.ways),
    )


def _mirrored(plan: HexMap) -> HexMap:
    wide, fine = plan.columns, plan.columns * FINE
    return replace(
        plan,
        places=tuple(
            with_areas(place, room, tuple(replace(it, column=wide - it.right) for it in room.areas))
            for place, room in plan.rooms
        ),
        barriers=tuple(replace(it, x1=fine - it.x2, x2=fine - it.x1) for it in plan.barriers),
        fixtures=tuple(
            replace(it, column=wide - it.area.right, turns=-it.turns % 4) for it in plan.fixtures
        ),
        ways=tuple(it.along([(wide - 1 - x, y) for x, y in it.hexes], SQUARES) for it in plan.ways),
    )

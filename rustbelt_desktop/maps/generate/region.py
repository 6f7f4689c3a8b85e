"""A region is settled: Counties and cities, then rivers, highways, towns and ghost towns."""

import heapq
import math
from itertools import count
from random import Random

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import County, HexMap, Place, PlaceKind, Way, WayKind
from rustbelt_desktop.maps.derive import with_derived_rust
from rustbelt_desktop.maps.editing import check_size
from rustbelt_desktop.maps.generate.ground import HIGH_GROUND, Ground
from rustbelt_desktop.maps.generate.names import Namer
from rustbelt_desktop.maps.generate.recipe import Recipe
from rustbelt_desktop.maps.layers import with_flat
from rustbelt_desktop.maps.legend import terrain_by_code
from rustbelt_desktop.maps.routes import cheapest_path
from rustbelt_desktop.model.hex_grid import Hex, distance, neighbours

SITES: dict[PlaceKind, str] = {
    "works": "factory",
    "mine": "quarry",
    "tower": "hills",
    "wreck": "scrap_field",
    "camp": "scrub",
    "lair": "dead_wood",
    "anomaly": "ash_flats",
    "church": "graveyard",
}
"""What is found in the Expanse, and the ground that it stands on."""


def generate(recipe: Recipe) -> HexMap:
    """Ids too come from the seed, so give the map new ones before it joins a campaign."""
    check_size(recipe.columns, recipe.rows)
    return _Region(recipe).finished()


class _Region:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.rng = recipe, Random(recipe.seed)
        self.blank = HexMap(id="region", columns=recipe.columns, rows=recipe.rows)
        self.block, self.area = self.blank.block, recipe.columns * recipe.rows
        self.ground, self.namer = Ground(recipe, self.rng), Namer(self.rng)
        self.county = bytearray(self.area)
        self.places: dict[Hex, Place] = {}
        self.ways: list[Way] = []
        self.paved: set[Hex] = set()
        self.ids = map(str, count(1))

    def finished(self) -> HexMap:
        seats = self._scatter(min(self.recipe.counties, max(1, self.area // 30)), [])
        names = self.namer.counties(len(seats))
        counties = tuple(
            County(id=next(self.ids), name=f"{name} County", code=code)
            for code, name in enumerate(names, 1)
        )
        lands = [self._settle(seat, seats, code) for code, seat in enumerate(seats, 1)]
        self._rivers()
        self._highways(seats)
        for seat, land in zip(seats, lands, strict=True):
            self._towns(seat, land)
        self._expanse(seats)
        region = replace(
            self.blank,
            name=f"The {names[0]} country",
            counties=counties,
            places=tuple(self.places.values()),
            ways=tuple(self.ways),
        )
        unexplored = bytearray(not code for code in self.county)
        for way in self.ways:
            if way.kind == "highway":
                for at in (near for each in way.hexes for near in self.ground.around(each, 1)):
                    unexplored[self.ground.cell(at)] = 0
        region = with_flat(with_flat(region, "terrain", self.ground.terrain), "county", self.county)
        return with_derived_rust(with_flat(region, "unexplored", unexplored))

    def _scatter(self, wanted: int, others: list[Hex]) -> list[Hex]:
        """Dry spots in the Expanse: of a few tries, that furthest from the rest and the edge."""
        columns, rows = self.recipe.columns, self.recipe.rows
        found: list[Hex] = []

        def room(at: Hex) -> tuple[bool, int]:
            edge = min(at[0], at[1], columns - 1 - at[0], rows - 1 - at[1])
            apart = (distance(at, other) for other in (*others, *found))
            return not self.ground.is_water(at), min([3 * edge, *apart])

        for _ in range(wanted):
            tries = ((self.rng.randrange(columns), self.rng.randrange(rows)) for _ in range(24))
            spots = [
                at
                for at in tries
                if not (self.county[self.ground.cell(at)] or at in self.places or at in found)
            ]
            if spots:
                found.append(max(spots, key=room))
        return found

    def _place(self, kind: PlaceKind, at: Hex, secret: bool = False) -> None:
        if at not in self.places:
            place = Place(id=next(self.ids), name=self.namer.place(kind), kind=kind, secret=secret)
            self.places[at] = place.moved_to(at)

    def _way(self, kind: WayKind, hexes: list[Hex], name: str = "") -> None:
        if len(hexes) > 1:
            self.ways.append(Way(id=next(self.ids), kind=kind, name=name).along(hexes))

    def _settle(self, seat: Hex, seats: list[Hex], code: int) -> list[Hex]:
        """A County spreads from its city over the easiest ground, and stops short of the next."""
        wanted = self.area * self.recipe.settled / 100 / len(seats) * self.rng.uniform(0.75, 1.25)
        rivals = sorted(set(seats) - {seat}, key=lambda at: (distance(at, seat), at))[:5]
        land: list[Hex] = []
        waiting, seen = [(0.0, seat)], {seat}
        while waiting and len(land) < max(1, wanted):
            spent, here = heapq.heappop(waiting)
            land.append(here)
            self.county[self.ground.cell(here)] = code
            for at in filter(self.block.has, neighbours(here)):
                cell, away = self.ground.cell(at), distance(at, seat)
                if at in seen or self.county[cell]:
                    continue
                seen.add(at)
                if all(away + 3 < distance(at, rival) for rival in rivals):
                    effort = (
                        1 + self.ground.grain[cell] / 45 + (2 if self.ground.is_water(at) else 0)
                    )
                    heapq.heappush(waiting, (spent + effort, at))
        built = max(1, min(len(land) // 22, 60))
        for index, at in enumerate(land):
            cell = self.ground.cell(at)
            if index and self.ground.is_water(at):
                continue
            if index < built:
                self.ground.lay(at, "city")
            elif index < built * 2.5:
                self.ground.lay(
                    at, self.rng.choice(("houses", "houses", "houses", "slums", "factory"))
                )
            elif (
                self.ground.height[cell] <= HIGH_GROUND
                and self.ground.damp[cell] < 100 - self.recipe.woods / 2
            ):
                self.ground.lay(at, "farmland" if self.ground.grain[cell] < 70 else "grassland")
        self._place("city", seat)
        return land

    def _path(self, start: Hex, end: Hex) -> list[Hex]:
        kinds = terrain_by_code()

        def cost(_: Hex, at: Hex) -> float:
            cell = self.ground.cell(at)
            going = 1 / kinds[self.ground.terrain[cell]].pace + self.ground.grain[cell] / 120
            return 0.9 if at in self.paved else going

        return cheapest_path(self.block, start, end, cost, 1.3)

    def _rivers(self) -> None:
        wet = [divmod(n, self.recipe.rows) for n in range(self.area) if self.ground.height[n] < 3]
        if not self.recipe.water or not wet:
            return
        flowing: set[Hex] = set()
        for _ in range(min(12, 1 + round(math.sqrt(self.area) * self.recipe.water / 250))):
            cell = max(self.rng.choices(range(self.area), k=12), key=self.ground.height.__getitem__)
            source = divmod(cell, self.recipe.rows)
            mouth = min(wet, key=lambda at: distance(at, source))
            course = cheapest_path(
                self.block,
                source,
                mouth,
                lambda _, at: 1 + self.ground.grain[self.ground.cell(at)] / 20,
                2,
            )
            ends = (n for n, at in enumerate(course) if at in flowing or self.ground.is_water(at))
            course = course[: next(ends, len(course)) + 1]
            flowing.update(course)
            self._way("river", course)

    def _highways(self, seats: list[Hex]) -> None:
        """The shortest tree that joins the cities, and then a loop or two."""
        joined, links = seats[:1], []
        while len(joined) < len(seats):
            pairs = ((a, b) for a in joined for b in seats if b not in joined)
            links.append(min(pairs, key=lambda pair: distance(*pair)))
            joined.append(links[-1][1])
        spare = [(a, b) for a in seats for b in seats if a < b and not {(a, b), (b, a)} & {*links}]
        links += sorted(spare, key=lambda pair: distance(*pair))[: len(seats) // 4]
        for link, number in zip(links, self.rng.sample(range(2, 99), len(links)), strict=True):
            hexes = self._path(*link)
            self._way("highway", hexes, f"Route {number}")
            self.paved.update(hexes)
            outside = next(
                (n for n, at in enumerate(hexes) if not self.county[self.ground.cell(at)]), 0
            )
            if outside > 2 and not self.ground.is_water(hexes[outside - 1]):
                self._place("roadhouse", hexes[outside - 1])

    def _towns(self, seat: Hex, land: list[Hex]) -> None:
        sited = [seat]
        for _ in range(min(4, len(land) // 55)):
            spots = self.rng.sample(land[len(land) // 4 : len(land) * 4 // 5], 8)
            at = max(spots, key=lambda at: min(distance(at, other) for other in sited))
            if not self.ground.is_water(at) and at not in self.places:
                sited.append(at)
                self.ground.lay(at, "houses")
                self._place("town", at)
                hexes = self._path(at, seat)
                joins = next((n for n, each in enumerate(hexes) if each in self.paved), len(hexes))
                self._way("road", hexes[: joins + 1])
                self.paved.update(hexes[:joins])

    def _expanse(self, seats: list[Hex]) -> None:
        ghosts = self._scatter(self.recipe.ghost_towns, seats)
        for index, at in enumerate(ghosts):
            for near in self.ground.around(at, 1):
                if near == at or not (
                    self.county[self.ground.cell(near)] or self.rng.random() < 0.3
                ):
                    self.ground.lay(near, "ruins")
            self._place("ghost_town", at)
            if index % 2 == 0:
                self.paved = set()  # a railway keeps to a bed of its own
                self._way("rail", self._path(at, min(seats, key=lambda seat: distance(seat, at))))
        for at in self._scatter(min(60, round(math.sqrt(self.area) / 6)), list(self.places)):
            kind = self.rng.choice(list(SITES))
            self.ground.lay(at, SITES[kind])
            self._place(kind, at, secret=kind in ("lair", "anomaly"))

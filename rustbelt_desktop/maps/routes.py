"""Ways across a map: how far, how long, and through what Rust."""

import heapq
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, starmap

from msgspec import Struct

from rustbelt_desktop.campaign.clock import HOUR, MINUTE
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.layers import read
from rustbelt_desktop.maps.legend import MILES_IN, length_text, terrain_by_code
from rustbelt_desktop.maps.plans.walls import barred_sides, can_step
from rustbelt_desktop.maps.rust import CITY, rust_at
from rustbelt_desktop.model.hex_grid import Hex, HexBlock
from rustbelt_desktop.model.lattice import HEXES, Lattice
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import counted, duration

THROUGH_A_WALL = 1000
"""What a step through a wall costs, in ordinary steps."""


class Travel(Struct, frozen=True):
    """A way of getting about, and how fast it goes."""

    name: str
    open: float
    along: dict[str, float]


@cache
def travels() -> dict[str, Travel]:
    return read_table("maps/travel.toml", Travel)


def cheapest_path(
    block: HexBlock,
    start: Hex,
    end: Hex,
    cost: Callable[[Hex, Hex], float],
    least: float,
    lattice: Lattice = HEXES,
) -> list[Hex]:
    """A*. The path is the cheapest if no step costs under `least`; a higher one finds it sooner."""
    came_from, spent = {start: start}, {start: 0.0}
    waiting, done = [(0.0, start)], set[Hex]()
    while (here := heapq.heappop(waiting)[1]) != end:
        if here in done:
            continue
        done.add(here)
        for onward in lattice.neighbours(here):
            if onward not in done and block.has(onward):
                total = spent[here] + cost(here, onward)
                if onward not in spent or total < spent[onward]:
                    came_from[onward], spent[onward] = here, total
                    heapq.heappush(waiting, (total + least * lattice.distance(onward, end), onward))
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


@dataclass(frozen=True, slots=True)
class Route:
    """The hexes of a journey, with its time and its Rust."""

    hexes: tuple[Hex, ...]
    rust: tuple[int, ...]
    in_expanse: tuple[bool, ...]
    """These two are for each hex."""
    length: str
    seconds: int
    seconds_in_expanse: int
    on_hexes: bool = True

    @property
    def worst_rust(self) -> int:
        return max(self.rust)

    @property
    def steps(self) -> str:
        return counted(len(self.hexes) - 1, "hex", "hexes")

    @property
    def summary(self) -> str:
        steps = f" ({self.steps})" if self.on_hexes else ""
        return f"{self.length}{steps}, {duration(self.seconds)}"


def plan_route(hex_map: HexMap, stops: Sequence[Hex], travel: Travel, quickest: bool) -> Route:
    """Through the stops in order: by the quickest way, or else in straight lines."""
    terrain, kinds = read(hex_map, "terrain"), terrain_by_code()
    paved: dict[tuple[Hex, Hex], float] = {}
    for way in hex_map.ways:
        for step in pairwise(way.hexes):
            speed = max(paved.get(step, 0), travel.along.get(way.kind, 0))
            paved[step] = paved[step[1], step[0]] = speed

    def hours_a_mile(start: Hex, end: Hex) -> float:
        kind = kinds.get(terrain[end[0]][end[1]])
        return 1 / max(paved.get((start, end), 0), travel.open * (kind.pace if kind else 1))

    lattice, walls = hex_map.lattice, barred_sides(hex_map)

    def reach(start: Hex, end: Hex) -> float:
        """In cells, of which a diagonal step on squares is more than one."""
        return 1 if lattice is HEXES else math.dist(start, end)

    def cost(start: Hex, end: Hex) -> float:
        barred = walls and not can_step(walls, start, end)
        return hours_a_mile(start, end) * reach(start, end) * (THROUGH_A_WALL if barred else 1)

    stops = [hex_map.block.nearest(stop) for stop in stops]
    if quickest:
        least = 1 / max(travel.open, *paved.values(), 0)
        legs = (cheapest_path(hex_map.block, *leg, cost, least, lattice) for leg in pairwise(stops))
        hexes = stops[:1] + [at for leg in legs for at in leg[1:]]
    else:
        hexes = [hex_map.block.nearest(at) for at in lattice.line_through(stops)]
    lengths = [
        reach(*step) * hex_map.scale * lattice.span / hex_map.span for step in pairwise(hexes)
    ]
    if lattice is not HEXES and not quickest and lengths:  # a straight line has no stair-steps
        straight = sum(starmap(math.dist, pairwise(stops))) * hex_map.scale / hex_map.span
        share = straight / sum(lengths)
        lengths = [each * share for each in lengths]
    wild = [not hex_map.value("county", at) and terrain[at[0]][at[1]] != CITY for at in hexes]
    seconds = [
        hours_a_mile(*step) * length * MILES_IN[hex_map.unit] * HOUR
        for step, length in zip(pairwise(hexes), lengths, strict=True)
    ]
    return Route(
        tuple(hexes),
        tuple(rust_at(hex_map, at) for at in hexes),
        tuple(wild),
        length_text(round(sum(lengths)), hex_map.unit),
        _rounded(sum(seconds)),
        _rounded(sum(each for each, out in zip(seconds, wild[1:], strict=True) if out)),
        lattice is HEXES,
    )


def _rounded(seconds: float) -> int:
    return round(seconds) if seconds < MINUTE else MINUTE * round(seconds / MINUTE)

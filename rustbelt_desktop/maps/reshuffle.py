"""Reshuffle the Expanse: patches of land outside the Counties change places."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap, Way
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.editing import carried, land_moved
from rustbelt_desktop.maps.layers import painted, read_flat
from rustbelt_desktop.maps.routes import cheapest_path
from rustbelt_desktop.maps.whereabouts import MAPS, move_party, party_on
from rustbelt_desktop.model.hex_grid import Hex, disc, distance, shifted

PARTNERS_TRIED = 6


@dataclass(frozen=True, slots=True)
class Reshuffle:
    before: HexMap
    after: HexMap
    moves: dict[Hex, Hex]
    """Where each hex that moved went."""

    def apply(self, campaign: Campaign) -> Campaign:
        """The party goes with the ground that it stands on."""
        campaign = MAPS.item(self.before.id).set(self.after)(campaign)
        party = party_on(campaign, self.before)
        if party is None or party not in self.moves:
            return campaign
        return move_party(self.before.id, self.moves[party], [self.moves[party]])(campaign)


def loose_hexes(hex_map: HexMap) -> list[Hex]:
    """All but the Counties, the highways and the ground under pinned places."""
    held = {at for way in hex_map.ways if way.kind == "highway" for at in way.hexes}
    held |= {place.at for place in hex_map.places if place.pinned}
    counties = zip(hex_map.block.hexes(), read_flat(hex_map, "county"), strict=True)
    return [at for at, county in counties if not county and at not in held]


def _swaps(loose: list[Hex], percent: int, radius: int, rng: Random) -> dict[Hex, Hex]:
    wanted, free = len(loose) * percent / 100, set(loose)
    middles = rng.sample(loose, len(loose))
    moves: dict[Hex, Hex] = {}

    def next_middle() -> Hex | None:
        while middles and middles[-1] not in free:
            middles.pop()
        return middles.pop() if middles else None

    while len(moves) < wanted and (first := next_middle()):
        patch = [at for at in disc(first, radius) if at in free]
        partners = [each for _ in range(PARTNERS_TRIED) if (each := next_middle())]
        if not partners:
            break
        # The partner with most room for the patch, and clear of it, keeps it in one piece.
        second = max(
            partners,
            key=lambda each: (
                distance(first, each) > 2 * radius,
                sum(shifted(at, first, each) in free for at in patch),
            ),
        )
        middles += (each for each in partners if each != second)
        for at in sorted(patch, key=lambda at: distance(at, first)):
            other = shifted(at, first, second)
            if at in free and other in free and len(moves) < wanted:
                free -= {at, other}
                moves[at], moves[other] = other, at
    return moves


def _ways_after(hex_map: HexMap, moves: dict[Hex, Hex]) -> Iterator[Way]:
    """A path stays whole. One that ends at a place which moved is led on to where that went."""
    places = {place.at for place in hex_map.places}
    for way in hex_map.ways:
        hexes = way.hexes
        landed = [moves.get(at, at) for at in hexes]
        if all(distance(*step) == 1 for step in pairwise(landed)):
            yield way if landed == hexes else way.along(landed)
            continue
        for _ in range(2 if way.kind != "river" else 0):
            if hexes[-1] in places and hexes[-1] in moves:
                hexes = _led_on(hex_map, hexes, moves[hexes[-1]])
            hexes.reverse()
        yield way.along(hexes) if len(hexes) > 1 else way


def _led_on(hex_map: HexMap, hexes: list[Hex], end: Hex) -> list[Hex]:
    fork = min(range(len(hexes)), key=lambda n: distance(hexes[n], end))
    return hexes[:fork] + cheapest_path(hex_map.block, hexes[fork], end, lambda *_: 1, 1.01)


def reshuffle(
    hex_map: HexMap,
    percent: int,
    radius: int,
    forget: bool,
    rng: Random,
    situated: HexMap | None = None,
) -> Reshuffle:
    """`percent` of the loose land moves. With `forget`, it is then unexplored.

    A closer map is also given as `situated`, since the County that it inherits holds it still.
    """
    moves = _swaps(loose_hexes(situated or hex_map), percent, radius, rng)
    after = land_moved(hex_map, moves, ("terrain", "rust", "derived_rust", "unexplored"))
    if forget:
        after = painted(after, "unexplored", dict.fromkeys(moves, 1))
    after = replace(
        after,
        places=carried(hex_map.places, moves),
        labels=carried(hex_map.labels, moves),
        ways=tuple(_ways_after(hex_map, moves)),
    )
    return Reshuffle(hex_map, after, moves)

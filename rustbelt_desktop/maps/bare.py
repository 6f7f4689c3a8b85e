"""Giving land to places that were named before there was a map."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.legend import terrains

APART = 3
"""In hexes, for their names to be read."""


def bare_map(campaign: Campaign) -> HexMap | None:
    """The campaign's only map, if it has places and nothing else."""
    if len(campaign.maps) != 1 or campaign.party:
        return None
    only = campaign.maps[0]
    drawn = only.chunks or only.ways or only.labels or only.counties or only.secret_tracing
    return only if only.sort == "hexes" and only.places and not drawn else None


def in_place_of(bare: HexMap, region: HexMap) -> HexMap:
    """The region as the bare map, with that one's places on dry land around its first place."""
    lattice, water = region.lattice, terrains()["water"].code
    home = region.places[0].at if region.places else (region.columns // 2, region.rows // 2)
    hexes = ((column, row) for column in range(region.columns) for row in range(region.rows))
    dry = sorted(
        (at for at in hexes if region.value("terrain", at) != water),
        key=lambda at: lattice.distance(home, at),
    )
    crowded = {at for place in region.places for at in lattice.disc(place.at, APART - 1)}
    free, moved = (at for at in dry if at not in crowded), []
    for place in bare.places:
        moved.append(place.moved_to(next(free, home)))
        crowded.update(lattice.disc(moved[-1].at, APART - 1))
    places = (*region.places, *moved)
    return replace(region, id=bare.id, tags=bare.tags, secret=bare.secret, places=places)

"""Making a journey."""

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.maps.routes import Route
from rustbelt_desktop.maps.whereabouts import move_party

SIGHT_ON_A_PICTURE = 4
"""How many of its small squares are uncovered on each hand."""


def travel(games: Games, hex_map: HexMap, route: Route, seconds: int) -> Edit:
    """The party comes to the route's end, the ground on the way is uncovered, and time passes."""
    sight = SIGHT_ON_A_PICTURE if hex_map.sort == "picture" else 0
    seen = {near for at in route.hexes for near in hex_map.lattice.disc(at, sight)}
    return in_one_step(move_party(hex_map.id, route.hexes[-1], seen), pass_time(games, seconds))

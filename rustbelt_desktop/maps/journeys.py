"""Making a journey."""

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.maps.describe import place_name_at
from rustbelt_desktop.maps.editing import explored
from rustbelt_desktop.maps.routes import Route
from rustbelt_desktop.maps.whereabouts import move_party
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import duration
from rustbelt_desktop.secrecy.maps import known_maps

SIGHT_ON_A_PICTURE = 4
"""How many of its small squares are uncovered on each hand."""


def travel(games: Games, hex_map: HexMap, route: Route, seconds: int) -> Edit:
    """The party comes to the route's end, the ground on the way is uncovered, and time passes."""
    sight = SIGHT_ON_A_PICTURE if hex_map.sort == "picture" else 0
    seen = {near for at in route.hexes for near in hex_map.lattice.disc(at, sight)}
    told = f"the party travels {route.length} in {duration(seconds)}"
    return in_one_step(
        move_party(hex_map.id, route.hexes[-1], seen),
        pass_time(games, seconds),
        log_journey(explored(hex_map, route.hexes), route, told),
    )


def log_journey(hex_map: HexMap, route: Route, text: str, working: str = "") -> Edit:
    """The line is a secret unless the players know the map, and all the ground on the way."""
    ends = " to ".join(place_name_at(hex_map, route.hexes[end]) for end in (0, -1))

    def edit(campaign: Campaign) -> Campaign:
        is_mapped = all(map(hex_map.is_explored, route.hexes))
        secret = not (is_mapped and find(known_maps(campaign.maps), hex_map.id))
        entry = LogEntry(text=f"From {ends}: {text}", working=working, secret=secret)
        return add_to_log(entry)(campaign)

    return edit

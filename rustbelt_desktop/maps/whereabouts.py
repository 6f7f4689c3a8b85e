"""What the rest of the app asks of the maps."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap, Party, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.maps.editing import explored
from rustbelt_desktop.maps.rust import CITY_RUST, rust_at
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import find

MAPS = CAMPAIGN.field(lambda it: it.maps)


def all_places(campaign: Campaign) -> Iterator[tuple[HexMap, Place]]:
    return ((hex_map, place) for hex_map in campaign.maps for place in hex_map.places)


def find_place(campaign: Campaign, place_id: str | None) -> tuple[HexMap, Place] | None:
    return next((pair for pair in all_places(campaign) if pair[1].id == place_id), None)


def rust_at_place(campaign: Campaign, place_id: str | None) -> int | None:
    """None if there is no such place."""
    found = find_place(campaign, place_id)
    return rust_at(situated(campaign, found[0]), found[1].at) if found else None


def party_rust(campaign: Campaign) -> int:
    """The Rust under the party's marker; that of a city while there is no marker."""
    party = campaign.party
    hex_map = find(campaign.maps, party.map) if party else None
    return rust_at(situated(campaign, hex_map), party.at) if party and hex_map else CITY_RUST


def party_on(campaign: Campaign, hex_map: HexMap) -> Hex | None:
    party = campaign.party
    return party.at if party and party.map == hex_map.id and hex_map.block.has(party.at) else None


def move_party(map_id: str, at: Hex, exploring: Iterable[Hex] = ()) -> Edit:
    """A room that it comes to stand in is entered."""
    crossed = list(exploring)
    explore: Edit = MAPS.item(map_id).update(
        lambda hex_map: explored(hex_map, [*crossed, at] if hex_map.room_at(at) else crossed)
    )
    party = Party(map=map_id, column=at[0], row=at[1])
    return lambda campaign: explore(
        campaign if campaign.party == party else replace(campaign, party=party)
    )


def move_party_to(place_id: str) -> Edit:
    def move(campaign: Campaign) -> Campaign:
        found = find_place(campaign, place_id)
        return move_party(found[0].id, found[1].at)(campaign) if found else campaign

    return move

"""The tables that are tied to a place, or to the terrain of a hex."""

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.legend import terrains
from rustbelt_desktop.maps.whereabouts import find_place
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import find


def tables_at(campaign: Campaign, place_id: str | None, terrain: str | None) -> list[RandomTable]:
    """`terrain` is a key of the legend."""
    tied = (it for it in campaign.tables if place_id in it.places or terrain in it.terrains)
    return [table for table in tied if not table.archived]


def tables_in_hex(campaign: Campaign, hex_map: HexMap, at: Hex) -> list[RandomTable]:
    """Those of its terrain, and of any place in it."""
    code = hex_map.value("terrain", at) if hex_map.block.has(at) else None
    terrain = next((key for key, each in terrains().items() if each.code == code), None)
    places: list[str | None] = [place.id for place in hex_map.places if place.at == at]
    tied = (table for it in places or [None] for table in tables_at(campaign, it, terrain))
    return list({table.id: table for table in tied}.values())


def tables_here(campaign: Campaign) -> list[RandomTable]:
    """Those for where the scene on the Table is set, and for where the party's marker stands."""
    if not any(table.places or table.terrains for table in campaign.tables):
        return []
    tied = tables_at(campaign, campaign.stage.place, None)
    if found := find_place(campaign, campaign.stage.place):
        tied += tables_in_hex(campaign, found[0], found[1].at)
    if campaign.party and (hex_map := find(campaign.maps, campaign.party.map)):
        tied += tables_in_hex(campaign, hex_map, campaign.party.at)
    return list({table.id: table for table in tied}.values())


def tie_names(campaign: Campaign, table: RandomTable) -> dict[str, str]:
    """By a place's id or a terrain's key."""
    places = filter(None, (find_place(campaign, it) for it in table.places))
    kinds = {key: terrains()[key].name for key in table.terrains if key in terrains()}
    return {**{place.id: place.title for _, place in places}, **kinds}

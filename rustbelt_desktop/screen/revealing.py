"""Making known what has to be, before something can be shown."""

from collections.abc import Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.maps.editing import explored
from rustbelt_desktop.maps.whereabouts import all_places
from rustbelt_desktop.model.links import owners_of
from rustbelt_desktop.model.records import Entry, Item, Record, find
from rustbelt_desktop.model.shape import rewrite
from rustbelt_desktop.secrecy.players import is_secret


def in_the_way(campaign: Campaign, public: Campaign, exhibit: Exhibit) -> list[Entry]:
    """The secrets that showing it gives away: itself, and whatever it is a secret through."""
    if exhibit.aspect == "prop":
        props = (it for yarn in campaign.yarns for it in yarn.secret_props)
        return [it for it in props if it.id == exhibit.entry and not it.handed_over]
    if exhibit.aspect == "map":
        return list(_way_to_map(campaign, public, exhibit.entry, set()))
    known: tuple[Entry, ...] = (*public.characters, *public.notes, *public.spells)
    entry = find((*campaign.characters, *campaign.notes, *campaign.spells), exhibit.entry)
    if entry is None or find(known, entry.id):
        return []
    owners = [it for it in campaign.characters if it.id in owners_of(entry)]
    return [entry] if any(find(known, it.id) for it in owners) else [entry, *owners[:1]]


def make_known(*ids: str) -> Edit:
    def reveal(record: Record) -> Record:
        if isinstance(record, HexMap):
            ground = [place.at for place in record.places if place.id in ids]
            record = explored(record, ground) if ground else record
        if not isinstance(record, Item) or record.id not in ids:
            return record
        if isinstance(record, Prop):
            return replace(record, handed_over=True)
        return replace(record, secret=False) if is_secret(record) else record

    def edit(campaign: Campaign) -> Campaign:
        revealed = rewrite(replace(campaign, log=()), reveal)
        return replace(revealed or campaign, log=campaign.log)

    return edit


def _way_to_map(
    campaign: Campaign, public: Campaign, map_id: str | None, passed: set[str]
) -> Iterator[Entry]:
    hex_map = find(campaign.maps, map_id)
    if hex_map is None or hex_map.id in passed or find(public.maps, map_id):
        return
    yield hex_map
    if hex_map.floor_of:  # it is known through its ground floor, once a room has been entered
        if not hex_map.has_known_room:
            yield from (place for place, _ in hex_map.rooms[:1])
        yield from _way_to_map(campaign, public, hex_map.floor_of, {*passed, hex_map.id})
    for wider, place in all_places(campaign):
        if place.closer_map == hex_map.id:
            if place.secret or not wider.is_explored(place.at):
                yield place
            yield from _way_to_map(campaign, public, wider.id, {*passed, hex_map.id})
            return

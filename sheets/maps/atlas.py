"""Maps in a PDF: each on one page or tiled over several, and then its key."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import party_on
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from sheets.interface.printout import Printout
from sheets.kit.map_options import MapOptions

if TYPE_CHECKING:
    from sheets.kit.book import Book


def write_maps(book: "Book", campaign: Campaign, maps: Iterable[HexMap]) -> None:
    write_atlas(book, campaign, maps, book.options.maps)


def write_atlas(
    book: "Book", campaign: Campaign, maps: Iterable[HexMap], options: MapOptions
) -> None:
    from sheets.maps.key import key_of, room_for
    from sheets.maps.plate import write_plate
    from sheets.maps.poster import write_poster

    for stored in maps:
        hex_map = situated(campaign, stored)
        party, key = party_on(campaign, hex_map), key_of(book, campaign, hex_map, options.colour)
        if options.poster_mm:
            write_poster(book, hex_map, party, options)
        else:
            write_plate(book, hex_map, party, options, room_for(book, key))
        if key:
            book.flow(f"{shorten(hex_map.title, NAME_LIMIT)}: key", key, shares=True)


def map_printout(
    label: str, ids: Collection[str], options: MapOptions, title: str = ""
) -> Printout:
    def write(book: "Book", campaign: Campaign) -> None:
        write_atlas(book, campaign, (each for each in campaign.maps if each.id in ids), options)

    return Printout(label, write, title)

"""Maps in a PDF: each on one page or tiled over several, and then its key."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import party_on
from sheets.interface.printout import Printout
from sheets.kit.map_options import MapOptions

if TYPE_CHECKING:
    from sheets.kit.book import Book


def write_maps(book: "Book", campaign: Campaign, maps: Iterable[HexMap]) -> None:
    write_atlas(book, campaign, maps, book.options.maps)


def write_atlas(
    book: "Book", campaign: Campaign, maps: Iterable[HexMap], options: MapOptions
) -> None:
    from sheets.maps.key import write_key
    from sheets.maps.plate import write_plate
    from sheets.maps.poster import write_poster

    for stored in maps:
        hex_map = situated(campaign, stored)
        write = write_poster if options.poster_mm else write_plate
        write(book, hex_map, party_on(campaign, hex_map), options)
        write_key(book, campaign, hex_map, options.colour)


def map_printout(
    label: str, ids: Collection[str], options: MapOptions, title: str = ""
) -> Printout:
    def write(book: "Book", campaign: Campaign) -> None:
        write_atlas(book, campaign, (each for each in campaign.maps if each.id in ids), options)

    return Printout(label, write, title)

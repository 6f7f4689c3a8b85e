"""The Markdown file of a map, and of a place."""

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.markdown import SECRET_HEADING, MarkdownFile, joined
from rustbelt_desktop.maps.describe import size_text
from rustbelt_desktop.maps.legend import length_text
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import find_place
from rustbelt_desktop.prose.markdown import write_prose


def _number(hex_map: HexMap, place: Place) -> str:
    if place.room:
        return str(place.room.number)
    return hex_map.number(place.at) if hex_map.sort == "hexes" else ""


def write_map(file: MarkdownFile, campaign: Campaign, hex_map: HexMap) -> None:
    across = length_text(hex_map.scale, hex_map.unit)
    each = "" if hex_map.sort == "picture" else f", each {across} across"
    file.text(f"{size_text(hex_map)}{each}.")
    file.bullets("Counties", (county.title for county in hex_map.counties))
    file.bullets(
        "Places", (joined(_number(hex_map, it), file.link(it.id)) for it in hex_map.places)
    )


def write_place(file: MarkdownFile, campaign: Campaign, place: Place) -> None:
    if found := find_place(campaign, place.id):
        hex_map = situated(campaign, found[0])
        county, number = hex_map.county_at(place.at), _number(hex_map, place)
        where = (
            number and f"{'room' if place.room else 'hex'} {number}",
            county.title if county else "",
            f"Rust {rust_at(hex_map, place.at)}" if campaign.has_rust else "",
        )
        file.text(joined(file.link(hex_map.id), *where, between=", "))
    write_prose(file, campaign, place.description)
    file.text(file.links(place.characters), "Who is here")
    file.text(file.link(place.closer_map), "Closer map")
    write_prose(file, campaign, place.secret_notes, heading=SECRET_HEADING)

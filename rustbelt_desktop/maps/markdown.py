"""The Markdown file of a map, and of a place."""

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.markdown import SECRET_HEADING, MarkdownFile, joined
from rustbelt_desktop.maps.legend import length_text
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.maps.whereabouts import find_place
from rustbelt_desktop.prose.reading import plain_text


def write_map(file: MarkdownFile, campaign: Campaign, hex_map: HexMap) -> None:
    across = length_text(hex_map.scale, hex_map.unit)
    file.text(f"{hex_map.columns} by {hex_map.rows} hexes, each {across} across.")
    file.bullets("Counties", (county.title for county in hex_map.counties))
    file.bullets(
        "Places", (joined(hex_map.number(it.at), file.link(it.id)) for it in hex_map.places)
    )


def write_place(file: MarkdownFile, campaign: Campaign, place: Place) -> None:
    if found := find_place(campaign, place.id):
        hex_map, county = found[0], found[0].county_at(place.at)
        where = (
            f"hex {hex_map.number(place.at)}",
            county.title if county else "",
            f"Rust {rust_at(hex_map, place.at)}",
        )
        file.text(joined(file.link(hex_map.id), *where, between=", "))
    file.text(plain_text(campaign, place.description))
    file.text(file.links(place.characters), "Who is here")
    file.text(file.link(place.closer_map), "Closer map")
    file.section(SECRET_HEADING, plain_text(campaign, place.secret_notes))

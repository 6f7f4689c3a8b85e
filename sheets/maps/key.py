"""The key of a map's places."""

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.art.lettering import keyed_places
from rustbelt_desktop.maps.art.marks import Stamps
from rustbelt_desktop.maps.art.symbols import place_symbol
from rustbelt_desktop.maps.describe import place_facts
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import listed
from sheets.kit.blocks import Text, gap, labelled, page_title, section
from sheets.kit.book import Book
from sheets.kit.fitting import Together
from sheets.kit.layout import Block, Columns, Drawing, Newspaper, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.prose import paragraphs
from sheets.kit.text import BOLD, CAPTION, REMINDER, SMALL, SMALL_BOLD
from sheets.kit.wear import rusted
from sheets.maps.ink import draw_marks

SIGN = 6.5 * MM
SHORT_KEY = 48 * MM
HEX_NUMBERS = "A hex's number is column, then row. Even columns lie half a hex lower."


def _entry(campaign: Campaign, hex_map: HexMap, place: Place, number: int, colour: bool) -> Block:
    def draw_sign(pen: Pen, box: Box) -> None:
        pen.anchor(place.id)
        if place.room:
            pen.circle(box.x + SIGN / 2, box.y + SIGN / 2, SIGN / 2.1, 0.7)
            pen.text(box.x + SIGN / 2, box.y + SIGN / 2 + 3, str(number), SMALL_BOLD, "center")
            return
        sign = Stamps(place_symbol(place.kind, colour, place.secret), [(0, 0)])
        draw_marks(pen, [sign], (box.x + SIGN / 2, box.y + SIGN / 2), SIGN / 2.5)

    facts = place_facts(hex_map, place, campaign.has_rust)
    people = [each.title for each in campaign.characters if each.id in place.characters]
    closer = find(campaign.maps, place.closer_map)
    name = place.title if place.room else f"{number}. {place.title}"
    words = Stack(
        [
            Text([(name, BOLD), (f"  {' · '.join(facts)}", CAPTION)])
            if place.room
            else Stack([Text(name, BOLD), Text(" · ".join(facts), CAPTION)]),
            paragraphs(campaign, place.description) if place.description else None,
            labelled("Here:", listed(people), SMALL) if people else None,
            labelled("Closer map:", closer.title, SMALL) if closer else None,
            paragraphs(campaign, place.secret_notes, REMINDER, "GM only:")
            if place.secret_notes
            else None,
        ],
        0.6 * MM,
    )
    entry = Together(Columns([Drawing(SIGN, draw_sign), words], [SIGN], 2 * MM))
    return rusted(entry, rust_at(hex_map, place.at) if campaign.has_rust else None, place.name)


def key_of(book: Book, campaign: Campaign, hex_map: HexMap, colour: bool) -> Block | None:
    entries = [
        _entry(campaign, hex_map, place, number, colour) for number, place in keyed_places(hex_map)
    ]
    if not entries:
        return None
    about = f"Key of places. {HEX_NUMBERS}" if hex_map.sort == "hexes" else "Key of places."
    listing = Newspaper(Stack(entries, 3 * MM))
    under_the_map = section("Key of places", gap(1), listing)
    if room_for(book, under_the_map):
        return under_the_map
    return Stack([page_title(hex_map.title, about), listing], 2 * MM)


def room_for(book: Book, key: Block | None) -> float:
    """The height to keep under the map for a key that is too short to have a page. Else 0."""
    piece = key.fit(book.frame().width, SHORT_KEY) if key else None
    return piece.height + 2 * MM if piece and piece.rest is None else 0

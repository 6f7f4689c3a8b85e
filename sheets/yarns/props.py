"""Props to cut out and hand over. Nothing but their own words is on them."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from sheets.kit.blocks import Text
from sheets.kit.book import Book
from sheets.kit.cards import Card, write_deck
from sheets.kit.layout import Stack
from sheets.kit.options import MM
from sheets.kit.prose import paragraphs
from sheets.kit.text import BODY, HEADING

PROP_CARD = (90 * MM, 125 * MM)


def write_props(book: Book, campaign: Campaign, yarn: Yarn) -> None:
    cards = [
        Card(
            prop.title,
            Stack(
                [
                    Text(prop.title, HEADING.but(size=12)),
                    paragraphs(campaign, prop.text, BODY.but(size=12)),
                ],
                3 * MM,
            ),
        )
        for prop in yarn.secret_props
    ]
    write_deck(book, cards, PROP_CARD)

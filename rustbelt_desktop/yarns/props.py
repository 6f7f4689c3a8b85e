"""The kinds of prop: how large each is, and what its fields are for."""

from msgspec import Struct

from rustbelt_desktop.campaign.prop import PropKind


class PropGuide(Struct, frozen=True):
    name: str
    millimetres: tuple[int, int]
    heading: str
    byline: str
    text: str
    """These three say what to write in each field."""


PROP_GUIDES: dict[PropKind, PropGuide] = {
    "letter": PropGuide(
        "Handwritten letter", (125, 176), "To whom", "Place and date", "The letter"
    ),
    "memo": PropGuide("Typed memo", (132, 180), "Subject", "From whom, to whom", "The memo"),
    "telegram": PropGuide("Telegram", (165, 95), "To whom", "From where, and when", "The message"),
    "cutting": PropGuide("Newspaper cutting", (90, 140), "Headline", "Paper and date", "The story"),
    "poster": PropGuide("Wanted poster", (180, 250), "Who is wanted", "The reward", "What for"),
    "ticket": PropGuide("Ticket", (140, 60), "What it is for", "Fare or seat", "The small print"),
    "ledger": PropGuide(
        "Page of a ledger", (132, 180), "The account", "The year", "Date | entry | sum, a line each"
    ),
    "photograph": PropGuide("Photograph", (89, 108), "Caption", "Place and date", "More caption"),
    "card": PropGuide("Plain card", (90, 125), "Heading", "A second line", "What it says"),
}
WEAR_NAMES = ("Fresh", "Handled", "Folded", "Stained", "Ruined")

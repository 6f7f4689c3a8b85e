"""Something to hand to the players."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import Entry, Link, Prose, Text

PropKind = Literal[
    "card", "letter", "memo", "telegram", "cutting", "poster", "ticket", "ledger", "photograph"
]
MOST_WEAR = 4
PROP_PICTURE_SIDE = 1400


class Prop(Entry, frozen=True, kw_only=True):
    """A letter, a ticket or a notice, which the GM hands over when its moment comes."""

    kind: PropKind = "card"
    text: Prose = ""
    byline: Text = ""
    """Its second line: a date, a sender, a reward or a fare."""
    picture: Picture | None = None
    wear: Annotated[int, Meta(ge=0, le=MOST_WEAR)] = 0
    scene: Link | None = None
    holder: Link | None = None
    """The character in whose player's bundle it goes."""
    handed_over: bool = False

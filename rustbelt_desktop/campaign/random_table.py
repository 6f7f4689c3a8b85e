"""What a campaign keeps of the generators: the GM's tables, and results worth keeping."""

import re
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import MANY, Amount, Entry, Filed, Id, Item, Link, Prose, Text

GeneratorKey = Literal[
    "situation",
    "place",
    "device",
    "salvage",
    "price",
    "phenomenon",
    "aberration",
    "abomination",
    "horror",
]
MOST_PARTS = 50


class RandomTable(Filed, frozen=True, kw_only=True):
    secret: ClassVar[bool] = True

    text: Text = ""
    """Its entries as they were typed, so that a half-made table is saved like any other."""
    replaces: Text = ""
    """The key of the built-in table that this is the GM's version of."""
    places: Annotated[tuple[Link, ...], MANY] = ()
    terrains: Annotated[tuple[Id, ...], MANY] = ()
    """Keys of the map's legend."""
    in_packet: bool = True


class ResultPart(Item, frozen=True, kw_only=True):
    """One labelled line of a kept result, which can be rerolled by itself."""

    label: Text = ""
    text: Text = ""


class KeptResult(Entry, frozen=True, kw_only=True):
    """What a generator or a table gave, saved so that it can be edited and used."""

    generator: GeneratorKey | None = None
    """None for a roll on a single table."""
    rust: Amount = 5
    parts: Annotated[tuple[ResultPart, ...], Meta(max_length=MOST_PARTS)] = ()
    notes: Prose = ""

    @property
    def text(self) -> str:
        return "\n".join(f"{part.label}: {part.text}" for part in self.parts)


def name_from(text: str) -> str:
    """For a kept result: what comes before a colon, a full stop or the stats."""
    name = re.split(r": |\.(?: |$)| \(", text[: 4 * LABEL_LIMIT], maxsplit=1)[0]
    return name if len(name) <= LABEL_LIMIT else f"{name[:LABEL_LIMIT].rsplit(' ', 1)[0]}…"

"""What a game puts on the players' screen. All of it is made from the players' campaign."""

from typing import Literal

from msgspec import Struct

from rustbelt_desktop.campaign.die import Die

When = Literal["done", "now", "to come"]
SOMEONE = "Someone"
"""Whoever is still a secret."""


class Gauge(Struct, frozen=True):
    """A track or a pool."""

    name: str
    value: int
    most: int
    colour: Literal["blood", "sweat", "tears"] = "blood"


class Standing(Struct, frozen=True):
    """How a character is doing. Of an NPC, only the state is shown."""

    state: str = ""
    """What anyone could see, such as "in shock"."""
    gauges: tuple[Gauge, ...] = ()
    owes: tuple[str, ...] = ()


class Turn(Struct, frozen=True):
    """A line in the order of acting."""

    who: str
    words: str = ""
    when: When = "to come"


class Order(Struct, frozen=True):
    """Who acts when."""

    title: str
    turns: tuple[Turn, ...]


class Throw(Struct, frozen=True):
    """One side of a roll, or the number that it has to reach."""

    who: str
    figure: str = ""
    dice: tuple[Die, ...] = ()


class Moment(Struct, frozen=True):
    """A roll, and what it asks of the players."""

    key: str
    headline: str
    throws: tuple[Throw, ...] = ()
    question: str = ""
    """Such as "Give, or Push and pay 6"."""
    detail: str = ""
    spell: str | None = None
    """The id of the spell that is being cast."""

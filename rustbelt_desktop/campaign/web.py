"""The web of relationships, which all of a campaign's Yarns share."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.model.records import MANY, Link, Record

SPAN = 1000
"""A pin's place runs from 0 to this, across and down, whatever the size of screen or paper."""

Coordinate = Annotated[int, Meta(ge=0, le=SPAN)]


def on_web(coordinate: float) -> int:
    """A place beyond the edge means the edge."""
    return min(SPAN, max(0, round(coordinate)))


class Pin(Record, frozen=True, kw_only=True):
    """Where the GM has put someone."""

    character: Link
    """Or a faction."""
    x: Coordinate
    y: Coordinate


class Web(Record, frozen=True, kw_only=True):
    relationships: Annotated[tuple[Relationship, ...], MANY] = ()
    pins: Annotated[tuple[Pin, ...], MANY] = ()

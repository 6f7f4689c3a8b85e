"""A random table that comes with a game."""

from msgspec import Struct


class BuiltInTable(Struct, frozen=True):
    key: str
    """Stored in campaigns that have their own version, so it never changes."""
    name: str
    text: str
    """Its entries, as a campaign would store them."""

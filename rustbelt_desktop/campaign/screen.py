"""What the GM has put on the players' screen."""

from typing import Literal

from rustbelt_desktop.model.records import Link, Record, Text

Aspect = Literal["map", "portrait", "prop", "note", "read_aloud", "rule", "spell"]


class Exhibit(Record, frozen=True, kw_only=True):
    """One thing that is shown to the players."""

    aspect: Aspect
    entry: Link | None = None
    """The map, character, prop, note, scene or spell."""
    topic: Text = ""
    """For a rule: its game's key and its own, as in "rustbelt/combat"."""


class Screen(Record, frozen=True, kw_only=True):
    exhibit: Exhibit | None = None
    """With none, the screen follows play."""

"""What the GM has put on the players' screen."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.model.records import Id, Link, Record, Text

MOST_DICE_SHOWN = 24
Aspect = Literal["map", "portrait", "prop", "note", "read_aloud", "rule", "spell"]


class Exhibit(Record, frozen=True, kw_only=True):
    """One thing that is shown to the players."""

    aspect: Aspect
    entry: Link | None = None
    """The map, character, prop, note, scene or spell."""
    topic: Text = ""
    """For a rule: its game's key and its own, as in "rustbelt/combat"."""


class LastRoll(Record, frozen=True, kw_only=True):
    """Its words are those of its line in the log, so it is a secret while that is."""

    line: Id
    of: Id | None = None
    """The game's own record of it, if that has more to show."""
    dice: Annotated[tuple[Die, ...], Meta(max_length=MOST_DICE_SHOWN)] = ()


class Screen(Record, frozen=True, kw_only=True):
    exhibit: Exhibit | None = None
    """With none, the screen follows play."""
    last_roll: LastRoll | None = None
    private: bool = False
    """Rolls are being made out of the players' sight."""
    withheld: Id | None = None
    """The key of a roll that was made in private, and is still to be settled."""

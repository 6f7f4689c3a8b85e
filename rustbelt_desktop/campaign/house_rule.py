"""The GM's own additions to the rules reference."""

from rustbelt_desktop.model.records import Entry, Prose, Text


class HouseRule(Entry, frozen=True, kw_only=True):
    """Words only: no rule's arithmetic reads it."""

    game: Text = ""
    """The key of the game that it belongs to."""
    topic: Text = ""
    """The key of the topic that it is a note on. With none, it is a topic itself."""
    text: Prose = ""

"""The notes of the World."""

from rustbelt_desktop.model.records import Filed, Prose, Text


class Note(Filed, frozen=True, kw_only=True):
    kind: Text = "lore"
    """One of lore, faction, thing and thread, or a word of the GM's own."""
    text: Prose = ""
    secret_text: Prose = ""
    secret: bool = False
    closed: bool = False
    """Of a thread: the story has finished with it."""

"""The board on which a table builds its situation, before anyone has a character."""

from typing import Literal

from rustbelt_desktop.model.records import Item, Link, Text

IdeaSort = Literal["idea", "person", "place", "fact"]


class Idea(Item, frozen=True, kw_only=True):
    """One thing that somebody at the table said."""

    text: Text = ""
    sort: IdeaSort = "idea"
    became: Link | None = None
    """The character, place or note that was made of it."""

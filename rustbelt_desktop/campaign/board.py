"""The board on which a table builds its situation, before anyone has a character."""

from typing import Literal

from rustbelt_desktop.model.records import Item, Link, Prose

IdeaSort = Literal["idea", "person", "place", "fact"]
SORTS: dict[IdeaSort, str] = {
    "idea": "Ideas",
    "person": "People",
    "place": "Places",
    "fact": "Facts",
}


class Idea(Item, frozen=True, kw_only=True):
    """One thing that somebody at the table said."""

    text: Prose = ""
    sort: IdeaSort = "idea"
    became: Link | None = None
    """The character, place or note that was made of it."""

"""The notes of the World."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import MANY, Filed, Item, Link, Prose, Tag, Text, name_key

LORE, FACTION, THING, THREAD = USUAL_KINDS = ("lore", "faction", "thing", "thread")
PICTURE_SIDE = 1400
MOST_SEGMENTS = 12


class FactionClock(Item, frozen=True, kw_only=True):
    """How near a faction is to something."""

    text: Text = ""
    segments: Annotated[int, Meta(ge=2, le=MOST_SEGMENTS)] = 4
    ticked: Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)] = 0
    secret: bool = False

    @property
    def progress(self) -> str:
        """Such as "2 of 4"."""
        return f"{min(self.ticked, self.segments)} of {self.segments}"


class Note(Filed, frozen=True, kw_only=True):
    kind: Text = LORE
    """One of `USUAL_KINDS`, or a word of the GM's own."""
    aliases: Annotated[tuple[Tag, ...], Meta(max_length=limits.TAGS)] = ()
    """Other names that a link or a search finds it by."""
    picture: Picture | None = None
    text: Prose = ""
    secret_text: Prose = ""
    secret: bool = False
    closed: bool = False
    """Of a thread: the story has finished with it."""
    secret_wants: Prose = ""
    members: Annotated[tuple[Link, ...], MANY] = ()
    clocks: Annotated[tuple[FactionClock, ...], MANY] = ()
    """These three are a faction's."""

    @property
    def is_faction(self) -> bool:
        return name_key(self.kind) == FACTION

    @property
    def is_thread(self) -> bool:
        return name_key(self.kind) == THREAD

    @property
    def is_open_thread(self) -> bool:
        return self.is_thread and not self.closed and not self.archived

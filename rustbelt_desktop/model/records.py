"""The immutable values that a campaign is built from.

A field left at its default is not written to the file, so a default is part of the file format:
once released, it never changes.
"""

import os
import unicodedata
from collections.abc import Iterable
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from rustbelt_desktop.model import limits

Text = Annotated[str, Meta(max_length=limits.TEXT_LENGTH)]
Prose = Annotated[str, Meta(max_length=limits.TEXT_LENGTH, extra={"prose": True})]
"""A long text, which may have simple Markdown and `[[links]]`. `prose/` reads it."""
Id = Annotated[str, Meta(min_length=1, max_length=64)]
Link = Annotated[str, Meta(min_length=1, max_length=64, extra={"link": True})]
"""The id of another item. When that item is deleted, `Link | None` becomes None, a tuple of links
drops it, and a record with a bare `Link` is deleted too."""
OwnerLink = Annotated[str, Meta(min_length=1, max_length=64, extra={"link": True, "owner": True})]
"""A link to what the record belongs to. The record is a secret while all of its owners are."""
Tag = Annotated[str, Meta(min_length=1, max_length=limits.NAME_LIMIT)]
Amount = Annotated[int, Meta(ge=0, le=9999)]
MANY = Meta(max_length=limits.ENTRIES)


def new_id() -> str:
    return os.urandom(6).hex()


class Record(
    msgspec.Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    gc=False,  # a tree of frozen values has no cycles, and a large one is slow to search for them
):
    """A stored value.

    A field whose name starts with `secret_` is for the GM's eyes only, and so is the whole of a
    record whose `secret` is true.
    """


class Item(Record, frozen=True, kw_only=True):
    """A record in a list, which keeps its identity through edits and reordering."""

    id: Id = msgspec.field(default_factory=new_id)


class Entry(Item, frozen=True, kw_only=True):
    """An item that a page lists by name: a character, a spell, a map."""

    name: Text = ""

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed"


class Filed(Entry, frozen=True, kw_only=True):
    """An entry that a text can link to, and that can be tagged and put away."""

    tags: Annotated[tuple[Tag, ...], Meta(max_length=limits.TAGS)] = ()
    archived: bool = False
    """It is kept, but no picker offers it."""


AnyFiled = TypeVar("AnyFiled", bound=Filed)
AnyItem = TypeVar("AnyItem", bound=Item)


def find(items: Iterable[AnyItem], item_id: str | None) -> AnyItem | None:
    return next((item for item in items if item.id == item_id), None)


def name_key(name: str) -> str:
    """What two names have in common when people would call them the same."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("’", "'").split())

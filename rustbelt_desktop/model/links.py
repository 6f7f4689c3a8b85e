"""Keeping links whole when items are deleted or copied."""

from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Entry, Item, Record, new_id
from rustbelt_desktop.model.remembered import Remembered
from rustbelt_desktop.model.shape import (
    AnyRecord,
    Field,
    fields_of,
    fields_toward,
    outer_records,
    records_in,
    rewrite,
    rewrite_outer,
)

AnyEntry = TypeVar("AnyEntry", bound=Entry)


@cache
def link_fields(kind: type[Record]) -> tuple[Field, ...]:
    return tuple(field for field in fields_of(kind).values() if field.holds_links)


TO_LINKS = fields_toward(link_fields)
_TO_ITEMS = fields_toward(lambda kind: issubclass(kind, Item))


def ids_in(record: Record) -> set[str]:
    return {item.id for item in records_in(record, _TO_ITEMS) if isinstance(item, Item)}


def relinked(record: Record, target: Callable[[str], str | None]) -> Record | None:
    """With each of its own links led to `target(link)`. None if it cannot do without one."""
    updates: dict[str, Any] = {}
    for field in link_fields(type(record)):
        old = getattr(record, field.name)
        if isinstance(old, tuple):
            new: Any = tuple(filter(None, map(target, old)))
        else:
            new = old and target(old)
            if new is None and not field.optional:
                return None
        if new != old:
            updates[field.name] = new
    return replace(record, **updates) if updates else record


class Reach(Struct, frozen=True):
    """What a record holds at any depth."""

    ids: tuple[str, ...]
    links: frozenset[str]


def _reach(record: Record) -> Reach:
    holders = records_in(record, TO_LINKS)
    links = (links_in(it, field) for it in holders for field in link_fields(type(it)))
    return Reach(tuple(ids_in(record)), frozenset(chain.from_iterable(links)))


reach_of = Remembered(_reach, 2 * limits.ENTRIES)
"""For a campaign's `outer_records`, so that only those which have changed are read again."""


def without_broken_links(root: AnyRecord) -> AnyRecord:
    """`root` is a campaign: it has no id, and no links but those of the records in it."""
    reaches = list(map(reach_of, outer_records(root)))
    linked = set(chain.from_iterable(it.links for it in reaches))
    broken = linked.difference(*(it.ids for it in reaches))
    dropped: set[str] = set()

    def mend(record: Record) -> Record | None:
        mended = relinked(record, lambda link: None if link in broken else link)
        if mended is None:
            dropped.update(ids_in(record))
        return mended

    def mend_entry(entry: Record) -> Record | None:
        return entry if broken.isdisjoint(reach_of(entry).links) else rewrite(entry, mend, TO_LINKS)

    whole = rewrite_outer(root, mend_entry) if broken else root
    # A record that went with its link may itself have been linked to.
    return whole if dropped.isdisjoint(linked) else without_broken_links(whole)


def with_new_ids(item: AnyRecord) -> AnyRecord:
    """A copy that can stand beside the original. Links within it follow; links out of it stay."""
    fresh = {old: new_id() for old in ids_in(item)}

    def renew(record: Record) -> Record | None:
        if isinstance(record, Item):
            record = replace(record, id=fresh[record.id])
        return relinked(record, lambda link: fresh.get(link, link))

    copy = rewrite(item, renew)
    assert copy is not None
    return copy


def duplicate_of(entry: AnyEntry) -> AnyEntry:
    return replace(with_new_ids(entry), name=f"{entry.title[: limits.TEXT_LENGTH - 7]} (copy)")


def links_in(record: Record, field: Field) -> tuple[str, ...]:
    """The ids in one of its fields, whether that holds a list of links, one, or none."""
    links = getattr(record, field.name)
    return links if isinstance(links, tuple) else (links,) if links else ()


def owners_of(record: Record) -> set[str]:
    owner_fields = (field for field in link_fields(type(record)) if field.holds_owners)
    return {link for field in owner_fields for link in links_in(record, field)}

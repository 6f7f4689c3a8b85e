"""The entries that a link can lead to."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Filed, Record, name_key
from rustbelt_desktop.model.shape import nested_fields, records_at
from rustbelt_desktop.prose.remembered import Remembered
from rustbelt_desktop.prose.syntax import BOUND, linkable

UNKNOWN = "[unknown]"
"""Stands for a bound link whose entry is gone, or is not in the players' campaign."""


def filed_in(records: Sequence[Record]) -> Sequence[Filed]:
    """What can be linked to among the records of one of the campaign's lists."""
    found = [record for record in records if isinstance(record, Filed)]
    if found and isinstance(found[0], HexMap | Yarn):
        found += [inner for outer in found for inner in _inside(outer)]
    return found


def _inside(entry: Filed) -> Sequence[Filed]:
    if isinstance(entry, HexMap):
        return entry.places
    return entry.secret_scenes if isinstance(entry, Yarn) else ()


def other_names(entry: Filed) -> tuple[str, ...]:
    return entry.aliases if isinstance(entry, Note) else ()


@lru_cache(maxsize=2 * limits.ENTRIES)
def link_key(name: str) -> str:
    """What a name has in common with every way of writing it in a link."""
    return name_key(linkable(name))


class _Shelf:
    """The targets in one of the campaign's lists."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.by_id = {entry.id: entry for entry in filed_in(records)}

    @cached_property
    def by_name(self) -> dict[str, Filed]:
        return {link_key(it.name): it for it in reversed(self.by_id.values()) if it.name}

    @cached_property
    def by_alias(self) -> dict[str, Filed]:
        notes = (it for it in self.by_id.values() if isinstance(it, Note))
        return {link_key(alias): note for note in notes for alias in note.aliases}


_shelf_of = Remembered(_Shelf, 40)


class LinkTargets:
    """Every entry of a campaign that can be linked to."""

    def __init__(self, campaign: Campaign) -> None:
        lists = (records_at(campaign, name) for name in nested_fields(Campaign))
        self._shelves = [_shelf_of(it) for it in lists if it and isinstance(it[0], Filed)]

    def __iter__(self) -> Iterator[Filed]:
        return (entry for shelf in self._shelves for entry in shelf.by_id.values())

    def with_id(self, entry_id: str) -> Filed | None:
        return _first(shelf.by_id.get(entry_id) for shelf in self._shelves)

    def find(self, target: str) -> Filed | None:
        """By what stands in a link: `#id`, a name or an alias."""
        if target.startswith(BOUND):
            return self.with_id(target.removeprefix(BOUND))
        key = link_key(target)
        named = _first(shelf.by_name.get(key) for shelf in self._shelves)
        return named or _first(shelf.by_alias.get(key) for shelf in self._shelves)


def _first(entries: Iterable[Filed | None]) -> Filed | None:
    return next(filter(None, entries), None)


link_targets = Remembered(LinkTargets, 2)
"""Remembered, because every text of a printout asks about one campaign."""

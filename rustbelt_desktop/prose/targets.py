"""The entries that a link can lead to."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Filed, Record, name_key
from rustbelt_desktop.model.remembered import Remembered
from rustbelt_desktop.model.shape import nested_fields, records_at
from rustbelt_desktop.prose.syntax import BOUND, linkable

KEPT_LISTS = 40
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


@lru_cache(maxsize=KEPT_LISTS)
def _places_of_ids(ids: tuple[str, ...]) -> dict[str, int]:
    return {entry_id: at for at, entry_id in enumerate(ids)}


@lru_cache(maxsize=KEPT_LISTS)
def _places_of_names(
    names: tuple[str, ...], aliases: tuple[tuple[str, ...], ...]
) -> dict[str, int]:
    """A name comes before an alias, and of two namesakes the first."""
    places = {link_key(alias): at for at, some in enumerate(aliases) for alias in some}
    return places | {link_key(name): at for at, name in reversed(list(enumerate(names))) if name}


class _Shelf:
    """The targets in one of the campaign's lists.

    Its tables of places outlive any edit that changes no name, such as each key in a text.
    """

    def __init__(self, records: Sequence[Record]) -> None:
        self.entries = filed_in(records)
        self._by_id = _places_of_ids(tuple([entry.id for entry in self.entries]))

    @cached_property
    def _by_name(self) -> dict[str, int]:
        aliases = tuple([entry.aliases for entry in self.entries if isinstance(entry, Note)])
        return _places_of_names(tuple([entry.name for entry in self.entries]), aliases)

    def with_id(self, entry_id: str) -> Filed | None:
        return self.entries[self._by_id[entry_id]] if entry_id in self._by_id else None

    def named(self, key: str) -> Filed | None:
        return self.entries[self._by_name[key]] if key in self._by_name else None


_shelf_of = Remembered(_Shelf, KEPT_LISTS)


class LinkTargets:
    """Every entry of a campaign that can be linked to."""

    def __init__(self, campaign: Campaign) -> None:
        lists = (records_at(campaign, name) for name in nested_fields(Campaign))
        self._shelves = [_shelf_of(it) for it in lists if it and isinstance(it[0], Filed)]

    def __iter__(self) -> Iterator[Filed]:
        return (entry for shelf in self._shelves for entry in shelf.entries)

    def with_id(self, entry_id: str) -> Filed | None:
        for shelf in self._shelves:
            if entry := shelf.with_id(entry_id):
                return entry
        return None

    def find(self, target: str) -> Filed | None:
        """By what stands in a link: `#id`, a name or an alias."""
        if target.startswith(BOUND):
            return self.with_id(target.removeprefix(BOUND))
        key = link_key(target)
        return next(filter(None, (shelf.named(key) for shelf in self._shelves)), None)


link_targets = Remembered(LinkTargets, 2)
"""Remembered, because every text of a printout asks about one campaign."""

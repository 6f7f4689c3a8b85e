"""Keeping the links in texts whole while their entries are named, renamed and deleted.

A link is stored bound, as `[[#id]]`, so a rename touches no text, and the name of a secret stands
in none. Only a link to something that did not exist when it was written is stored by name.
"""

from collections.abc import Collection, Iterable
from itertools import compress
from operator import is_not

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.shape import AnyRecord, nested_fields, records_at
from rustbelt_desktop.model.wording import numbered
from rustbelt_desktop.prose.references import change_links, unbound_names, with_links_changed
from rustbelt_desktop.prose.syntax import BOUND, link_to, linkable, with_links
from rustbelt_desktop.prose.targets import (
    LinkTargets,
    filed_in,
    link_key,
    link_targets,
    other_names,
)


def bind_links(campaign: Campaign) -> Campaign:
    """Bind each link that goes by the name of an entry."""
    targets = link_targets(campaign)
    ids = {name: it.id for name in unbound_names(campaign) if (it := targets.find(name))}
    return bind_names(campaign, ids)


def names_meaning(
    campaign: Campaign, known: Campaign, entries: Collection[Filed]
) -> dict[str, str]:
    """The names in the campaign's links that meant these entries of `known`, each with its id."""
    keys = {link_key(name) for entry in entries for name in (entry.name, *other_names(entry))}
    names = (name for name in unbound_names(campaign) if link_key(name) in keys)
    wanted, targets = {entry.id for entry in entries}, link_targets(known)
    return {name: it.id for name in names if (it := targets.find(name)) and it.id in wanted}


def bind_names(campaign: Campaign, ids: dict[str, str]) -> Campaign:
    """The links that go by these names are bound to these ids."""
    return change_links(campaign, ids, lambda name, words: link_to(BOUND + ids[name], words))


def entries_losing_a_name(before: Campaign, after: Campaign) -> list[Filed]:
    """Those that an edit renamed or deleted, as they were."""
    losing: list[Filed] = []
    for name in nested_fields(Campaign):
        old, new = records_at(before, name), records_at(after, name)
        if old is new or not old or not isinstance(old[0], Filed):
            continue
        if len(old) == len(new):
            differs = list(map(is_not, old, new))
            old, new = tuple(compress(old, differs)), tuple(compress(new, differs))
        names = {it.id: (it.name, other_names(it)) for it in filed_in(new)}
        losing += (it for it in filed_in(old) if names.get(it.id) != (it.name, other_names(it)))
    return losing


def unbind_links(campaign: Campaign, names: dict[str, str]) -> Campaign:
    """The links to these ids go by these names again."""
    targets = {BOUND + entry_id: linkable(name) for entry_id, name in names.items()}
    return change_links(campaign, targets, lambda target, words: link_to(targets[target], words))


def links_following(record: AnyRecord, old: Iterable[Filed], new: Iterable[Filed]) -> AnyRecord:
    """In a copy's texts, a link to each `old` entry leads to the `new` one in the same place."""
    fresh = {BOUND + was.id: BOUND + now.id for was, now in zip(old, new, strict=True)}
    return with_links_changed(record, lambda to, words: link_to(fresh.get(to, to), words))


class LinkNames:
    """Turns one text from its stored form into the one that is edited, and back.

    It remembers which entry each name stood for, since two entries may have the same name.
    """

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def name_for(self, entry_id: str, title: str) -> str:
        """What to write in a link to this entry."""
        name, taken = linkable(title), set[str]()
        while self._ids.setdefault(link_key(name), entry_id) != entry_id:
            taken.add(name)
            name = numbered(linkable(title), taken)
        return name

    def id_of(self, targets: LinkTargets, name: str) -> str | None:
        if known := self._ids.get(link_key(name)):
            return known
        entry = targets.find(name)
        return entry.id if entry else None

    def for_editing(self, targets: LinkTargets, stored: str) -> str:
        def named(target: str, words: str) -> str | None:
            if not target.startswith(BOUND):
                return None
            entry = targets.find(target)
            title = entry.title if entry else "unknown"
            return link_to(self.name_for(target.removeprefix(BOUND), title), words)

        self._ids = {}
        return with_links(stored, named)

    def for_storing(self, targets: LinkTargets, edited: str) -> str:
        def bound(name: str, words: str) -> str | None:
            entry_id = None if name.startswith(BOUND) else self.id_of(targets, name)
            return link_to(BOUND + entry_id, words) if entry_id else None

        return with_links(edited, bound)

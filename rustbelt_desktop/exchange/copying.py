"""Entries from another campaign."""

from collections.abc import Collection, Iterator
from typing import Any

from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.interface.importer import Imported
from rustbelt_desktop.interface.kinds import InnerKind, Kind
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.links import (
    ids_in,
    link_fields,
    links_in,
    owners_of,
    with_new_ids,
    without_broken_links,
)
from rustbelt_desktop.model.records import Item, Record
from rustbelt_desktop.model.shape import nested_fields, records_at, records_in
from rustbelt_desktop.prose.binding import bind_links, links_following
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.world.links import with_names_left


def copied_kinds(registry: Registry) -> list[Kind[Any]]:
    """An inner kind goes with the one that holds it."""
    return [it for it in registry.kinds if it.copied and not isinstance(it, InnerKind)]


def companions(registry: Registry, source: Campaign) -> dict[str, list[str]]:
    """For each entry's id, those of the entries that go with it.

    They are what it links to, such as a region's closer maps or a Yarn's cast, and what it owns,
    such as a magician's spells. One person does not go with another for loving or hating them.
    """
    entries = [entry for kind in copied_kinds(registry) for entry in kind.entries(source)]
    holder = {inner: entry.id for entry in entries for inner in ids_in(entry)}
    people = {character.id for character in source.characters}
    found: dict[str, list[str]] = {entry.id: [] for entry in entries}
    for entry in entries:
        linked = (holder[link] for link in _links_out(entry) if link in holder)
        found[entry.id] += (it for it in linked if not {it, entry.id} <= people)
        for owner in owners_of(entry) & found.keys():
            found[owner].append(entry.id)
    return {key: [it for it in dict.fromkeys(ids) if it != key] for key, ids in found.items()}


def _links_out(entry: Record) -> Iterator[str]:
    for record in records_in(entry):
        for field in link_fields(type(record)):
            yield from () if field.holds_owners else links_in(record, field)


def copy_entries(
    registry: Registry, campaign: Campaign, source: Campaign, ids: Collection[str]
) -> Imported:
    """Links and ties among the copies hold. In a text, a link to what was left keeps its name."""
    kinds, ties, source = copied_kinds(registry), list(_lists_of_ties(source)), bind_links(source)
    chosen = in_one_step(
        *(kind.address.set(kind.to_copy(source, ids)) for kind in kinds),
        *(address.set(address.read(source) or ()) for address in ties),
    )
    originals = without_broken_links(chosen(Campaign()))
    left = [it for it in link_targets(source) if not link_targets(originals).with_id(it.id)]
    originals = with_names_left(originals, source, left)
    copies = with_new_ids(originals)
    copies = links_following(copies, link_targets(originals), link_targets(copies))
    changes: list[str] = []
    for kind in kinds:
        entries = kind.entries(copies)
        add = in_one_step(kind.address.add(*entries), kind.bring_along(source, entries))
        campaign = add(campaign)
        changes += (f"Add the {kind.noun} {entry.title}" for entry in entries)
    add_ties = in_one_step(*(address.add(*address.read(copies) or ()) for address in ties))
    return Imported(add_ties(campaign), tuple(changes))


def _lists_of_ties(campaign: Campaign) -> Iterator[Address[tuple[Relationship, ...]]]:
    """The web's, and any that a game keeps."""
    for name in nested_fields(Campaign):
        for holder in (it for it in records_at(campaign, name) if not isinstance(it, Item)):
            for inner in nested_fields(type(holder)):
                if any(isinstance(it, Relationship) for it in records_at(holder, inner)):
                    yield Address((name, inner))

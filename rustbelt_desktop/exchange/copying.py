"""Entries from another campaign."""

from collections.abc import Collection

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.interface.importer import Imported
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.links import with_new_ids, without_broken_links


def copy_entries(
    registry: Registry, campaign: Campaign, source: Campaign, ids: Collection[str]
) -> Imported:
    """Links among the copies hold. Links to what was left behind are dropped."""
    kinds = [kind for kind in registry.kinds if kind.copied]
    chosen = in_one_step(*(kind.address.set(kind.to_copy(source, ids)) for kind in kinds))
    copies = with_new_ids(without_broken_links(chosen(Campaign())))
    changes: list[str] = []
    for kind in kinds:
        entries = kind.entries(copies)
        add = in_one_step(kind.address.add(*entries), kind.bring_along(source, entries))
        campaign = add(campaign)
        changes += (f"Add the {kind.noun} {entry.title}" for entry in entries)
    return Imported(campaign, tuple(changes))

"""What becomes of the links in texts when an edit renames or deletes their entry."""

from collections.abc import Collection

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.shape import outer_records
from rustbelt_desktop.prose.binding import (
    bind_names,
    entries_losing_a_name,
    names_meaning,
    unbind_links,
)
from rustbelt_desktop.prose.references import targets_in
from rustbelt_desktop.prose.syntax import BOUND
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.secrecy.players import players_campaign


def with_links_kept(before: Campaign, after: Campaign) -> Campaign:
    """A link that went by an entry's old name is bound to it. One to a deleted entry keeps the
    name."""
    losing = [entry for entry in entries_losing_a_name(before, after) if entry.name]
    if not losing:
        return after
    after = bind_names(after, names_meaning(after, before, losing))
    gone = [entry for entry in losing if not link_targets(after).with_id(entry.id)]
    return with_names_left(after, before, gone)


def with_names_left(campaign: Campaign, source: Campaign, gone: Collection[Filed]) -> Campaign:
    """Links to these entries of `source` go by name, unless players could then read a secret's."""
    linked = _linked_among(campaign, gone)
    if not linked:
        return campaign
    secrets = _secrets_among(source, linked)
    seen = _linked_among(players_campaign(campaign), secrets) if secrets else []
    exposed = {it.id for it in seen}
    return unbind_links(campaign, {it.id: it.title for it in linked if it.id not in exposed})


def _secrets_among(campaign: Campaign, entries: Collection[Filed]) -> list[Filed]:
    """A character or a note says so itself. Anything else may be a secret through its holder."""
    if all(isinstance(it, Character | Note) and not it.secret for it in entries):
        return []
    public = link_targets(players_campaign(campaign))
    return [entry for entry in entries if not public.with_id(entry.id)]


def _linked_among(campaign: Campaign, entries: Collection[Filed]) -> list[Filed]:
    if not entries:
        return []
    targets = {target for record in outer_records(campaign) for target in targets_in(record)}
    return [entry for entry in entries if BOUND + entry.id in targets]

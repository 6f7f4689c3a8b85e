"""What becomes of the links in texts when an edit renames or deletes their entry."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.binding import bind_links, entries_losing_a_name, unbind_links
from rustbelt_desktop.prose.references import outer_records, targets_in
from rustbelt_desktop.prose.syntax import BOUND
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.secrecy.players import players_campaign


def with_links_kept(before: Campaign, after: Campaign) -> Campaign:
    """A link that went by an entry's old name is bound to it, and one to a deleted entry keeps
    the name. The name of a deleted secret is not written into any text."""
    losing = [entry for entry in entries_losing_a_name(before, after) if entry.name]
    if not losing:
        return after
    after = bind_links(after, before)
    remaining = link_targets(after)
    gone = {BOUND + it.id: it for it in losing if not remaining.with_id(it.id)}
    if not gone or all(targets_in(it).isdisjoint(gone) for it in outer_records(after)):
        return after
    public = link_targets(players_campaign(before))
    return unbind_links(after, {it.id: it.title for it in gone.values() if public.with_id(it.id)})

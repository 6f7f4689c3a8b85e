"""What a campaign holds, in brief."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.wording import counted, listed


def contents(registry: Registry, campaign: Campaign) -> Iterator[tuple[str, list[str]]]:
    """For each list, its count in words and its entries' names."""
    for kind in registry.kinds:
        if kind.listed:
            entries = kind.entries(campaign)
            yield counted(len(entries), kind.noun), [entry.title for entry in entries]


def in_brief(registry: Registry, campaign: Campaign) -> str:
    counts = [count for count, names in contents(registry, campaign) if names]
    if logged := sum(len(page.entries) for page in campaign.log):
        counts.append(counted(logged, "log entry", "log entries"))
    return listed(counts) or "nothing yet"

"""The entries that a link can lead to."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model.records import Filed, name_key
from rustbelt_desktop.model.shape import nested_fields, records_at
from rustbelt_desktop.prose.syntax import BOUND

UNKNOWN = "[unknown]"
"""Stands for a bound link whose entry is gone, or is not in the players' campaign."""


class LinkTargets:
    """Every entry of a campaign that can be linked to. They are gathered when first needed."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    @cached_property
    def by_id(self) -> dict[str, Filed]:
        return {entry.id: entry for entry in _filed_in(self._campaign)}

    @cached_property
    def _by_name(self) -> dict[str, Filed]:
        return {name_key(entry.name): entry for entry in reversed(self.by_id.values())}

    def find(self, target: str) -> Filed | None:
        """By what stands in a link: `#id`, or a name."""
        if target.startswith(BOUND):
            return self.by_id.get(target.removeprefix(BOUND))
        return self._by_name.get(name_key(target))


def _filed_in(campaign: Campaign) -> Iterator[Filed]:
    for name in nested_fields(Campaign):
        for entry in records_at(campaign, name):
            if isinstance(entry, Filed):
                yield entry
            if isinstance(entry, HexMap):
                yield from entry.places
            elif isinstance(entry, Yarn):
                yield from entry.secret_scenes


@lru_cache(maxsize=2)
def _kept(same: "_Same") -> LinkTargets:
    return LinkTargets(same.campaign)


class _Same:
    """Equal only for the very same campaign, since comparing two would read all of both."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def __hash__(self) -> int:
        return id(self.campaign)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.campaign is self.campaign


def link_targets(campaign: Campaign) -> LinkTargets:
    """Remembered, because every text of a printout asks about one campaign."""
    return _kept(_Same(campaign))

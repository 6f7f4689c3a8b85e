"""Which records of a campaign have links in their texts, and changing those links."""

from collections.abc import Callable, Collection, Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Record
from rustbelt_desktop.model.remembered import Remembered
from rustbelt_desktop.model.shape import (
    AnyRecord,
    fields_of,
    fields_toward,
    outer_records,
    per_type,
    records_in,
    rewrite,
    rewrite_outer,
)
from rustbelt_desktop.prose.syntax import BOUND, links_of, with_links

LinkChange = Callable[[str, str], str | None]
"""Given a link's target and its words, gives what is to stand in its place, if anything else."""


@per_type
def prose_fields(kind: type[Record]) -> tuple[str, ...]:
    fields = fields_of(kind).values()
    return tuple(it.name for it in fields if it.is_prose and it.longest == limits.TEXT_LENGTH)


_toward_prose = fields_toward(prose_fields)


def own_targets(record: Record) -> Iterator[str]:
    """What the links in its own texts lead to: `#id`, or a name."""
    for name in prose_fields(type(record)):
        for link in links_of(getattr(record, name)):
            yield link[1].strip()


def _targets(record: Record) -> tuple[frozenset[str], frozenset[str]]:
    found = frozenset(
        target for inner in records_in(record, _toward_prose) for target in own_targets(inner)
    )
    return found, frozenset(it for it in found if not it.startswith(BOUND))


_targets_in = Remembered(_targets, 2 * limits.ENTRIES)


def targets_in(record: Record) -> frozenset[str]:
    """Those of its texts at any depth."""
    return _targets_in(record)[0]


def unbound_names(campaign: Campaign) -> set[str]:
    """The targets of the links that go by name."""
    return {name for record in outer_records(campaign) for name in _targets_in(record)[1]}


def with_links_changed(record: AnyRecord, change: LinkChange) -> AnyRecord:
    """In its texts at any depth. A text that would outgrow its limit stays as it is."""

    def in_own_texts(inner: Record) -> Record:
        texts = {name: getattr(inner, name) for name in prose_fields(type(inner))}
        updates = {
            name: new
            for name, old in texts.items()
            if (new := with_links(old, change)) != old and len(new) <= limits.TEXT_LENGTH
        }
        return replace(inner, **updates) if updates else inner

    return rewrite(record, in_own_texts, _toward_prose) or record


def change_links(campaign: Campaign, targets: Collection[str], change: LinkChange) -> Campaign:
    """Only the links to these targets, and so only the records that have any, are touched."""
    if not targets:
        return campaign
    wanted = frozenset(targets)

    def if_wanted(target: str, words: str) -> str | None:
        return change(target, words) if target in wanted else None

    def in_entry(entry: Record) -> Record:
        untouched = wanted.isdisjoint(targets_in(entry))
        return entry if untouched else with_links_changed(entry, if_wanted)

    return rewrite_outer(campaign, in_entry)

"""Everywhere that an entry is mentioned, cast, placed or tied."""

import time
from collections.abc import Iterator

from rustbelt_desktop.campaign.hex_map import Place
from rustbelt_desktop.campaign.log import LogPage
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.session import PsycheChange, Session, SheetFacts
from rustbelt_desktop.campaign.yarn import CastMember
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.links import link_fields, links_in
from rustbelt_desktop.model.records import Filed, Record
from rustbelt_desktop.model.remembered import Remembered
from rustbelt_desktop.model.shape import fields_toward, outer_records, records_at
from rustbelt_desktop.prose.binding import names_meaning
from rustbelt_desktop.prose.references import (
    own_targets,
    prose_fields,
    targets_in,
)
from rustbelt_desktop.prose.syntax import BOUND
from rustbelt_desktop.prose.targets import link_targets

MENTIONED, TIED, OWNS, LINKED = "Mentioned in", "Tied to", "Has", "Linked from"
HEADINGS: dict[type[Record], str] = {
    Place: "Found at",
    Note: "Member of",
    CastMember: "Cast in",
    Scene: "In the scenes",
    Session: "Played in",
    SheetFacts: "Played in",
    PsycheChange: "Played in",
}
"""What it means when a record of this type links to an entry."""
ORDER = (*HEADINGS.values(), TIED, OWNS, LINKED, MENTIONED)

_Reference = tuple[str, str]
"""A heading, and the id of the entry that refers."""

_toward_links = fields_toward(lambda kind: link_fields(kind) or prose_fields(kind))


def _references(record: Record, holder: str | None) -> Iterator[tuple[str, _Reference]]:
    """Each after its target: `#id`, or a name."""
    if isinstance(record, Relationship):
        yield BOUND + record.first, (TIED, record.second)
        yield BOUND + record.second, (TIED, record.first)
        return
    if isinstance(record, Filed | LogPage):  # a page of the journal speaks for its session
        holder = record.id if isinstance(record, Filed) else record.session
    if holder:
        yield from ((target, (MENTIONED, holder)) for target in own_targets(record))
        for field in link_fields(type(record)):
            for link in links_in(record, field):
                yield BOUND + link, (OWNS if field.holds_owners else _heading(record), holder)
    for name in _toward_links(type(record)):
        for inner in records_at(record, name):
            yield from _references(inner, holder)


def _heading(record: Record) -> str:
    return next((text for kind, text in HEADINGS.items() if isinstance(record, kind)), LINKED)


def _by_target(record: Record) -> dict[str, list[_Reference]]:
    found: dict[str, list[_Reference]] = {}
    for target, reference in _references(record, None):
        found.setdefault(target, []).append(reference)
    return found


_references_in = Remembered(_by_target, 2 * limits.ENTRIES)


def index_for(campaign: Campaign, seconds: float) -> bool:
    """Go on reading the campaign's links for this long. True once `mentions_of` will be quick."""
    until = time.monotonic() + seconds
    for record in outer_records(campaign):
        if record not in _references_in:
            _references_in(record)
            targets_in(record)
            if time.monotonic() > until:
                return False
    return True


def mentions_of(campaign: Campaign, entry_id: str) -> dict[str, list[Filed]]:
    """The entries that refer to it, under headings such as "Cast in"."""
    targets = link_targets(campaign)
    names = names_meaning(campaign, campaign, list(filter(None, [targets.with_id(entry_id)])))
    wanted = (BOUND + entry_id, *names)
    found: dict[str, dict[str, Filed]] = {heading: {} for heading in ORDER}
    for references in map(_references_in, outer_records(campaign)):
        for target in wanted:
            for heading, holder in references.get(target, ()):
                if holder != entry_id and (entry := targets.with_id(holder)):
                    found[heading][holder] = entry
    for heading in HEADINGS.values():  # a scene that has someone in it need not be listed twice
        found[LINKED] = {key: it for key, it in found[LINKED].items() if key not in found[heading]}
    return {heading: list(entries.values()) for heading, entries in found.items() if entries}

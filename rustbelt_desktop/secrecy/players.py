"""The players' campaign. The GM's secrets are taken out of it, and not merely covered up.

Left out are: every `secret_` field; every record that is marked secret; whatever belongs only to
secret owners, or cannot stand without a link to a secret; land that is unexplored, and maps that
only it leads to; and each line of the log that is about any of these.
"""

from collections.abc import Callable, Collection
from functools import partial
from operator import is_
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.log import LogEntry, LogPage
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.links import ids_in, owners_of, reach_of, relinked
from rustbelt_desktop.model.records import Item, Record
from rustbelt_desktop.model.shape import (
    fields_of,
    fields_toward,
    nested_fields,
    per_type,
    records_at,
    records_in,
    rewrite,
)
from rustbelt_desktop.secrecy.maps import explored_map, known_maps


class _Marks(Struct, frozen=True):
    """What one of the campaign's entries says about who may know what."""

    secret: dict[str, set[str]]
    """For each item that is a secret by itself, the ids of all that it holds."""
    owned: list[tuple[set[str], str, set[str]]]
    """For each item that has owners: their ids, its own, and the ids of all that it holds."""


class Earlier(Struct):
    """What the last call worked out. With it, the next costs only as much as has changed, and
    gives the same objects for the rest."""

    marks: dict[int, tuple[Record, _Marks]] = {}
    hidden: set[str] = set()
    public: dict[int, tuple[Any, Any]] = {}
    """Both are keyed by `id()`, and keep the object so that its id is not used again."""


def _may_be_secret(kind: type[Record]) -> bool:
    return any(it.holds_links or it.name.startswith("secret") for it in fields_of(kind).values())


_TO_SECRETS = fields_toward(_may_be_secret)


def players_campaign(
    campaign: Campaign, asked_for: Collection[str] = (), earlier: Earlier | None = None
) -> Campaign:
    """Everything that players see or hold is drawn from this.

    A character or a spell whose id is `asked_for` stays even if it is marked secret.
    """
    from rustbelt_desktop.prose.binding import bind_links

    campaign = bind_links(campaign)  # or a link that goes by name would spell out a secret's
    earlier = earlier or Earlier()
    hidden = _hidden_ids(campaign, asked_for, earlier)
    changed = hidden ^ earlier.hidden
    public: dict[int, tuple[Any, Any]] = {}

    def once(value: Any, work_out: Callable[[Any], Any]) -> Any:
        known = earlier.public.get(id(value))
        if not known or (changed and _depends_on(value, changed)):
            known = value, work_out(value)
        public[id(value)] = known
        return known[1]

    def of_record(record: Record) -> Record | None:
        return rewrite(record, lambda inner: _public(inner, hidden, asked_for), _TO_SECRETS)

    fields: dict[str, Any] = {}
    for name in nested_fields(Campaign):
        value = getattr(campaign, name)
        if isinstance(value, tuple):
            work_out = partial(_public_page, hidden) if name == "log" else of_record
            items = [once(item, work_out) for item in value]
            fields[name] = once(value, partial(_those_left, items))
        elif value is not None:
            fields[name] = once(value, of_record)
    earlier.hidden, earlier.public = hidden, public
    return replace(campaign, **fields | _blanks(Campaign))


def _depends_on(value: Record | tuple[Record, ...], ids: set[str]) -> bool:
    """Whether the players' copy of it may change when these become secret, or stop being so."""
    if isinstance(value, tuple):
        return True
    if isinstance(value, LogPage):
        return any(not ids.isdisjoint(entry.about) for entry in value.entries)
    reach = reach_of(value)
    return not (ids.isdisjoint(reach.ids) and ids.isdisjoint(reach.links))


def _hidden_ids(campaign: Campaign, asked_for: Collection[str], earlier: Earlier) -> set[str]:
    names = (name for name in nested_fields(Campaign) if name != "log")
    entries = (entry for name in names for entry in records_at(campaign, name))
    earlier.marks = {
        id(entry): earlier.marks.get(id(entry)) or (entry, _marks_in(entry)) for entry in entries
    }
    hidden: set[str] = set()
    owned = []
    for _, marks in earlier.marks.values():
        owned += marks.owned
        for item_id, inside in marks.secret.items():
            if item_id not in asked_for:
                hidden |= inside
    known = {hex_map.id for hex_map in known_maps(campaign.maps)}
    for hex_map in campaign.maps:
        if hex_map.id not in known:
            hidden |= {hex_map.id, *(place.id for place in hex_map.places)}
    while following := [
        inside
        for owners, item_id, inside in owned
        if owners <= hidden and item_id not in hidden and item_id not in asked_for
    ]:
        hidden = hidden.union(*following)
    return hidden


def _marks_in(entry: Record) -> _Marks:
    marks = _Marks({}, [])
    for record in records_in(entry, _TO_SECRETS):
        if not isinstance(record, Item):
            continue
        if is_secret(record):
            marks.secret[record.id] = ids_in(record)
        if owners := owners_of(record):
            marks.owned.append((owners, record.id, ids_in(record)))
        if isinstance(record, HexMap):
            unexplored = (it.id for it in record.places if not record.is_explored(it.at))
            marks.secret.update((place_id, {place_id}) for place_id in unexplored)
    return marks


def is_secret(record: Record) -> bool:
    """Whether it is marked as a secret itself."""
    return getattr(record, "secret", False)


@per_type
def _blanks(kind: type[Record]) -> dict[str, Any]:
    fields = fields_of(kind).values()
    return {each.name: each.default for each in fields if each.name.startswith("secret_")}


def _public(record: Record, hidden: set[str], asked_for: Collection[str]) -> Record | None:
    record_id = record.id if isinstance(record, Item) else None
    if record_id in hidden or (is_secret(record) and record_id not in asked_for):
        return None
    if isinstance(record, HexMap):
        record = explored_map(record)
    blanks = _blanks(type(record))
    if any(getattr(record, name) != blank for name, blank in blanks.items()):
        record = replace(record, **blanks)
    return relinked(record, lambda link: None if link in hidden else link)


def _public_page(hidden: set[str], page: LogPage) -> LogPage:
    """By itself, since a log has far more records than all the rest of a campaign."""
    entries = [
        replace(entry, **_blanks(LogEntry)) if entry.secret_working else entry
        for entry in page.entries
        if not entry.secret and hidden.isdisjoint(entry.about)
    ]
    return replace(page, entries=tuple(entries))


def _those_left(public: list[Any], whole: tuple[Any, ...]) -> tuple[Any, ...]:
    return whole if all(map(is_, public, whole)) else tuple(filter(None, public))

"""Making a sound campaign of whatever can be read in a damaged file."""

import json
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

import msgspec
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import FORMAT_VERSION, Campaign
from rustbelt_desktop.files.json_text import decode_json, entry_label
from rustbelt_desktop.files.text import decode_text
from rustbelt_desktop.files.whole_files import read_file
from rustbelt_desktop.model.errors import InputError, at_place, quoted
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import Item, Record, new_id
from rustbelt_desktop.model.shape import nested_fields, records_in, rewrite
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.storage.broken_json import BrokenJson, Torn
from rustbelt_desktop.storage.campaign_file import NewerVersionError, stored_version
from rustbelt_desktop.storage.migrations import migrate

_LOST = object()


class Salvage(NamedTuple):
    """A campaign with an id of its own, and a line for each thing that it lacks."""

    campaign: Campaign
    left_out: list[str]


def salvage(path: Path) -> Salvage:
    """Raises InputError if nothing can be read. The file is never written."""
    with at_place(path):
        return salvage_bytes(read_file(path))


def salvage_bytes(data: bytes) -> Salvage:
    try:
        text = decode_text(data)
    except InputError:
        text = data.decode(errors="replace").replace("\ufffd", "\0")  # which no JSON may hold
    broken = BrokenJson(text)
    sieve = _Sieve(broken.faults)
    plain = broken.value if isinstance(broken.value, dict) else {}
    plain = migrate(plain, _version(plain, sieve.left_out))
    kept = sieve.keep(plain | {"version": FORMAT_VERSION, "id": new_id()}, Campaign, "")
    if kept is _LOST or not kept.keys() - {"version", "id"}:
        raise InputError("nothing in it can be read as a campaign")
    read = decode_json(_encoded(kept), Campaign)
    campaign = without_broken_links(rewrite(read, _with_distinct_ids) or read)
    if orphans := len(list(records_in(read))) - len(list(records_in(campaign))):
        sieve.left_out.append(f"{counted(orphans, 'record')} tied to something that was lost")
    return Salvage(campaign, sieve.left_out)


def _version(plain: dict[str, Any], left_out: list[str]) -> int:
    try:
        return stored_version(_encoded({"version": plain.get("version")}))
    except NewerVersionError:
        raise
    except InputError:
        left_out.append(f"version: not readable, so the rest was read as format {FORMAT_VERSION}")
        return FORMAT_VERSION


def _encoded(value: object) -> bytes:
    return json.dumps(value).encode()


def _alternatives(kind: Any) -> list[Any]:
    """The types that an annotation allows, without their bounds."""
    if get_origin(kind) is Annotated:
        return _alternatives(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [each for member in get_args(kind) for each in _alternatives(member)]
    return [kind]


def _fault_in(value: object, kind: Any) -> str:
    try:
        decode_json(_encoded(value), kind)
    except InputError as error:
        return str(error)
    except RecursionError:
        return "nested too deeply"
    return ""


def _is_torn(value: object) -> bool:
    if isinstance(value, dict):
        return isinstance(value, Torn) or any(map(_is_torn, value.values()))
    return isinstance(value, list) and any(map(_is_torn, value))


class _Sieve:
    """Lets through as much of a plain value as its type allows, and lists the rest."""

    def __init__(self, left_out: list[str]) -> None:
        self.left_out = left_out

    def keep(self, value: Any, kind: Any, place: str) -> Any:
        if not _fault_in(value, kind) and not _is_torn(value):
            return value
        for each in _alternatives(kind):
            if isinstance(value, list) and get_origin(each) is tuple and ... in get_args(each):
                value = self._items(value, get_args(each)[0], kind, place)
            elif isinstance(value, dict) and _describes(each, value):
                value = self._fields(value, each, place)
        if fault := _fault_in(value, kind):
            self.left_out.append(f"{place}: {fault}" if place else fault)
            return _LOST
        return value

    def _items(self, items: list[Any], item_kind: Any, kind: Any, place: str) -> list[Any]:
        places = (entry_label(place, index, item) for index, item in enumerate(items))
        sifted = (self.keep(item, item_kind, at) for item, at in zip(items, places, strict=True))
        kept = [item for item in sifted if item is not _LOST]
        limits = (it.max_length for it in get_args(kind) if isinstance(it, msgspec.Meta))
        most = next(filter(None, limits), len(kept))
        if len(kept) > most:
            self.left_out.append(f"{place}: the last {len(kept) - most:,}, over the limit")
        return kept[:most]

    def _fields(self, record: dict[str, Any], kind: type[Record], place: str) -> dict[str, Any]:
        types = {field.name: field.type for field in msgspec.structs.fields(kind)}
        tag, inside = kind.__struct_config__.tag_field, f"{place} > " if place else ""
        kept = {}
        for name, value in record.items():
            if name == tag:
                kept[name] = value
            elif name not in types:
                self.left_out.append(f"{inside}unknown field {quoted(name)}")
            elif (sound := self.keep(value, types[name], inside + name)) is not _LOST:
                kept[name] = sound
        lost_its_mark = isinstance(record, Torn) or "secret" in record
        if "secret" in types and "secret" not in kept and lost_its_mark:
            kept["secret"] = True
            self.left_out.append(f"{place}: whether it is a secret, so it is marked as one")
        return kept


def _describes(kind: object, value: dict[str, Any]) -> bool:
    if not (isinstance(kind, type) and issubclass(kind, Record)):
        return False
    config = kind.__struct_config__
    return config.tag_field is None or value.get(config.tag_field) == config.tag


def _with_distinct_ids(record: Record) -> Record:
    """Of two items of one list with one id, the later gets another."""
    for name in nested_fields(type(record)):
        items, seen, distinct = getattr(record, name), set(), []
        if isinstance(items, tuple) and items and isinstance(items[0], Item):
            for item in items:
                distinct.append(replace(item, id=new_id()) if item.id in seen else item)
                seen.add(item.id)
            if len(seen) < len(items):
                record = replace(record, **{name: tuple(distinct)})
    return record

"""The .rustbelt file: read, then migrate, then validate."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from rustbelt_desktop.campaign.root import FORMAT_VERSION, Campaign
from rustbelt_desktop.files.json_text import as_utf8, decode_json
from rustbelt_desktop.files.whole_files import TOO_BIG, read_file, write_file
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, at_place, quoted
from rustbelt_desktop.model.records import Item, Record
from rustbelt_desktop.model.shape import nested_fields
from rustbelt_desktop.storage.migrations import MIGRATIONS, migrate

ENDING = ".rustbelt"

OWN_OPENING = b'{\n "version": %d,' % FORMAT_VERSION
"""How a file that this version wrote begins. Any other is first searched for its version."""


class NewerVersionError(InputError):
    """The file is sound, but only a later release can read it."""


class _Header(msgspec.Struct):
    version: int | None = None


def decode_campaign(data: bytes) -> Campaign:
    campaign = _as_written(data)
    if campaign is None:
        data = as_utf8(data)
        campaign = decode_json(_migrated(data, stored_version(data)), Campaign)
    _check_ids(campaign)
    return campaign


def encode_campaign(campaign: Campaign) -> bytes:
    data = msgspec.json.encode(campaign)
    with at_place("not saved, because it could not be opened again"):
        decode_json(data, Campaign)
        data = msgspec.json.format(data, indent=1) + b"\n"
        if len(data) > limits.FILE_BYTES:
            raise InputError(TOO_BIG)
    return data


def read_campaign(path: Path) -> Campaign:
    with at_place(path):
        return decode_campaign(read_file(path))


def write_campaign(path: Path, campaign: Campaign) -> None:
    with at_place(path):
        write_file(path, encode_campaign(campaign))


def _as_written(data: bytes) -> Campaign | None:
    """A sound file that this version wrote needs no search for its encoding."""
    if data.startswith(OWN_OPENING):
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return msgspec.json.decode(data, type=Campaign)
    return None


def stored_version(data: bytes) -> int:
    """The format that a file is in. Raises InputError unless this release reads it."""
    if data.startswith(OWN_OPENING):
        return FORMAT_VERSION
    version = decode_json(as_utf8(data), _Header).version
    if version is None:
        raise InputError('not a Rustbelt campaign: it has no "version"')
    if version > FORMAT_VERSION:
        raise NewerVersionError(
            f"this campaign was saved by a newer version of the app (format {version}; this one "
            f"reads up to {FORMAT_VERSION}). Update the app to open it."
        )
    if version != FORMAT_VERSION and version not in MIGRATIONS:
        raise InputError(f"version: there has never been a format {version}")
    return version


def _migrated(data: bytes, version: int) -> bytes:
    if version == FORMAT_VERSION:
        return data
    return msgspec.json.encode(migrate(decode_json(data, dict[str, Any]), version))


def _check_ids(record: Record) -> None:
    """Two items of one list with one id could not be told apart by an edit."""
    for name in nested_fields(type(record)):
        value = getattr(record, name)
        if not value:
            continue
        items = value if isinstance(value, tuple) else (value,)
        if len(items) > 1 and isinstance(items[0], Item):
            ids = [item.id for item in items]
            if len(set(ids)) < len(ids):
                shared = Counter(ids).most_common(1)[0][0]
                raise InputError(f"{name}: two entries have the id {quoted(shared)}")
        if any(map(nested_fields, set(map(type, items)))):
            for item in items:
                _check_ids(item)

"""What changed between two versions of a character. It reads the records, so any ruleset's do."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import quoted
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import Record, name_key
from rustbelt_desktop.model.shape import fields_of, nested_fields
from rustbelt_desktop.model.wording import capitalised, shorten

MOST_VALUES = 20
NOT_COMPARED = {"id", "lineage"}
MOST_REWORDINGS = 30
"""Pairing entries by likeness costs the square of their number."""


def changes(old: Character, new: Character) -> list[str]:
    """A line for each, such as `Vices, "Gin", grip: 3 → 7`."""
    renamed = old.own_name != new.own_name
    lines = [f"Name: {quoted(old.own_name)} → {quoted(new.own_name)}"] if renamed else []
    return [*lines, *_in_record(old, new, (), {"name"})]


def _in_record(old: Record, new: Record, path: tuple[str, ...], skip: set[str]) -> Iterator[str]:
    for name, field in fields_of(type(new)).items():
        before, after = getattr(old, name), getattr(new, name)
        if name in NOT_COMPARED | skip or field.holds_links or before == after:
            continue
        here = path if name == "score" else (*path, name.replace("_", " "))
        if isinstance(before, Picture) or isinstance(after, Picture):
            yield _line(here, "changed")
        elif isinstance(after, tuple) and name in nested_fields(type(new)):
            yield from _in_list(before, after, here)
        elif isinstance(after, Record) and type(before) is type(after):
            yield from _in_record(before, after, here, set())
        else:
            yield _line(here, f"{_value(before)} → {_value(after)}")


def _in_list(
    old: tuple[Record, ...], new: tuple[Record, ...], path: tuple[str, ...]
) -> Iterator[str]:
    """A version's entries have ids of their own, so they are paired by their words."""
    left: dict[str, list[Record]] = defaultdict(list)
    for item in old:
        left[_key(item)].append(item)
    same = [left[_key(item)].pop(0) if left[_key(item)] else None for item in new]
    few = sum(map(len, left.values())) + same.count(None) <= MOST_REWORDINGS
    for before, after in zip(same, new, strict=True):
        if before is None and few:
            keys = [key for key, items in left.items() if items]
            alike = get_close_matches(_key(after), keys, 1, 0.7)
            before = left[alike[0]].pop(0) if alike else None
        if before is None or type(before) is not type(after):
            yield _line(path, f"gained {_value(after)}")
        else:
            yield from _in_record(before, after, (*path, _value(before)), set())
    for items in left.values():
        yield from (_line(path, f"dropped {_value(item)}") for item in items)


def _words(record: Record) -> str:
    """The first of its texts that is filled in."""
    fields = fields_of(type(record)).values()
    texts = (getattr(record, it.name) for it in fields if it.longest == limits.TEXT_LENGTH)
    return next((text for text in texts if text and isinstance(text, str)), "")


def _key(record: Record) -> str:
    return name_key(shorten(_words(record), NAME_LIMIT))


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Record):
        return quoted(_words(value)) if _words(value) else "one"
    if isinstance(value, tuple):
        return ", ".join(map(_value, value[:MOST_VALUES])) or "nothing"
    if value is None or value == "":
        return "nothing"
    return quoted(value) if isinstance(value, str) else str(value)


def _line(path: tuple[str, ...], what: str) -> str:
    where = ", ".join(path)
    return f"{capitalised(where)}: {what}"

"""What a record's type says about its fields, so that bounds and links are declared once."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rustbelt_desktop.model.records import Record

AnyRecord = TypeVar("AnyRecord", bound=Record)
Result = TypeVar("Result")
Route = Callable[[type], tuple[str, ...]]
"""For a type of record, the nested fields that a walk goes into."""


class Field(Struct, frozen=True):
    """What a record's type declares about one of its fields."""

    name: str
    default: Any
    least: int | None
    most: int | None
    longest: int | None
    optional: bool
    holds_links: bool
    holds_owners: bool
    is_prose: bool


def _parts(annotation: Any, *, into_tuples: bool) -> Iterator[Any]:
    """Every type and Meta inside an annotation."""
    origin = get_origin(annotation)
    if origin in (Annotated, Union, UnionType) or (into_tuples and origin is tuple):
        for argument in get_args(annotation):
            yield from _parts(argument, into_tuples=into_tuples)
    else:
        yield annotation


def _describe(field: msgspec.structs.FieldInfo) -> Field:
    outer = list(_parts(field.type, into_tuples=False))
    inner = list(_parts(field.type, into_tuples=True))

    marks = {mark for part in inner if isinstance(part, Meta) for mark in part.extra or ()}

    def bound(name: str) -> int | None:
        bounds = (getattr(part, name) for part in outer if isinstance(part, Meta))
        return next((value for value in bounds if value is not None), None)

    return Field(
        name=field.name,
        default=field.default,
        least=bound("ge"),
        most=bound("le"),
        longest=bound("max_length"),
        optional=type(None) in outer,
        holds_links="link" in marks,
        holds_owners="owner" in marks,
        is_prose="prose" in marks,
    )


def per_type(function: Callable[[Any], Result]) -> Callable[[type], Result]:
    """`functools.cache`, under a signature that lets mypy see a record's type as hashable."""
    return cache(function)


@per_type
def fields_of(kind: type[Record]) -> dict[str, Field]:
    return {field.name: _describe(field) for field in msgspec.structs.fields(kind)}


def _record_types(annotation: Any) -> list[type[Record]]:
    if isinstance(annotation, type):
        return [annotation] if issubclass(annotation, Record) else []
    return [kind for each in getattr(annotation, "__args__", ()) for kind in _record_types(each)]


@per_type
def _nested_types(kind: type[Record]) -> dict[str, list[type[Record]]]:
    """Straight from the annotations, since opening a campaign asks it of every type."""
    annotations = ChainMap(*(getattr(each, "__annotations__", {}) for each in kind.__mro__))
    types = {name: _record_types(annotations[name]) for name in kind.__struct_fields__}
    return {name: inside for name, inside in types.items() if inside}


@per_type
def nested_fields(kind: type[Record]) -> tuple[str, ...]:
    return tuple(_nested_types(kind))


def fields_toward(wanted: Callable[[type[Record]], object]) -> Route:
    """A way through the campaign that passes by whatever can hold no record of a wanted type."""

    @per_type
    def route(kind: type[Record]) -> tuple[str, ...]:
        nested = _nested_types(kind).items()
        return tuple(name for name, types in nested if any(wanted(it) or route(it) for it in types))

    return route


def records_at(record: Record, name: str) -> tuple[Record, ...]:
    """What one of its `nested_fields` holds, whether that is a list of records, one, or none."""
    value = getattr(record, name)
    return value if isinstance(value, tuple) else (value,) if value else ()


def outer_records(root: Record) -> Iterator[Record]:
    """Those that it holds itself: a campaign's characters, maps, pages of the log and so on."""
    for name in nested_fields(type(root)):
        yield from records_at(root, name)


def records_in(record: Record, route: Route = nested_fields) -> Iterator[Record]:
    """The record, and every record at any depth inside it."""
    waiting = [record]
    while waiting:
        record = waiting.pop()
        yield record
        for name in route(type(record)):
            value = getattr(record, name)
            if isinstance(value, tuple):
                waiting.extend(value)
            elif value is not None:
                waiting.append(value)


def rewrite(
    record: AnyRecord, change: Callable[[Any], Any], route: Route = nested_fields
) -> AnyRecord | None:
    """Pass every record through `change`, outermost first. None from it drops the record.

    What does not change stays the same object.
    """
    changed: AnyRecord | None = change(record)
    if changed is None:
        return None
    updates: dict[str, Any] = {}
    for name in route(type(changed)):
        old = getattr(changed, name)
        if isinstance(old, tuple):
            new = [rewrite(item, change, route) for item in old]
            if any(after is not before for after, before in zip(new, old, strict=True)):
                updates[name] = tuple(item for item in new if item is not None)
        elif old is not None and (inner := rewrite(old, change, route)) is not old:
            updates[name] = inner or fields_of(type(changed))[name].default
    return replace(changed, **updates) if updates else changed


def rewrite_outer(root: AnyRecord, change: Callable[[Record], Record | None]) -> AnyRecord:
    """Pass only its `outer_records` through `change`."""

    def route(kind: type[Record]) -> tuple[str, ...]:
        return nested_fields(kind) if kind is type(root) else ()

    return rewrite(root, lambda it: it if it is root else change(it), route) or root

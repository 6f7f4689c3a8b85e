"""Values made from the campaign's own types, so that a field added later is tested unasked."""

import io
import json
from functools import cache
from itertools import count
from pathlib import Path

import msgspec
from msgspec import inspect
from msgspec.structs import replace
from PIL import Image

from rustbelt_desktop.campaign.chunks import Chunk
from rustbelt_desktop.campaign.root import FORMAT_VERSION, Campaign
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import Item
from rustbelt_desktop.model.shape import fields_of, records_in, rewrite
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import write_campaign
from tests.support.stored import DATA


def _structs(kind, found):
    if isinstance(kind, inspect.StructType) and kind.cls not in found:
        found[kind.cls] = {field.name: field.type for field in kind.fields}
        inner = found[kind.cls].values()
    else:
        inner = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        inner += [getattr(kind, name) for name in ("type", "item_type") if hasattr(kind, name)]
    for each in inner:
        _structs(each, found)
    return found


@cache
def stored_types():
    """Every kind of record that a campaign can hold, with the type of each of its fields."""
    return _structs(inspect.type_info(Campaign), {})


def unused_fields(campaign):
    used = {
        (type(record), name)
        for record in records_in(campaign)
        for name, field in fields_of(type(record)).items()
        if getattr(record, name) != field.default
    }
    return {
        f"{kind.__name__}.{name}"
        for kind, fields in stored_types().items()
        for name in fields
        if (kind, name) not in used
    }


def all_defaults():
    lines = (
        f"{kind.__name__}.{name} = {msgspec.json.encode(field.default).decode()}"
        for kind in stored_types()
        for name, field in fields_of(kind).items()
        if field.default is not msgspec.NODEFAULT
    )
    return sorted(lines)


class Filler:
    """`text(owner, field)` gives each text, and `link(owner, field)` each link."""

    def __init__(self, text, link):
        self._text, self._link, self._ids = text, link, count(1)

    def record(self, kind):
        if kind is Picture:
            Image.new("RGB", (8, 8), "gray").save(jpeg := io.BytesIO(), "JPEG")
            return Picture(jpeg=jpeg.getvalue())
        if kind is Chunk:
            return Chunk(**dict.fromkeys(fields_of(Chunk), "1" * 128 + "." * 128))
        return kind(**{name: self.field(kind, name) for name in stored_types()[kind]})

    def field(self, owner, name):
        if name == "id":
            return f"made-{next(self._ids)}"
        default = fields_of(owner)[name].default
        values = self._values(stored_types()[owner][name], owner, name)
        return next((value for value in values if value != default), default)

    def _values(self, kind, owner, name):
        match kind:
            case inspect.Metadata():
                return (
                    [self._link(owner, name)]
                    if "link" in (kind.extra or {})
                    else self._values(kind.type, owner, name)
                )
            case inspect.UnionType():
                return [value for each in kind.types for value in self._values(each, owner, name)]
            case inspect.VarTupleType():
                items = self._values(kind.item_type, owner, name)
                return [
                    tuple(items if isinstance(kind.item_type, inspect.UnionType) else items[:1]),
                    tuple(items[-1:]),
                ]
            case inspect.TupleType():
                return [tuple(self._values(each, owner, name)[0] for each in kind.item_types)]
            case inspect.StructType():
                return [self.record(kind.cls)]
            case inspect.LiteralType():
                return list(kind.values)
            case inspect.BoolType():
                return [True, False]
            case inspect.IntType():
                assert kind.ge is not None and kind.le is not None, (
                    f"{owner.__name__}.{name} has no bounds"
                )
                return [min(kind.le, max(kind.ge, 0) + step) for step in (2, 1, 0)]
            case inspect.StrType():
                assert kind.max_length, f"{owner.__name__}.{name} has no limit"
                return ["012"] if kind.pattern else [self._text(owner, name)[: kind.max_length]]
        return []


def campaign_of_every_field(text=lambda owner, name: f"{owner.__name__} {name}", public=False):
    """The sample, and one more of everything with no field left at its default.

    Every link leads to one character, so pages also meet links to the wrong kind of thing.
    With `public`, no record is marked secret as a whole.
    """
    sample, filler = sample_campaign(), Filler(text, lambda owner, name: "odalie")
    extras = {
        name: filler.field(Campaign, name)
        for name in stored_types()[Campaign]
        if name not in ("version", "rulesets")
    }
    joined = {
        name: getattr(sample, name) + value if isinstance(value, tuple) else value
        for name, value in extras.items()
    }
    campaign = replace(sample, **joined)

    def unhidden(record):
        made = isinstance(record, Item) and record.id.startswith("made-")
        return (
            replace(record, secret=False)
            if made and "secret" in fields_of(type(record))
            else record
        )

    return rewrite(campaign, unhidden) if public else campaign


if __name__ == "__main__":
    stem = DATA / f"format-{FORMAT_VERSION}"
    write_campaign(Path(f"{stem}.rustbelt"), campaign_of_every_field())
    Path(f"{stem}-defaults.json").write_text(json.dumps(all_defaults(), indent=0) + "\n")

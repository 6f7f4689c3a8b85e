"""A campaign with a secret planted in every field that can hold one."""

from msgspec.structs import replace

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.shape import fields_of, nested_fields, rewrite
from tests.support.every_field import campaign_of_every_field

SECRET = "Zugzwang"


def _planted_throughout(record):
    def plant(inner):
        texts = (
            each.name
            for each in fields_of(type(inner)).values()
            if each.longest == limits.TEXT_LENGTH
        )
        return replace(inner, **{name: f"{SECRET} {type(inner).__name__} {name}" for name in texts})

    return rewrite(record, plant)


def campaign_with_planted_secrets():
    """In each `secret_` field, and all through each record that is marked secret."""

    def plant(record):
        if getattr(record, "secret", False):
            return _planted_throughout(record)
        planted = {}
        for name in (name for name in fields_of(type(record)) if name.startswith("secret_")):
            value, field = getattr(record, name), fields_of(type(record))[name]
            if field.longest == limits.TEXT_LENGTH:
                planted[name] = f"{SECRET} {type(record).__name__} {name}"
            elif name in nested_fields(type(record)) and isinstance(value, tuple):
                planted[name] = tuple(map(_planted_throughout, value))
        return replace(record, **planted) if planted else record

    return rewrite(campaign_of_every_field(), plant)

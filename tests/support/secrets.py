"""A campaign with a secret planted in every field that can hold one."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.edits import STAGE, in_one_step
from rustbelt_desktop.games.hundred_lite.combatants import join_conflict
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.links import owners_of
from rustbelt_desktop.model.shape import fields_of, nested_fields, rewrite
from tests.support.every_field import campaign_of_every_field
from tests.support.pdf import all_text, bookmarks, metadata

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


def _with_secret_people_everywhere(campaign):
    """In the scene, in a fight and in the log, where a name is easily copied."""
    secret = [each for each in campaign.characters if each.secret]
    stage = replace(campaign.stage, present=(*campaign.stage.present, *(it.id for it in secret)))
    lines = (LogEntry(text=f"{it.name} rolls", about=(it.id,)) for it in secret)
    return in_one_step(STAGE.set(stage), join_conflict(secret), *map(add_to_log, lines))(campaign)


def campaign_with_planted_secrets():
    """In each `secret_` field, and all through each record that is marked secret, that belongs
    only to secret characters, or that stands on unexplored land."""
    campaign = campaign_of_every_field()
    secret_people = {each.id for each in campaign.characters if each.secret}
    unexplored = {
        place.id for on in campaign.maps for place in on.places if not on.is_explored(place.at)
    }

    def plant(record):
        owners = owners_of(record)
        if (
            getattr(record, "secret", False)
            or (owners and owners <= secret_people)
            or getattr(record, "id", None) in unexplored
        ):
            return _planted_throughout(record)
        planted = {}
        for name in (name for name in fields_of(type(record)) if name.startswith("secret_")):
            value, field = getattr(record, name), fields_of(type(record))[name]
            if field.longest == limits.TEXT_LENGTH:
                planted[name] = f"{SECRET} {type(record).__name__} {name}"
            elif name in nested_fields(type(record)) and isinstance(value, tuple):
                planted[name] = tuple(map(_planted_throughout, value))
        return replace(record, **planted) if planted else record

    return _with_secret_people_everywhere(rewrite(campaign, plant))


def leaks(pdf):
    """In its text, its bookmarks, its metadata or its form fields."""
    stored = SECRET.encode("utf-16-be").hex().encode()
    return (
        SECRET in f"{all_text(pdf)} {bookmarks(pdf)} {metadata(pdf)}"
        or stored in pdf
        or SECRET.encode() in pdf
    )

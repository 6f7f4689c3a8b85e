"""Editing while secrets are hidden, without losing them.

A page then sees only the players' campaign. An edit that writes back a character or a list of
links as the page saw it would wipe whatever had been taken out.
"""

from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.log import LogPage
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import Item
from rustbelt_desktop.model.shape import fields_of, nested_fields


def with_secrets_kept(edited: Campaign, whole: Campaign, shown: Campaign) -> Campaign:
    """`edited` was made from `whole`, by a page that could see only `shown`."""
    kept: Campaign = _kept(edited, whole, shown)
    return edited if kept is edited else without_broken_links(kept)


def _kept(edited: Any, whole: Any, shown: Any, in_an_item: bool = False) -> Any:
    if edited is whole or shown is whole or not type(edited) is type(whole) is type(shown):
        return edited
    if isinstance(edited, tuple):
        return _kept_items(edited, whole, shown, in_an_item)
    if isinstance(edited, HexMap):  # its editor works on the whole map, since paint cannot merge
        return edited
    in_an_item = in_an_item or isinstance(edited, Item)
    updates = {}
    for name, field in fields_of(type(edited)).items():
        now, was, seen = (getattr(each, name) for each in (edited, whole, shown))
        if name.startswith("secret_"):
            value = was if in_an_item and now == seen else now
        elif field.holds_links and isinstance(now, tuple):
            value = (*now, *(link for link in was if link not in seen and link not in now))
        elif field.holds_links:
            value = was if now is None and seen is None else now
        elif name in nested_fields(type(edited)):
            value = _kept(now, was, seen, in_an_item)
        else:
            value = now
        if value is not now and value != now:
            updates[name] = value
    return replace(edited, **updates) if updates else edited


def _kept_items(
    edited: tuple[Any, ...], whole: tuple[Any, ...], shown: tuple[Any, ...], in_an_item: bool
) -> tuple[Any, ...]:
    """The campaign's own lists are never written back whole, so what left one was meant to."""
    if not whole or not isinstance(whole[0], Item) or isinstance(whole[0], LogPage):
        return edited
    was, seen = ({item.id: item for item in items} for items in (whole, shown))
    items = [_kept(item, was.get(item.id), seen.get(item.id), in_an_item) for item in edited]
    if in_an_item:
        accounted_for = {*seen, *(item.id for item in edited)}
        items += (item for item in whole if item.id not in accounted_for)
    return tuple(items)

"""Keeping the versions of a character together."""

from collections.abc import Sequence
from typing import TypeVar

from rustbelt_desktop.campaign.character import Character

Someone = TypeVar("Someone", bound=Character)


def versions_together(characters: Sequence[Someone]) -> tuple[Someone, ...]:
    """In the order given, except that each version follows the first of its person."""
    if not any(each.lineage for each in characters):
        return tuple(characters)
    people: dict[str, list[Someone]] = {}
    for each in characters:
        people.setdefault(each.person, []).append(each)
    return tuple(each for versions in people.values() for each in versions)

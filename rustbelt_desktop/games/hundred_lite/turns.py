"""How the turn passes in a conflict, under either kind of initiative."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.clue import Degree
from rustbelt_desktop.campaign.hundred_lite.conflict import LAST_ROUND, Combatant, Conflict


def with_initiative(conflict: Conflict, degrees: Mapping[str, Degree]) -> Conflict:
    """`degrees` is by combatant. The first in order acts, unless someone already does."""
    rolled = _each(conflict, lambda it: replace(it, initiative=degrees.get(it.id, it.initiative)))
    return rolled if rolled.actor else _first_acts(rolled)


def turn_given_to(conflict: Conflict, combatant_id: str) -> Conflict:
    """Picking the next ends a turn. Under checks it cuts in, and the other is still to come."""
    before = conflict if conflict.by_check else _changed(conflict, conflict.acting, acted=True)
    return replace(_changed(before, combatant_id, acted=False, waiting=False), acting=combatant_id)


def turn_ended(conflict: Conflict) -> Conflict:
    ended = replace(_changed(conflict, conflict.acting, acted=True, waiting=False), acting=None)
    return _first_acts(ended) if conflict.by_check else ended


def turn_put_off(conflict: Conflict) -> Conflict:
    return _first_acts(replace(_changed(conflict, conflict.acting, waiting=True), acting=None))


def next_round(conflict: Conflict) -> Conflict:
    fresh = _each(conflict, lambda it: replace(it, initiative=None, acted=False, waiting=False))
    return replace(fresh, round=min(LAST_ROUND, conflict.round + 1), acting=None)


def _first_acts(conflict: Conflict) -> Conflict:
    return turn_given_to(conflict, conflict.to_come[0].id) if conflict.to_come else conflict


def _each(conflict: Conflict, change: Callable[[Combatant], Combatant]) -> Conflict:
    return replace(conflict, combatants=tuple(map(change, conflict.combatants)))


def _changed(conflict: Conflict, combatant_id: str | None, **fields: Any) -> Conflict:
    return _each(conflict, lambda it: replace(it, **fields) if it.id == combatant_id else it)

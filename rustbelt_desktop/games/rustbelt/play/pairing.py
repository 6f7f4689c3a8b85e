"""Who is in conflict with whom, and of which type, from what everyone says that they do."""

from collections.abc import Sequence
from dataclasses import dataclass

from rustbelt_desktop.campaign.rustbelt.play import Act, ConflictType
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import conflict_type
from rustbelt_desktop.games.rustbelt.play.acts import DEEDS
from rustbelt_desktop.games.rustbelt.play.countering import is_set_against


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two sides, or one that is unopposed."""

    first: tuple[Act, ...]
    second: tuple[Act, ...] = ()

    @property
    def type(self) -> ConflictType:
        if not self.second:
            return 0
        deeds = [DEEDS[act.does] for act in (*self.first, *self.second)]
        return conflict_type(
            both_can_happen=not any(deed.prevents for deed in deeds),
            with_task=any(deed.is_task for deed in deeds),
        )


def concerns(act: Act, other: Act) -> bool:
    """Someone who dodges nobody in particular dodges whoever comes at them."""
    if act is other or act.does == "helps" or not DEEDS[act.does].aimed:
        return False
    if is_set_against(act, other) or is_set_against(other, act):
        return False  # their Powers meet, and not their rolls
    if act.does == "dodges" and not act.targets:
        return other.does != "dodges" and concerns(other, act)
    return other.who in act.targets


def pair_off(acts: Sequence[Act]) -> list[Pairing]:
    """Every act is in at least one, but for a dodge that nobody comes at."""
    helped = {act.id: _helped_by(act, acts) for act in acts if act.does == "helps"}
    leads = [act for act in acts if not helped.get(act.id)]
    pairings = _face_to_face(leads)
    placed = {act.id for each in pairings for act in (*each.first, *each.second)}
    for act in leads:
        if act.id not in placed and DEEDS[act.does].is_task:
            against = [it for it in leads if it.id not in placed and concerns(it, act)]
            # Those who prevent it pull together. Of those who only make it costly, one opposes.
            against = [it for it in against if DEEDS[it.does].prevents] or against[:1]
            if against:
                pairings.append(Pairing((act,), tuple(against)))
                placed |= {act.id, *(it.id for it in against)}
    pairings += (Pairing((it,)) for it in leads if it.id not in placed and it.does != "dodges")

    def with_helpers(side: tuple[Act, ...]) -> tuple[Act, ...]:
        return (*side, *(it for it in acts if helped.get(it.id) in side))

    return [Pairing(with_helpers(each.first), with_helpers(each.second)) for each in pairings]


def _helped_by(helper: Act, acts: Sequence[Act]) -> Act | None:
    leads = (it for it in acts if it.does != "helps")
    return next((it for it in leads if it.who in helper.targets), None)


def _within_reach(act: Act, acts: Sequence[Act]) -> Sequence[Act]:
    return [it for it in acts if it.who in act.targets] if act.targets else acts


def _face_to_face(acts: Sequence[Act]) -> list[Pairing]:
    """Those whose goals concern each other. Whoever faces the most has them pooled against them."""
    facing = {
        act.id: [it for it in _within_reach(act, acts) if concerns(act, it) and concerns(it, act)]
        for act in acts
    }
    pairings = []
    for act in sorted(acts, key=lambda it: -len(facing[it.id])):
        if opponents := facing[act.id]:
            pairings.append(Pairing((act,), tuple(opponents)))
            for opponent in opponents:
                facing[opponent.id].remove(act)
    return pairings

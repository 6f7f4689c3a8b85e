"""Ways to bring a spell's Challenge down. None of them ever kills a person."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import HOUR, MINUTE
from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Apparatus,
    Drug,
    EnchantedObject,
    Focus,
    RareObject,
    Reagent,
    Sacrifice,
    Symbols,
    Taboo,
    Time,
)
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.magic.catalogue import catalogue, fresh
from rustbelt_desktop.games.rustbelt.magic.complexity import gain, total_complexity
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand, cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import advance, bodily_cost
from rustbelt_desktop.games.rustbelt.magic.suiting import best_suited_first
from rustbelt_desktop.games.rustbelt.performance import LOWEST_CHALLENGE, Pool
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.rule_tables import read_table

MOST_ADDED = 14
MOST_HARM = {"sweat": 12, "blood": 8}
"""In advance and in all: past these the cure is worse than the Manaburn."""
BEST_SUITED = 5
"""How many of each category are tried first."""
LESS_SUITED = 0.7
"""Each is worth this much of the one that suits the spell next better."""
BOTHER = 1.0
"""What any further component is minded, however cheap."""


@dataclass(frozen=True, slots=True)
class Restrictions:
    """What the caster will not do to make a spell safer."""

    seconds: int
    """The time at hand, for the whole spell."""
    no_killing: bool = True
    """Of animals."""
    no_blood: bool = False
    no_drugs: bool = False
    nothing_rare: bool = False


@dataclass(frozen=True, slots=True)
class SaferSpell:
    """Components to add, and Power to give up, that together lower the Challenge."""

    name: str
    added: tuple[AnyComponent, ...]
    less_power: int = 0

    def applied_to(self, spell: Spell) -> Spell:
        components = (*spell.components, *self.added)
        return replace(spell, components=components, power=spell.power - self.less_power)


class _Temper(Struct, frozen=True):
    """How much one sort of caster minds each kind of burden."""

    name: str
    minds: dict[str, float]


@cache
def _tempers() -> dict[str, _Temper]:
    return read_table("rustbelt/magic/safety.toml", _Temper)


def sure_challenge(pools: Sequence[Pool]) -> int:
    """The highest that these casters meet with every die a 1."""
    return sum(pool.ability + pool.bonus + 1 for pool in pools)


def _burdens(component: AnyComponent) -> Mapping[str, float]:
    body = bodily_cost(component)
    match component:
        case Time(seconds=seconds):
            return {"hour": seconds / HOUR}
        case Reagent(count=count, lost=lost, rare=rare, bonus=bonus):
            return {"lost": count if lost else 0, "rare": (count if rare else 0) + bonus / 2}
        case Drug(days=days, bonus=bonus):
            return {**body, "day": days, "rare": bonus / 2}
        case Sacrifice(of="animal", count=count):
            return {"animal": count}
        case RareObject(count=count):
            return {"rare": count}
        case EnchantedObject():
            return {"rare": 1, "craft": gain(component, [Symbols()])}
        case Focus(bonus=bonus) | Apparatus(bonus=bonus):
            return {"craft": bonus * (1 + bonus / 10)}
        case Symbols(dramatic=dramatic):
            return {"craft": 2 if dramatic else 0}
        case Taboo(delimiting=delimiting):
            return {"vow": delimiting}
    return body


def _is_allowed(component: AnyComponent, art: Art, bounds: Restrictions) -> bool:
    burdens = _burdens(component)
    return component.category in art.usual and not (
        (isinstance(component, Sacrifice) and component.of in ("human", "dead_human"))
        or (bounds.no_killing and burdens.get("animal"))
        or (bounds.no_blood and burdens.get("blood"))
        or (bounds.no_drugs and isinstance(component, Drug))
        or (bounds.nothing_rare and burdens.get("rare"))
    )


def _waits(seconds: int, at_most: int, need: int) -> Iterator[Time]:
    """Each further stretch of time that reaches a better bracket."""
    hours = seconds // HOUR
    reach = (*(each * HOUR for each in (hours + 1, hours + 1 + need // 4)), at_most // HOUR * HOUR)
    for total in (30, MINUTE, HOUR // 2, *reach):
        if seconds < total <= at_most:
            yield Time(seconds=total - seconds)


def _gathered(
    have: Sequence[AnyComponent],
    need: int,
    shelf: Mapping[AnyComponent, float],
    temper: _Temper,
    time: int,
) -> list[AnyComponent]:
    """Takes whatever buys the most for the least, then puts back what turns out to be spare."""
    added: list[AnyComponent] = []
    left = need
    while left > 0 and len(added) < MOST_ADDED:
        so_far = (*have, *added)
        spent = advance(so_far)
        room = {track: max(0, most - getattr(spent, track)) for track, most in MOST_HARM.items()}
        used = {each.label for each in so_far if each.label}
        options = [
            (min(left, gain(each, so_far)) / _burden(each, temper) * shelf.get(each, 1), each)
            for each in (*_waits(spent.seconds, time, left), *shelf)
            if each.label not in used
            and all(amount <= room[track] for track, amount in bodily_cost(each).items())
        ]
        worth, best = max(options, key=lambda option: option[0], default=(0, None))
        if best is None or worth <= 0:
            break
        left -= gain(best, so_far)
        added.append(replace(fresh(best), brought_by=best.brought_by))
    for each in sorted(added, key=lambda it: -_burden(it, temper)):
        others = [it for it in added if it is not each]
        if (spare := gain(each, (*have, *others))) <= max(0, -left):
            added, left = others, left + spare
    waited = sum(each.seconds for each in added if isinstance(each, Time))
    return [
        *([Time(seconds=waited)] if waited else []),
        *(it for it in added if type(it) is not Time),
    ]


def _burden(component: AnyComponent, temper: _Temper) -> float:
    bother = 0.1 if isinstance(component, Time) else BOTHER  # waits are joined into one
    return bother + sum(temper.minds[key] * much for key, much in _burdens(component).items())


def _shelf(best_first: Sequence[AnyComponent]) -> dict[AnyComponent, float]:
    """What may be added, and how gladly. The app's own ideas stand behind those that suit."""
    shelf: dict[AnyComponent, float] = {}
    taken: Counter[str] = Counter()
    ideas = set(catalogue()["flavoured"])
    for each in best_first:
        if taken[each.category] < BEST_SUITED or each in ideas:
            shelf[each] = LESS_SUITED ** min(BEST_SUITED + 2, taken[each.category])
            taken[each.category] += 1
    return shelf


def ways_to_reach(
    target: int,
    spell: Spell,
    art: Art,
    rust: int,
    bounds: Restrictions,
    to_hand: Sequence[AnyComponent] = (),
    seen: Collection[str] = (),
) -> list[SaferSpell]:
    """Each gives a Challenge of `target` or less. Power makes up what components cannot.

    They favour what is `to_hand`, and pass over the labels that have been `seen` where they can.
    """
    costing = cost_as_cast(spell, rust)
    need = costing.balance - max(target, LOWEST_CHALLENGE - 1)
    if need <= 0:
        return []
    have = at_hand(spell)
    suited = (it for it in best_suited_first(spell, art, to_hand, seen) if type(it) is not Time)
    shelf = _shelf([each for each in suited if _is_allowed(each, art, bounds)])
    time = bounds.seconds if "time" in art.usual else 0
    tries = [(it.name, _gathered(have, need, shelf, it, time)) for it in _tempers().values()]
    ways: dict[frozenset[object], SaferSpell] = {}
    for name, added in (*tries, ("Ask for less", [])):
        short = max(0, need - total_complexity((*have, *added)) + costing.complexity)
        way = SaferSpell(name if added else "Ask for less", tuple(added), short)
        if short < costing.power or not short:
            after = way.applied_to(spell)
            fits = len(after.components) <= limits.SPELL_COMPONENTS
            if fits and cost_as_cast(after, rust).challenge <= target:
                ways.setdefault(frozenset(replace(each, id="-") for each in added), way)
    return list(ways.values())

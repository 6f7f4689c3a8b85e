"""What each of the eight categories is worth, and why."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from rustbelt_desktop.campaign.clock import HOUR, MINUTE
from rustbelt_desktop.campaign.rustbelt.components import (
    CATEGORIES,
    Apparatus,
    Category,
    Component,
    Drug,
    EnchantedObject,
    Focus,
    Passes,
    RareObject,
    Reagent,
    Sacrifice,
    Symbols,
    Taboo,
    Time,
    Vocality,
)
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import capitalised, counted, signed

Values = dict[str, int]
Addends = Iterator[tuple[int, str]]
"""Each part of a subtotal, with its reason. A part with no reason is not there."""

TONGUES = {"native": "own tongue", "foreign": "foreign tongue", "ancient": "ancient tongue"}


class CategoryGuide(Struct, frozen=True):
    name: str
    lack: str
    empty: int
    rule: str
    values: Values

    @property
    def rule_in_words(self) -> str:
        shown = {k: v if k.endswith("divisor") else signed(v) for k, v in self.values.items()}
        return self.rule.format(**shown)


@cache
def categories() -> dict[str, CategoryGuide]:
    return read_table("rustbelt/magic/complexity.toml", CategoryGuide)


@dataclass(frozen=True, slots=True)
class Subtotal:
    """What one category adds to Complexity, and the reason in words."""

    value: int
    why: str


def _each(count: int, value: int, reason: str) -> tuple[int, str]:
    return count * value, reason if count else ""


def _time(times: Sequence[Time], values: Values) -> Addends:
    seconds = sum(time.seconds for time in times)
    if not seconds:
        yield categories()["time"].empty, "a split second"
    elif seconds < MINUTE:
        yield values["under_minute"], "under a minute"
    elif seconds < HOUR // 2:
        yield values["under_half_hour"], "under half an hour"
    elif seconds < HOUR:
        yield values["under_hour"], "under an hour"
    else:
        hours = seconds // HOUR
        yield _each(hours, values["hour"], f"{counted(hours, 'whole hour')} × {values['hour']}")


def _vocality(voices: Sequence[Vocality], values: Values) -> Addends:
    best = max((voice.language for voice in voices), key=values.__getitem__)
    yield values[best], TONGUES[best] + ("; only the best counts" if len(voices) > 1 else "")


def _passes(passes: Sequence[Passes], values: Values) -> Addends:
    sweat = sum(each.sweat for each in passes)
    yield _each(sweat, values["sweat"], f"{sweat} Sweat")


def _accoutrement(things: Sequence[Component], values: Values) -> Addends:
    rare = sum(thing.count for thing in things if isinstance(thing, RareObject))
    yield _each(rare, values["rare_object"], counted(rare, "rare object"))
    symbols = [thing for thing in things if isinstance(thing, Symbols)]
    yield _each(any(it.room_sized for it in symbols), values["room_sized"], "room-sized symbols")
    yield _each(any(it.dramatic for it in symbols), values["dramatic"], "dramatic symbols")
    if foci := [thing.bonus for thing in things if isinstance(thing, Focus)]:
        yield max(foci), "best focus" if len(foci) > 1 else "focus"
    yield _each(sum(it.bonus for it in things if isinstance(it, Apparatus)), 1, "apparatus")
    enchanted = sum(
        thing.power // values["specific_divisor" if thing.specific else "general_divisor"]
        for thing in things
        if isinstance(thing, EnchantedObject)
    )
    yield _each(enchanted, 1, "enchantment")


def _reagents(reagents: Sequence[Reagent], values: Values) -> Addends:
    def count(lost: bool, rare: bool) -> int:
        return sum(it.count for it in reagents if (it.lost, it.rare) == (lost, rare))

    common, rare, kept = count(True, False), count(True, True), count(False, True)
    yield _each(common, values["lost"], f"{common} used up")
    yield _each(rare, values["lost_rare"], f"{rare} rare used up × {values['lost_rare']}")
    if kept:
        yield (
            kept // values["kept_rare_divisor"],
            f"{kept} rare kept ÷ {values['kept_rare_divisor']}",
        )
    yield _each(sum(reagent.bonus for reagent in reagents), 1, "alchemy")


def _sacrifices(sacrifices: Sequence[Sacrifice], values: Values) -> Addends:
    counts: Counter[str] = Counter()
    for sacrifice in sacrifices:
        counts[sacrifice.of] += sacrifice.count
    for victim, words in (
        ("human_blood", f"{counts['human_blood']} Blood"),
        ("animal", counted(counts["animal"], "animal")),
        ("human", counted(counts["human"], "human life", "human lives")),
    ):
        yield _each(counts[victim], values[victim], f"{words} × {values[victim]}")
    yield _each(counts["dead_human"] > 0, values["dead_human"], "human remains, once")


def _drugs(drugs: Sequence[Drug], values: Values) -> Addends:
    sweat, blood, days, bonus = (
        sum(getattr(drug, field) for drug in drugs) for field in ("sweat", "blood", "days", "bonus")
    )
    yield _each(sweat, values["sweat"], f"{sweat} Sweat")
    yield _each(blood, values["blood"], f"{blood} Blood × {values['blood']}")
    yield _each(days, values["day"], f"{counted(days, 'day')} × {values['day']}")
    yield _each(bonus, 1, "alchemy")


def _taboos(taboos: Sequence[Taboo], values: Values) -> Addends:
    hard = sum(taboo.delimiting for taboo in taboos)
    yield _each(
        hard > 0, values["delimiting"], "very delimiting" + ("; counts once" if hard > 1 else "")
    )


RULES: dict[Category, Callable[[Any, Values], Addends]] = {
    "time": _time,
    "vocality": _vocality,
    "passes": _passes,
    "accoutrement": _accoutrement,
    "reagents": _reagents,
    "sacrifices": _sacrifices,
    "drugs": _drugs,
    "taboos": _taboos,
}


def subtotal(category: Category, components: Iterable[Component]) -> Subtotal:
    """Components of other categories are passed over."""
    return _subtotal(category, tuple(each for each in components if each.category == category))


@lru_cache(maxsize=256)
def _subtotal(category: Category, own: tuple[Component, ...]) -> Subtotal:
    """Remembered, since an edit changes one category and the page asks for all eight."""
    guide = categories()[category]
    if not own:
        return Subtotal(guide.empty, guide.lack)
    terms = [(value, reason) for value, reason in RULES[category](own, guide.values) if reason]
    if len(terms) > 1:
        why = ", ".join(f"{reason} ({signed(value)})" for value, reason in terms)
    else:
        why = terms[0][1] if terms else "enough to lift the penalty"
    return Subtotal(sum(value for value, _ in terms), capitalised(why))


def complexity(components: Sequence[Component]) -> dict[Category, Subtotal]:
    return {category: subtotal(category, components) for category in CATEGORIES}


def total_complexity(components: Sequence[Component]) -> int:
    return sum(each.value for each in complexity(components).values())


def gain(component: Component, others: Sequence[Component]) -> int:
    """How much Complexity it adds to the others."""
    category = component.category
    return subtotal(category, (*others, component)).value - subtotal(category, others).value

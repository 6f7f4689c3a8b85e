"""Ideas for a blank field, and whole characters grown from them."""

from collections.abc import Collection
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

import resources
from rustbelt_desktop.campaign.c2020.character import TRAIT_FIELDS, C2020Character
from rustbelt_desktop.campaign.c2020.stats import Adjustment, Cause, StatKey
from rustbelt_desktop.campaign.c2020.traits import (
    Passion,
    Perk,
    Personality,
    Reputation,
    Skill,
    Trait,
    TraitKind,
    on,
)
from rustbelt_desktop.cast.ideas import idea
from rustbelt_desktop.games.c2020.life import talent_points, with_stat, with_talent
from rustbelt_desktop.games.c2020.perks import SPECIALIZATION_BONUS
from rustbelt_desktop.model.wording import numbered

# The text has no points to spend beyond talent. These give Stats near its adult norm of 5.
EVENTS_LIVED: dict[Cause, int] = {"childhood": 2, "puberty": 2, "adolescence": 3, "cusp": 2}
SKILL_RATINGS = (7, 5, 4, 3, 2)
EXTRA_STATS = (6, 6, 5, 5, 5, 4, 4)


def _rows(topic: str) -> dict[str, list[str]]:
    """The lines of an idea list, each split at every "|", by their first cells."""
    rows = (line.split(" | ") for line in resources.read_lines(f"c2020/ideas/{topic}.txt"))
    return {row[0]: row for row in rows}


def ideas(topic: str) -> list[str]:
    return list(_rows(topic))


def _row(topic: str, rng: Random, taken: Collection[str]) -> list[str]:
    return _rows(topic)[idea(ideas(topic), rng, taken)]


def unused_handle(rng: Random, taken: Collection[str]) -> str:
    """Once the handles run out, they are numbered."""
    return numbered(idea(ideas("names"), rng, taken), taken)


def _own(character: C2020Character, stat: str) -> Any:
    """The lists say "nerve" for whichever of WIL and PNK the character has."""
    return stat if stat != "nerve" else "wil" if character.attitude == "wil" else "pnk"


def life_event(character: C2020Character, cause: Cause, rng: Random) -> Adjustment:
    reason, stat, amount = _row(cause, rng, [each.reason for each in character.adjustments])
    fields = {"cause": cause, "stat": _own(character, stat), "amount": int(amount)}
    return msgspec.convert({**fields, "reason": reason}, Adjustment)


def trait_idea(
    character: C2020Character,
    kind: TraitKind,
    rng: Random,
    rating: int = 1,
    in_use: Collection[str] = (),
) -> Trait:
    """One that the character lacks and, while there are any, that nobody else has `in_use`."""
    own = {each.name for each in character.traits(kind)}
    rows = _rows(TRAIT_FIELDS[kind])
    name, *more = rows[idea([key for key in rows if key not in own] or list(rows), rng, in_use)]
    if kind == "skill":
        return Skill(name=name, rating=rating, stat=_own(character, more[0]))
    if kind == "reputation":
        return Reputation(name=name, rating=rating, among=more[0])
    return (Passion if kind == "passion" else Personality)(name=name, rating=rating)


def perk_idea(flaw: bool, rng: Random, taken: Collection[str] = ()) -> tuple[str, str]:
    name, effect = _row("flaws" if flaw else "perks", rng, taken)
    return name, effect


def _with_traits(
    character: C2020Character,
    kind: TraitKind,
    ratings: Collection[int],
    rng: Random,
    in_use: Collection[str] = (),
) -> C2020Character:
    for rating in ratings:
        traits = (*character.traits(kind), trait_idea(character, kind, rng, rating, in_use))
        character = replace(character, **{TRAIT_FIELDS[kind]: traits})
    return character


def _adult(rng: Random, taken_names: Collection[str]) -> C2020Character:
    return C2020Character(
        name=unused_handle(rng, taken_names),
        concept=idea(ideas("concepts"), rng, taken_names),
        attitude="wil" if rng.random() < 0.4 else "pnk",
        stage="adult",
    )


def quick_npc(rng: Random, taken_names: Collection[str] = ()) -> C2020Character:
    character = replace(_adult(rng, taken_names), kind="npc")
    ratings = rng.sample(EXTRA_STATS, len(EXTRA_STATS))
    for key, rating in zip(character.stat_keys, ratings, strict=True):
        character = with_stat(character, key, rating)
    character = _with_traits(character, "skill", SKILL_RATINGS[1:4], rng)
    return _with_traits(character, "personality", (rng.randint(2, 5),), rng)


def random_character(rng: Random, taken_names: Collection[str] = ()) -> C2020Character:
    character = _adult(rng, taken_names)
    for cause, count in EVENTS_LIVED.items():
        for _ in range(count):
            event = life_event(character, cause, rng)
            character = replace(character, adjustments=(*character.adjustments, event))
    for _ in range(talent_points(character)):
        weakest: list[StatKey] = sorted(character.stat_keys, key=character.stat)[:3]
        character = with_talent(character, rng.choice(weakest))
    character = _with_traits(character, "skill", SKILL_RATINGS, rng)
    character = _with_traits(character, "personality", (rng.randint(3, 5), 2), rng)
    character = _with_traits(character, "passion", (rng.randint(3, 6),), rng, taken_names)
    character = _with_traits(character, "reputation", (rng.randint(1, 4),), rng, taken_names)
    specialty = f"Specialization: {idea(ideas('specialties'), rng)}"
    perk = Perk(name=specialty, bonus=SPECIALIZATION_BONUS, **on(character.skills[0].id))
    return replace(character, perks=(perk,))

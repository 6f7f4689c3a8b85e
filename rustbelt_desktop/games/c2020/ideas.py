"""Ideas for a blank field, and whole characters grown from them."""

from collections.abc import Collection
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

import resources
from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.stats import Adjustment, Cause, StatKey
from rustbelt_desktop.campaign.c2020.traits import (
    Passion,
    Perk,
    Personality,
    Reputation,
    Skill,
    Trait,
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


def trait_idea(character: C2020Character, field: str, rng: Random, rating: int = 1) -> Trait:
    """For one of the character's lists of Traits."""
    name, *more = _row(field, rng, [each.name for each in getattr(character, field)])
    if field == "skills":
        return Skill(name=name, rating=rating, stat=_own(character, more[0]))
    if field == "reputations":
        return Reputation(name=name, rating=rating, among=more[0])
    return (Passion if field == "passions" else Personality)(name=name, rating=rating)


def perk_idea(flaw: bool, rng: Random, taken: Collection[str] = ()) -> tuple[str, str]:
    name, effect = _row("flaws" if flaw else "perks", rng, taken)
    return name, effect


def _with_traits(
    character: C2020Character, field: str, ratings: Collection[int], rng: Random
) -> C2020Character:
    for rating in ratings:
        traits = (*getattr(character, field), trait_idea(character, field, rng, rating))
        character = replace(character, **{field: traits})
    return character


def _adult(rng: Random, taken_names: Collection[str]) -> C2020Character:
    return C2020Character(
        name=unused_handle(rng, taken_names),
        concept=idea(ideas("concepts"), rng),
        attitude="wil" if rng.random() < 0.4 else "pnk",
        stage="adult",
    )


def quick_npc(rng: Random, taken_names: Collection[str] = ()) -> C2020Character:
    character = replace(_adult(rng, taken_names), kind="npc")
    ratings = rng.sample(EXTRA_STATS, len(EXTRA_STATS))
    for key, rating in zip(character.stat_keys, ratings, strict=True):
        character = with_stat(character, key, rating)
    character = _with_traits(character, "skills", SKILL_RATINGS[1:4], rng)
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
    character = _with_traits(character, "skills", SKILL_RATINGS, rng)
    character = _with_traits(character, "personality", (rng.randint(3, 5), 2), rng)
    character = _with_traits(character, "passions", (rng.randint(3, 6),), rng)
    character = _with_traits(character, "reputations", (rng.randint(1, 4),), rng)
    specialty = f"Specialization: {idea('specialties', rng)}"
    perk = Perk(name=specialty, bonus=SPECIALIZATION_BONUS, **on(character.skills[0].id))
    return replace(character, perks=(perk,))

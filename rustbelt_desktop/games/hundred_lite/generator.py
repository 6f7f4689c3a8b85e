"""An NPC of a given level, in one click."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS, AttributeKey, rated
from rustbelt_desktop.campaign.hundred_lite.character import (
    Attack,
    Enhancement,
    Feature,
    HundredLiteCharacter,
    LevelKey,
)
from rustbelt_desktop.cast.ideas import idea, unused_name
from rustbelt_desktop.games.hundred_lite.levels import levels
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import numbered


class Archetype(Struct, frozen=True):
    primary: AttributeKey
    concepts: tuple[str, ...]
    strengths: tuple[str, ...]
    weaknesses: tuple[str, ...]
    attacks: tuple[Attack, ...]
    abilities: tuple[str, ...]
    enhancement: Enhancement
    equipment: tuple[str, ...]


@cache
def archetypes() -> dict[str, Archetype]:
    return read_table("hundred_lite/archetypes.toml", Archetype)


def ideas(topic: Callable[[Archetype], Iterable[str]]) -> list[str]:
    """One list of every archetype, such as `ideas(lambda it: it.concepts)`."""
    return list(dict.fromkeys(text for each in archetypes().values() for text in topic(each)))


def _features(texts: Iterable[str]) -> tuple[Feature, ...]:
    return tuple(Feature(text=text) for text in texts)


def random_npc(
    key: LevelKey, rng: Random, taken_names: Collection[str] = ()
) -> HundredLiteCharacter:
    level = levels()[key]
    calling, kind = rng.choice(list(archetypes().items()))
    lesser = rng.sample([each for each in ATTRIBUTE_KEYS if each != kind.primary], 2)
    ratings = dict(zip((kind.primary, *lesser), level.formula, strict=True))
    attacks = rng.sample(kind.attacks, level.attacks)
    npc = HundredLiteCharacter(
        name=unused_name(rng, taken_names) if level.named else numbered(calling, taken_names),
        concept=idea(kind.concepts, rng, taken_names),
        level=key,
        attributes=rated(*(ratings[each] for each in ATTRIBUTE_KEYS)),
        strengths=_features(rng.sample(kind.strengths, level.strengths)),
        weaknesses=_features(rng.sample(kind.weaknesses, rng.randint(*level.weaknesses))),
        attacks=tuple(
            replace(
                each, dice=rng.randint(*level.damage_dice), persistent=level.persistent and not at
            )
            for at, each in enumerate(attacks)
        ),
        abilities=_features(kind.abilities[: level.abilities]),
        enhancements=(kind.enhancement,) if level.enhanced else (),
        equipment=_features(rng.sample(kind.equipment, level.attacks)),
    )
    return with_new_ids(npc)

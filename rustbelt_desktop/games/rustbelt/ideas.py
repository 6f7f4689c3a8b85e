"""Ideas for a blank field, and whole characters made from them."""

from collections.abc import Collection
from functools import cache
from random import Random

from msgspec.structs import replace

import resources
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS, Abilities, Ability, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, Vice, Woe
from rustbelt_desktop.cast.ideas import idea, unused_name
from rustbelt_desktop.games.rustbelt.guides import gear_catalogue
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.rule_tables import read_table

# The book has no points to spend. These spreads give a strength and a flaw, and no freakish 10.
EXTRA_SCORES = (7, 6, 5, 4, 4, 3, 3, 2)
PROTAGONIST_SCORES = (8, 7, 6, 5, 4, 4, 3, 2)


def ideas(topic: str) -> tuple[str, ...]:
    """`topic` is concepts, traits, manners, or a field of the Psyche such as hungers."""
    return resources.read_lines(f"rustbelt/ideas/{topic}.txt")


def _dealt(scores: tuple[int, ...], rng: Random) -> Abilities:
    dealt = zip(ABILITY_KEYS, rng.sample(scores, len(scores)), strict=True)
    return Abilities(**{key: Ability(score=score) for key, score in dealt})


@cache
def _weapons_by_calling() -> dict[str, tuple[str, ...]]:
    return read_table("rustbelt/ideas/weapons.toml", tuple[str, ...])


def weapon_for(concept: str) -> Gear | None:
    """What someone of this calling would have to hand. Most people have nothing."""
    words = set(concept.casefold().replace(",", " ").split())
    name = next((name for name, its in _weapons_by_calling().items() if words & set(its)), None)
    stock = (gear for shelf in gear_catalogue().values() for gear in shelf)
    return next((with_new_ids(gear) for gear in stock if gear.name == name), None)


def quick_npc(rng: Random, taken: Collection[str] = ()) -> RustbeltCharacter:
    """Enough to play from a card: a want as a Hunger, a manner as a Trait, and perhaps a weapon.

    It repeats no text that is `taken`, while the lists last.
    """
    name, concept = unused_name(rng, taken), idea(ideas("concepts"), rng, taken)
    weapon = weapon_for(concept)
    return RustbeltCharacter(
        kind="npc",
        name=name,
        concept=concept,
        abilities=_dealt(EXTRA_SCORES, rng),
        hungers=(Hunger(text=idea(ideas("hungers"), rng, taken)),),
        traits=(Trait(name=idea(ideas("manners"), rng, taken)),),
        gear=(weapon,) if weapon else (),
    )


def random_character(rng: Random, taken: Collection[str] = ()) -> RustbeltCharacter:
    def unused(topic: str) -> str:
        return idea(ideas(topic), rng, taken)

    traits = zip(rng.sample(ideas("traits"), 3), (rng.randint(3, 4), 2, 1), strict=True)
    extra, shelves = quick_npc(rng, taken), gear_catalogue()
    any_weapon = rng.choice(shelves["Blades and blunt things"] + shelves["Guns and bows"])
    oddment = rng.choice(shelves["Odds and ends"])
    return replace(
        extra,
        kind="player",
        abilities=_dealt(PROTAGONIST_SCORES, rng),
        vices=(Vice(text=unused("vices"), grip=rng.randint(2, 9)),),
        faiths=(Faith(text=unused("faiths")),),
        woes=(Woe(text=unused("woes"), deepness=rng.randint(3, 12)),),
        limits=(Limit(text=unused("limits")),),
        traits=tuple(Trait(name=name, rank=rank) for name, rank in traits),
        gear=(*(extra.gear or [with_new_ids(any_weapon)]), with_new_ids(oddment)),
    )


def has_blanks(character: RustbeltCharacter) -> bool:
    """Whether it lacks something that `with_blanks_filled` would give it."""
    wanted = [character.name, character.concept, character.hungers, character.traits]
    if character.is_player_character:
        wanted += character.vices, character.faiths, character.woes, character.limits
    return not all(wanted) or character.abilities == Abilities()


def with_blanks_filled(
    character: RustbeltCharacter, rng: Random, taken: Collection[str] = ()
) -> RustbeltCharacter:
    """A player's gets what a random character has, and anyone else what a quick NPC has.

    Abilities count as blank while all are average.
    """
    rolled = (random_character if character.is_player_character else quick_npc)(rng, taken)
    concept = character.concept or rolled.concept
    weapon = weapon_for(concept)
    return replace(
        character,
        name=character.name or rolled.name,
        concept=concept,
        abilities=rolled.abilities if character.abilities == Abilities() else character.abilities,
        hungers=character.hungers or rolled.hungers,
        vices=character.vices or rolled.vices,
        faiths=character.faiths or rolled.faiths,
        woes=character.woes or rolled.woes,
        limits=character.limits or rolled.limits,
        traits=character.traits or rolled.traits,
        gear=character.gear or ((weapon,) if weapon else ()),
    )

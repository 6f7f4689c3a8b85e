"""Ideas for a blank field, and whole characters made from them."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

import resources
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS, Abilities, Ability, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, Vice, Woe
from rustbelt_desktop.cast.ideas import idea, unused_name
from rustbelt_desktop.games.rustbelt.guides import gear_catalogue
from rustbelt_desktop.model.links import with_new_ids

# The book has no points to spend. These spreads give a strength and a flaw, and no freakish 10.
EXTRA_SCORES = (7, 6, 5, 4, 4, 3, 3, 2)
PROTAGONIST_SCORES = (8, 7, 6, 5, 4, 4, 3, 2)


def ideas(topic: str) -> tuple[str, ...]:
    """`topic` is concepts, traits, or a field of the Psyche such as hungers."""
    return resources.read_lines(f"rustbelt/ideas/{topic}.txt")


def _dealt(scores: tuple[int, ...], rng: Random) -> Abilities:
    dealt = zip(ABILITY_KEYS, rng.sample(scores, len(scores)), strict=True)
    return Abilities(**{key: Ability(score=score) for key, score in dealt})


def quick_npc(rng: Random, taken_names: Collection[str] = ()) -> RustbeltCharacter:
    """A name, a concept and Abilities: all that an extra needs."""
    return RustbeltCharacter(
        kind="npc",
        name=unused_name(rng, taken_names),
        concept=idea(ideas("concepts"), rng),
        abilities=_dealt(EXTRA_SCORES, rng),
    )


def random_character(rng: Random, taken_names: Collection[str] = ()) -> RustbeltCharacter:
    traits = zip(rng.sample(ideas("traits"), 3), (rng.randint(3, 4), 2, 1), strict=True)
    shelves = gear_catalogue()
    weapon = rng.choice(shelves["Blades and blunt things"] + shelves["Guns and bows"])
    return replace(
        quick_npc(rng, taken_names),
        kind="player",
        abilities=_dealt(PROTAGONIST_SCORES, rng),
        hungers=(Hunger(text=idea(ideas("hungers"), rng)),),
        vices=(Vice(text=idea(ideas("vices"), rng), grip=rng.randint(2, 9)),),
        faiths=(Faith(text=idea(ideas("faiths"), rng)),),
        woes=(Woe(text=idea(ideas("woes"), rng), deepness=rng.randint(3, 12)),),
        limits=(Limit(text=idea(ideas("limits"), rng)),),
        traits=tuple(Trait(name=name, rank=rank) for name, rank in traits),
        gear=(with_new_ids(weapon), with_new_ids(rng.choice(shelves["Odds and ends"]))),
    )

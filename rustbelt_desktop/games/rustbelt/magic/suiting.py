"""Which ready-made components suit a spell: those of its art, its effect and its own words."""

import re
from collections.abc import Collection, Iterator, Sequence
from random import Random

from rustbelt_desktop.campaign.rustbelt.components import AnyComponent, SimpleAccoutrement
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.magic.catalogue import catalogue
from rustbelt_desktop.games.rustbelt.magic.library import library
from rustbelt_desktop.model.limits import PARAGRAPH_LIMIT

TO_HAND, SAME_ART, SAME_EFFECT, SHARED_WORD, SUITS_ANY, CHANCE = 9.0, 2.0, 2.0, 2.5, 1.2, 1.0
"""What each kind of likeness counts for."""
SPELLCRAFT = ("ritual", "method", "free")
"""These arts have no trappings of their own, so the effect says more than the art does."""
COMMON_WORDS = frozenset(
    {"about", "after", "again", "every", "never", "other", "their", "there", "these", "those"}
    | {"through", "under", "until", "whatever", "where", "which", "while", "whoever", "would"}
)


def _telling_words(text: str) -> set[str]:
    words = re.findall(r"\w{5,}", text[:PARAGRAPH_LIMIT].casefold())
    return {word.removesuffix("s") for word in words if word not in COMMON_WORDS}


def _likenesses(spell: Spell, art: Art) -> Iterator[tuple[float, AnyComponent]]:
    """A component of the library is as like the spell as the spell that it comes from."""
    own = _telling_words(f"{spell.name} {art.name} {spell.description}")

    def shared(text: str) -> float:
        return SHARED_WORD if own & _telling_words(text) else 0

    for component in catalogue()["flavoured"]:
        yield SUITS_ANY + shared(component.label), component
    same_art = SAME_ART / 3 if art.key in SPELLCRAFT else SAME_ART
    for other in library():
        kin = same_art if other.art == art.key else 0
        kin += SAME_EFFECT if other.effect == spell.effect else 0
        kin += shared(f"{other.name} {other.description}") / 2
        for component in other.components:
            yield kin + shared(component.label), component


def best_suited_first(
    spell: Spell, art: Art, to_hand: Sequence[AnyComponent] = (), seen: Collection[str] = ()
) -> list[AnyComponent]:
    """What is `to_hand` leads, and any whose label has been `seen` comes last.

    Only free spellcraft makes do with ordinary gear. Ties fall differently for each spell,
    but the same way each time for one.
    """
    rng = Random(f"{spell.title[:PARAGRAPH_LIMIT]!a} {art.key!a} {spell.effect} {len(seen)}")
    apt = (it for it in to_hand if art.key == "free" or not isinstance(it, SimpleAccoutrement))
    rated = [*((TO_HAND, each) for each in apt), *_likenesses(spell, art)]
    rated.sort(key=lambda pair: (pair[1].label in seen, -pair[0] - CHANCE * rng.random()))
    return [component for _, component in rated]

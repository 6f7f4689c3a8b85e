"""What a campaign keeps for building spells."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.rustbelt.abilities import AbilityKey
from rustbelt_desktop.campaign.rustbelt.components import (
    CATEGORIES,
    AnyComponent,
    Category,
    Components,
)
from rustbelt_desktop.campaign.rustbelt.spell import EFFECT_TYPES, EffectType
from rustbelt_desktop.model.records import MANY, Amount, Entry, Link, OwnerLink, Record, Text


class Method(Entry, frozen=True, kw_only=True):
    """One magician's own way of casting, which serves for any effect."""

    magician: OwnerLink | None = None
    ability: AbilityKey | None = None
    components: Components = ()


class Art(Entry, frozen=True, kw_only=True):
    """A custom art. The book's nine are BookArts, which are not stored."""

    ability: AbilityKey = "uncanny"
    usual: Annotated[tuple[Category, ...], Meta(max_length=len(CATEGORIES))] = CATEGORIES
    barred: Annotated[tuple[EffectType, ...], Meta(max_length=len(EFFECT_TYPES))] = ()
    sustained: bool = False
    """It is a state, which takes a Thorough check to keep up."""
    advice: Text = ""

    @property
    def key(self) -> str:
        """What a spell's `art` holds."""
        return self.name


class Lingering(Entry, frozen=True, kw_only=True):
    """A spell that has been cast and still holds, until it is ended or countered."""

    power: Amount = 0
    spell: OwnerLink | None = None
    caster: Link | None = None
    place: Link | None = None


class Workshop(Record, frozen=True, kw_only=True):
    """The GM's saved components, methods and custom arts, and the magic that lingers."""

    components: Annotated[tuple[AnyComponent, ...], MANY] = ()
    methods: Annotated[tuple[Method, ...], MANY] = ()
    arts: Annotated[tuple[Art, ...], MANY] = ()
    lingering: Annotated[tuple[Lingering, ...], MANY] = ()

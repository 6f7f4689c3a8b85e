"""A spell: an art, a Power, and the components that make it easier."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from rustbelt_desktop.campaign.rustbelt.abilities import AbilityKey
from rustbelt_desktop.campaign.rustbelt.components import Components
from rustbelt_desktop.model.records import MANY, Amount, Filed, Link, OwnerLink, Prose, Record, Text

EffectType = Literal[
    "abjuration",
    "alteration",
    "attunement",
    "channeling",
    "transcendence",
    "conjuration",
    "enchantment",
    "evocation",
    "glamour",
    "vanishment",
]
EFFECT_TYPES: tuple[EffectType, ...] = get_args(EffectType)
GuideKey = Literal["combat", "utility", "subtle", "conjuring", "high", "trance", "alchemical"]
ProductKind = Literal[
    "nothing", "dose", "reagent", "drug", "construct", "focus", "familiar", "lingering"
]
MOST_CASTERS = 13
CasterCount = Annotated[int, Meta(ge=1, le=MOST_CASTERS)]
Group = Annotated[tuple[Link, ...], Meta(max_length=MOST_CASTERS)]


class Product(Record, frozen=True, kw_only=True):
    """What a spell leaves behind when it works."""

    kind: ProductKind | None = None
    """With none, it is whatever the art usually leaves."""
    name: Text = ""
    """With none, it is named after the spell."""
    count: Annotated[int, Meta(ge=1, le=99)] = 1
    """How many doses, or measures of a reagent or a drug."""
    only_for: EffectType | None = None
    """A reagent or a drug that serves one effect has a greater bonus."""


class Spell(Filed, frozen=True, kw_only=True):
    art: Text = "ritual"
    """The key of one of the nine, or the name of a custom art."""
    power: Amount = 10
    components: Components = ()
    effect: EffectType | None = None
    description: Prose = ""
    guide: GuideKey | None = None
    """What its Power measures. Combat magic rolls damage, and a trance leaves a bonus."""
    ability: AbilityKey | None = None
    """What it rolls, if not the art's own Ability."""
    shortfall: Literal["challenge", "power"] = "challenge"
    """What gives when a component is switched off."""
    known_by: Annotated[tuple[OwnerLink, ...], MANY] = ()
    casters: CasterCount = 1
    """How many people it needs."""
    group: Group = ()
    """Who casts it, the leader first. With nobody named, it is those who know it."""
    laymen: Group = ()
    """Those of the group who only follow the recipe."""
    product: Product = Product()
    secret: bool = False

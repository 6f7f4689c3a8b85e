"""A spell: an art, a Power, and the components that make it easier."""

from typing import Annotated, Literal, get_args

from rustbelt_desktop.campaign.rustbelt.abilities import AbilityKey
from rustbelt_desktop.campaign.rustbelt.components import Components
from rustbelt_desktop.model.records import MANY, Amount, Filed, OwnerLink, Prose, Text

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
    secret: bool = False

"""Equipment worth writing down."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Apparatus,
    Drug,
    Focus,
    Reagent,
)
from rustbelt_desktop.campaign.rustbelt.spell import EffectType
from rustbelt_desktop.model.records import Amount, Item, OwnerLink, Text

Stat = Annotated[int, Meta(ge=0, le=99)]
HIGHEST_LEVEL = 10
Level = Annotated[int, Meta(ge=0, le=HIGHEST_LEVEL)]

GearStat = Literal[
    "weight", "arms_level", "armor_value", "malfunction_rate", "extra_dice", "hard_damage"
]
GEAR_STATS: dict[GearStat, tuple[str, str]] = {
    "weight": ("Weight", "Wt"),
    "arms_level": ("Arms Level", "Arms"),
    "armor_value": ("Armor Value", "Armor"),
    "malfunction_rate": ("Malfunction Rate", "Malf"),
    "extra_dice": ("Extra dice", "Dice"),
    "hard_damage": ("Hard Damage", "Hard"),
}
"""Each stat's full and short name."""


class Gear(Item, frozen=True, kw_only=True):
    """A stat of 0 is one that the item does not have."""

    name: Text = ""
    weight: Stat = 0
    arms_level: Level = 0
    armor_value: Level = 0
    malfunction_rate: Level = 0
    extra_dice: Stat = 0
    hard_damage: Stat = 0
    doses: Amount = 0
    """How many times it can be used before it is gone. 0 for a thing that lasts."""
    power: Amount = 0
    """Of the magic that a dose lets loose."""
    spell: OwnerLink | None = None
    """The spell that made it."""
    component: AnyComponent | None = None
    """What it counts as in a spell, if that is more than simple accoutrement."""
    only_for: EffectType | None = None
    """The one effect that it serves as a component."""

    def __getitem__(self, key: GearStat) -> int:
        stat: int = getattr(self, key)
        return stat

    @property
    def stats(self) -> str:
        values = ((short, self[key]) for key, (_, short) in GEAR_STATS.items())
        figures = (*values, ("Doses", self.doses), ("Power", self.power), ("Bonus", self.bonus))
        return ", ".join(f"{short}\N{NO-BREAK SPACE}{value}" for short, value in figures if value)

    @property
    def bonus(self) -> int:
        """What it adds to Complexity as a reagent, a drug, a focus or a construct."""
        made = self.component
        return made.bonus if isinstance(made, Reagent | Drug | Focus | Apparatus) else 0

    @property
    def summary(self) -> str:
        return f"{self.name} ({self.stats})" if self.stats else self.name

    def fatigue(self, tough: int) -> int:
        """The Sweat that it costs each time it is used in combat."""
        return max(0, self.weight - tough)

"""The things that a spell can call for. Each belongs to one category of Complexity."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from rustbelt_desktop.campaign.clock import HOUR
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Amount, Item, Link, Text

Category = Literal[
    "time", "vocality", "passes", "accoutrement", "reagents", "sacrifices", "drugs", "taboos"
]
CATEGORIES: tuple[Category, ...] = get_args(Category)
Language = Literal["native", "foreign", "ancient"]
Victim = Literal["dead_creature", "animal_part", "human_blood", "animal", "dead_human", "human"]
Count = Annotated[int, Meta(ge=1, le=9999)]

LONGEST_TIME = 9999 * HOUR


class Component(Item, frozen=True, kw_only=True, tag_field="kind"):
    """One thing that a spell calls for. Each subclass is a kind from the Complexity table."""

    category: ClassVar[Category]
    dial: ClassVar[str] = ""
    """The field that "more" and "less" turn, if it has one."""

    label: Text = ""
    off: bool = False
    """Not to hand for this cast. It is still part of the spell as written."""
    brought_by: Link | None = None
    """In group magic, the caster who brings it, and pays what it takes."""
    carried: bool = False
    """It is the gear of this name that one of the casters has."""


class Time(Component, frozen=True, kw_only=True, tag="time"):
    category = "time"
    dial = "seconds"
    seconds: Annotated[int, Meta(ge=0, le=LONGEST_TIME)] = 0


class Vocality(Component, frozen=True, kw_only=True, tag="vocality"):
    category = "vocality"
    language: Language


class Passes(Component, frozen=True, kw_only=True, tag="passes"):
    """Gestures or dance, costing this much Sweat."""

    category = "passes"
    dial = "sweat"
    sweat: Amount = 0


class SimpleAccoutrement(Component, frozen=True, kw_only=True, tag="simple_accoutrement"):
    category = "accoutrement"


class RareObject(Component, frozen=True, kw_only=True, tag="rare_object"):
    category = "accoutrement"
    dial = "count"
    count: Count = 1


class Symbols(Component, frozen=True, kw_only=True, tag="symbols"):
    category = "accoutrement"
    room_sized: bool = False
    dramatic: bool = False


class Focus(Component, frozen=True, kw_only=True, tag="focus"):
    category = "accoutrement"
    dial = "bonus"
    bonus: Annotated[int, Meta(ge=1, le=10)]


class Apparatus(Component, frozen=True, kw_only=True, tag="apparatus"):
    category = "accoutrement"
    dial = "bonus"
    bonus: Amount = 0

    @property
    def building_challenge(self) -> int:
        """Of the Thorough check to make it."""
        return 2 * self.bonus


class EnchantedObject(Component, frozen=True, kw_only=True, tag="enchanted_object"):
    category = "accoutrement"
    dial = "power"
    power: Amount = 0
    specific: bool = False


class Reagent(Component, frozen=True, kw_only=True, tag="reagent"):
    category = "reagents"
    dial = "count"
    count: Count = 1
    rare: bool = False
    lost: bool = False
    bonus: Amount = 0


class Sacrifice(Component, frozen=True, kw_only=True, tag="sacrifice"):
    category = "sacrifices"
    dial = "count"
    of: Victim
    count: Count = 1


class Drug(Component, frozen=True, kw_only=True, tag="drug"):
    category = "drugs"
    dial = "sweat"
    sweat: Amount = 0
    blood: Amount = 0
    days: Amount = 0
    bonus: Amount = 0


class Taboo(Component, frozen=True, kw_only=True, tag="taboo"):
    category = "taboos"
    delimiting: bool = False


AnyComponent = (
    Time
    | Vocality
    | Passes
    | SimpleAccoutrement
    | RareObject
    | Symbols
    | Focus
    | Apparatus
    | EnchantedObject
    | Reagent
    | Sacrifice
    | Drug
    | Taboo
)
Components = Annotated[tuple[AnyComponent, ...], Meta(max_length=limits.SPELL_COMPONENTS)]

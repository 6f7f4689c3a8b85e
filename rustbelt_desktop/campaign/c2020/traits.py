"""Skills and the other Traits, and the Perks that they drop."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.stats import HIGHEST_RATING, STAT_KEYS, Amendment, StatKey
from rustbelt_desktop.model.records import Item, Link, Text

TraitKind = Literal["stat", "skill", "personality", "passion", "relationship", "reputation"]
TriggerKey = Literal["cool", "bunk", "cinematic", "experience", "ten", "training", "trauma"]

Rating = Annotated[int, Meta(ge=0, le=HIGHEST_RATING)]
MOST_POINTS = 9999
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Complexity = Annotated[int, Meta(ge=0, le=99)]
"""0 while none has been set."""

DEEP_COMPLEXITY = 15
PASSION_COMPLEXITY = 5


class Trait(Item, frozen=True, kw_only=True):
    """Something rated that a character can roll, or call on for support."""

    name: Text = ""
    rating: Rating = 0
    points: Points = 0
    """Improvement points."""
    complexity: Complexity = 0

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed"


class Skill(Trait, frozen=True, kw_only=True):
    stat: StatKey = "int"


class Personality(Trait, frozen=True, kw_only=True):
    complexity: Complexity = DEEP_COMPLEXITY


class Passion(Trait, frozen=True, kw_only=True):
    complexity: Complexity = PASSION_COMPLEXITY


class Reputation(Trait, frozen=True, kw_only=True):
    among: Text = ""


class OnTrait(Item, frozen=True, kw_only=True):
    """Something that belongs to a Stat or to another Trait, and outlives the Trait."""

    stat: StatKey | None = None
    trait: Link | None = None

    @property
    def source(self) -> str:
        """A Stat's key or a Trait's id; empty once the Trait is gone."""
        return self.stat or self.trait or ""


def on(source: str) -> dict[str, Any]:
    """The fields of an OnTrait with this source."""
    is_stat = source in STAT_KEYS
    return {"stat": source if is_stat else None, "trait": None if is_stat else source or None}


class Perk(OnTrait, frozen=True, kw_only=True):
    """A lasting benefit, or as a Flaw a drawback, that a Stat or a Trait has brought."""

    name: Text = ""
    effect: Text = ""
    flaw: bool = False
    bonus: Amendment = 0
    """The personal modifier that it gives where it applies."""
    adjusts: StatKey | None = None
    by: Amendment = 1
    offered: bool = False
    """It does nothing until the player accepts it."""

    @property
    def noun(self) -> str:
        return "Flaw" if self.flaw else "Perk"

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or f"Unnamed {self.noun}"


class Trigger(OnTrait, frozen=True, kw_only=True):
    """A roll that could drop a Perk, flagged until the GM acts on it."""

    key: TriggerKey


class Gear(OnTrait, frozen=True, kw_only=True):
    """Equipment or cyberware. Its Trait, if it has one, is the one that it helps."""

    name: Text = ""
    effect: Text = ""
    cyberware: bool = False
    bonus: Amendment = 0
    """The equipment bonus that it gives where it applies."""
    adjusts: StatKey | None = None
    by: Amendment = 1
    """Only cyberware adjusts a Stat."""

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or ("Cyberware" if self.cyberware else "Gear")


class Experience(OnTrait, frozen=True, kw_only=True):
    """Practical Experience of a Trait, which waits to be spent on Improvement points or a Perk."""

    study_rating: Rating = 1
    reason: Text = ""

"""A character of C2020 Redux. Relationships are shared, so the campaign keeps those."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.stats import (
    AT_BIRTH,
    HIGHEST_RATING,
    STAT_KEYS,
    Adjustment,
    Attitude,
    LifeStage,
    StatKey,
)
from rustbelt_desktop.campaign.c2020.traits import (
    Experience,
    Gear,
    Passion,
    Perk,
    Personality,
    Reputation,
    Skill,
    Trait,
    TraitKind,
    Trigger,
)
from rustbelt_desktop.campaign.character import Character

LONGEST_LIST = 500
LISTED = Meta(max_length=LONGEST_LIST)
KINDS = {"player": "Player character", "npc": "NPC"}
TRAIT_FIELDS: dict[TraitKind, str] = {
    "skill": "skills",
    "personality": "personality",
    "passion": "passions",
    "reputation": "reputations",
}
OWN_KINDS = tuple(TRAIT_FIELDS)
TRAIT_KINDS: tuple[TraitKind, ...] = (*OWN_KINDS, "relationship")
"""A Relationship is shared, so the campaign holds it and not a field of the character."""


class C2020Character(Character, frozen=True, kw_only=True, tag="c2020"):
    ruleset: ClassVar[str] = "c2020"

    kind: Literal["player", "npc"] = "player"
    attitude: Attitude = "pnk"
    stage: LifeStage = "birth"
    """How far creation has got."""
    adjustments: Annotated[tuple[Adjustment, ...], LISTED] = ()
    skills: Annotated[tuple[Skill, ...], LISTED] = ()
    personality: Annotated[tuple[Personality, ...], LISTED] = ()
    passions: Annotated[tuple[Passion, ...], LISTED] = ()
    reputations: Annotated[tuple[Reputation, ...], LISTED] = ()
    perks: Annotated[tuple[Perk, ...], LISTED] = ()
    triggers: Annotated[tuple[Trigger, ...], LISTED] = ()
    gear: Annotated[tuple[Gear, ...], LISTED] = ()
    experience: Annotated[tuple[Experience, ...], LISTED] = ()

    @property
    def kind_name(self) -> str:
        return KINDS[self.kind]

    @property
    def is_player_character(self) -> bool:
        return self.kind == "player"

    @property
    def stat_keys(self) -> tuple[StatKey, ...]:
        lacking = {"wil": "pnk", "pnk": "wil"}.get(self.attitude)
        return tuple(key for key in STAT_KEYS if key != lacking)

    def traits(self, kind: TraitKind) -> tuple[Trait, ...]:
        """None of a kind that is not among `OWN_KINDS`."""
        lists: dict[TraitKind, tuple[Trait, ...]] = {
            "skill": self.skills,
            "personality": self.personality,
            "passion": self.passions,
            "reputation": self.reputations,
        }
        return lists.get(kind, ())

    @property
    def held_perks(self) -> tuple[Perk, ...]:
        return tuple(perk for perk in self.perks if not perk.offered)

    def granted_adjustments(self) -> Iterator[Adjustment]:
        """What cyberware, Perks and Flaws do to the Stats."""
        for it in self.gear:
            if it.cyberware and it.adjusts:
                yield Adjustment(
                    id=it.id, cause="cybernetics", stat=it.adjusts, amount=it.by, reason=it.title
                )
        for perk in self.held_perks:
            if perk.adjusts:
                yield Adjustment(
                    id=perk.id, cause="perk", stat=perk.adjusts, amount=perk.by, reason=perk.title
                )

    @property
    def history(self) -> tuple[Adjustment, ...]:
        return (*self.adjustments, *self.granted_adjustments())

    def unclamped_stat(self, key: StatKey) -> int:
        return AT_BIRTH + sum(each.amount for each in self.history if each.stat == key)

    def stat(self, key: StatKey) -> int:
        return max(0, min(HIGHEST_RATING, self.unclamped_stat(key)))

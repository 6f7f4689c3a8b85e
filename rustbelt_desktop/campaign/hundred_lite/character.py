"""A hero or an NPC of Hundred Lite. Only the name is needed."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.hundred_lite.attributes import (
    AttributeKey,
    Attributes,
    Rating,
    rated,
)
from rustbelt_desktop.model.records import MANY, Item, Link, Text

MOST_DAMAGE_DICE = 99
KINDS = {"player": "Player character", "npc": "NPC"}
USUAL_TARGET = 50
DamageDice = Annotated[int, Meta(ge=1, le=MOST_DAMAGE_DICE)]
LevelKey = Literal["low", "average", "high", "elite"]
LEVELS: tuple[LevelKey, ...] = get_args(LevelKey)


class Feature(Item, frozen=True, kw_only=True):
    """A skill, an ability or a piece of equipment: words, with no rating."""

    text: Text = ""

    @property
    def stats(self) -> str:
        return ""

    @property
    def summary(self) -> str:
        return f"{self.text} ({self.stats})".strip() if self.stats else self.text


class Skill(Item, frozen=True, kw_only=True):
    """Something that a player character is trained in, with the percentage to roll under."""

    name: Text = ""
    rating: Rating = USUAL_TARGET

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed"


class Attack(Feature, frozen=True, kw_only=True):
    dice: DamageDice = 1
    harms: AttributeKey = "body"
    lethal: bool = False
    """A critical with it, or a fumbled defense, takes the attribute to 0."""
    persistent: bool = False
    """Its damage can stay on the target, to come again each round."""
    skill: Link | None = None
    """What a player character rolls to hit with it."""

    @property
    def stats(self) -> str:
        marks = ("lethal" if self.lethal else "", "persistent" if self.persistent else "")
        return ", ".join(filter(None, (f"{self.dice}d10 {self.harms.title()}", *marks)))


class Enhancement(Feature, frozen=True, kw_only=True):
    """Armor, or another resistance."""

    resists: Rating = 0
    protects: AttributeKey = "body"

    @property
    def stats(self) -> str:
        return f"resists {self.resists} {self.protects.title()}" if self.resists else ""


class HundredLiteCharacter(Character, frozen=True, kw_only=True, tag="hundred_lite"):
    ruleset: ClassVar[str] = "hundred_lite"

    kind: Literal["player", "npc"] = "npc"
    level: LevelKey = "average"
    attributes: Attributes = rated(50, 25, 10)
    skills: Annotated[tuple[Skill, ...], MANY] = ()
    """A player character has these, where an NPC has a level, strengths and weaknesses."""
    strengths: Annotated[tuple[Feature, ...], MANY] = ()
    weaknesses: Annotated[tuple[Feature, ...], MANY] = ()
    attacks: Annotated[tuple[Attack, ...], MANY] = ()
    abilities: Annotated[tuple[Feature, ...], MANY] = ()
    enhancements: Annotated[tuple[Enhancement, ...], MANY] = ()
    equipment: Annotated[tuple[Feature, ...], MANY] = ()

    @property
    def kind_name(self) -> str:
        return KINDS["player"] if self.is_player_character else f"{self.level.title()} NPC"

    @property
    def is_player_character(self) -> bool:
        return self.kind == "player"

    @property
    def belongings(self) -> dict[str, tuple[Feature, ...]]:
        """What anyone may have besides skills, by its heading."""
        return {
            "Attacks": self.attacks,
            "Abilities": self.abilities,
            "Enhancements": self.enhancements,
            "Equipment": self.equipment,
        }

    def resistance(self, key: AttributeKey) -> int:
        return sum(each.resists for each in self.enhancements if each.protects == key)

"""Anyone who can roll or be hurt: a character of the cast, or a name in the fight."""

from dataclasses import dataclass

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.hundred_lite.attributes import (
    ATTRIBUTE_KEYS,
    Attribute,
    AttributeKey,
    Attributes,
)
from rustbelt_desktop.campaign.hundred_lite.character import Attack, HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, CHARACTERS, Edit, in_one_step
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import Filed, find

CONFLICT = CAMPAIGN.field(lambda it: it.hundred_lite.conflict)
COMBATANTS = CONFLICT.field(lambda it: it.combatants)
OWN_SKILL = "skill"
"""The key of the one skill that the tracker keeps for someone with no sheet of this game's."""


@dataclass(frozen=True, slots=True)
class Target:
    """A skill or an attribute, as something to roll under."""

    name: str
    rating: int


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    """The character's; for a name or a second of one character, the combatant's."""
    name: str
    character: Character | None
    combatant: Combatant | None

    @property
    def sheet(self) -> HundredLiteCharacter | None:
        return self.character if isinstance(self.character, HundredLiteCharacter) else None

    @property
    def keeps_own_wounds(self) -> bool:
        return self.sheet is not None and self.sheet.id == self.id

    @property
    def attributes(self) -> Attributes | None:
        """Another game's character has them only while in the fight."""
        if self.sheet and self.keeps_own_wounds:
            return self.sheet.attributes
        return self.combatant.attributes if self.combatant else None

    @property
    def player(self) -> bool:
        if self.sheet or not self.combatant:
            return bool(self.character and self.character.is_player_character)
        return self.combatant.player

    @property
    def attacks(self) -> tuple[Attack, ...]:
        return self.sheet.attacks if self.sheet else ()

    @property
    def targets(self) -> dict[str, Target]:
        """By a skill's id or an attribute's key. Skills come first."""
        found: dict[str, Target] = {}
        if self.sheet and self.player:
            found |= {it.id: Target(it.title, it.rating) for it in self.sheet.skills}
        if self.combatant and not self.sheet:
            found[OWN_SKILL] = Target("Skill", self.combatant.skill)
        if attributes := self.attributes:
            found |= {key: Target(key.title(), attributes[key].current) for key in ATTRIBUTE_KEYS}
        return found

    def likeliest(self, *keys: str | None) -> str:
        """The first of these that they can roll, or else their first target."""
        targets = self.targets
        return next((key for key in (*keys, *targets) if key and key in targets), "")

    @property
    def about(self) -> tuple[str, ...]:
        """For a line of the log."""
        return (self.character.id,) if self.character else ()

    def resistance(self, key: AttributeKey) -> int:
        return self.sheet.resistance(key) if self.sheet else 0

    def change_text(self, key: AttributeKey, after: Attribute) -> str:
        assert self.attributes
        state = "" if after.current else f", {after.state(key)}"
        return f"{key.title()} {self.attributes[key].current} → {after.current}{state}"

    def change(self, key: AttributeKey, after: Attribute, working: str) -> Edit:
        if self.keeps_own_wounds:
            sheet = CHARACTERS.item(self.id).of_type(HundredLiteCharacter)
            kept_at = sheet.field(lambda it: it.attributes)
        else:
            assert self.combatant
            kept_at = COMBATANTS.item(self.combatant.id).field(lambda it: it.attributes)
        text = f"{self.name}: {self.change_text(key, after)}"
        return in_one_step(
            kept_at.field(lambda it: it[key]).set(after),
            add_to_log(LogEntry(text=text, working=working, about=self.about)),
        )


def person_id(combatant: Combatant) -> str:
    return combatant.id if combatant.double else combatant.character or combatant.id


def person(campaign: Campaign, wanted: str | None) -> Person | None:
    """By their own id, or that of their combatant."""
    combatants = campaign.hundred_lite.conflict.combatants
    combatant = next((it for it in combatants if wanted in (it.id, person_id(it))), None)
    character = find(campaign.characters, combatant.character if combatant else wanted)
    if combatant and (combatant.double or character is None):
        return Person(combatant.id, combatant.title, character, combatant)
    return Person(character.id, character.title, character, combatant) if character else None


def everyone(campaign: Campaign) -> list[Filed]:
    """For a picker: the cast, and the names in the fight."""
    named = (it for it in campaign.hundred_lite.conflict.combatants if person_id(it) == it.id)
    return [*campaign.characters, *(Filed(id=it.id, name=it.name) for it in named)]


def woundable(campaign: Campaign) -> list[Filed]:
    """For a picker: those who have attributes to lose."""
    fighting = set(map(person_id, campaign.hundred_lite.conflict.combatants))
    return [
        each
        for each in everyone(campaign)
        if isinstance(each, HundredLiteCharacter) or each.id in fighting
    ]

"""Everything that a character can roll, in one shape: Stats, Skills and the other Traits."""

from collections import Counter
from dataclasses import dataclass

from rustbelt_desktop.campaign.c2020.character import OWN_KINDS, C2020Character
from rustbelt_desktop.campaign.c2020.records import RatedRelationship
from rustbelt_desktop.campaign.c2020.traits import Skill, TraitKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.interface.in_public import SOMEONE
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.records import find


@dataclass(frozen=True, slots=True)
class Rated:
    id: str
    """A Stat's key, or a Trait's id."""
    kind: TraitKind
    name: str
    rating: int
    perks: int = 0
    stat: str = ""
    """The Stat that a Skill rests on."""
    secret: bool = False

    @property
    def marked(self) -> str:
        """A plus says that the Trait has dropped a Perk."""
        return f"{self.name} +" if self.perks else self.name

    @property
    def listing(self) -> str:
        return f"{self.marked} ({self.rating})"

    @property
    def label(self) -> str:
        return f"{self.name} {self.rating}"


def c2020_cast(campaign: Campaign) -> list[C2020Character]:
    return [each for each in campaign.characters if isinstance(each, C2020Character)]


def c2020_character(campaign: Campaign, character_id: str | None) -> C2020Character | None:
    found = find(campaign.characters, character_id)
    return found if isinstance(found, C2020Character) else None


def sheet_at(character_id: str) -> Address[C2020Character]:
    return CHARACTERS.item(character_id).of_type(C2020Character)


def version_ids(campaign: Campaign, character_id: str) -> set[str]:
    """Of every version of the character, since a Relationship holds for them all."""
    if not (character := find(campaign.characters, character_id)):
        return {character_id}
    person = character.person
    return {each.id for each in campaign.characters if each.person == person}


def relationships_of(campaign: Campaign, character_id: str) -> list[RatedRelationship]:
    own = version_ids(campaign, character_id) if campaign.c2020.relationships else set()
    return [it for it in campaign.c2020.relationships if it.first in own or it.second in own]


def overrides_reputation(campaign: Campaign, first: str, second: str) -> bool:
    """One point of Relationship is enough."""
    own, theirs = version_ids(campaign, first), version_ids(campaign, second)
    shared = relationships_of(campaign, first)
    return any(each.rating and each.other_than(own) in theirs for each in shared)


def _dropped(character: C2020Character) -> Counter[str]:
    return Counter(perk.source for perk in character.held_perks)


def _own_traits(character: C2020Character) -> list[Rated]:
    """All but the Relationships."""
    dropped = _dropped(character)
    found = [
        Rated(key, "stat", key.upper(), character.stat(key), dropped[key])
        for key in character.stat_keys
    ]
    for kind in OWN_KINDS:
        for it in character.traits(kind):
            stat = it.stat if isinstance(it, Skill) else ""
            found.append(Rated(it.id, kind, it.title, it.rating, dropped[it.id], stat))
    return found


def traits_of(campaign: Campaign, character: C2020Character) -> dict[str, Rated]:
    """By id. A Relationship bears the other character's name."""
    found = _own_traits(character)
    if shared := relationships_of(campaign, character.id):
        cast, dropped = {each.id: each for each in campaign.characters}, _dropped(character)
        own = version_ids(campaign, character.id)
        for it in shared:
            other = cast.get(it.other_than(own))
            name = other.own_name if other else SOMEONE
            found.append(
                Rated(it.id, "relationship", name, it.rating, dropped[it.id], secret=it.secret)
            )
    return {each.id: each for each in found}

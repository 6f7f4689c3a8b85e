"""Who is in a Yarn, in what role, and in whose hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import CastMember, RoleKey, Yarn
from rustbelt_desktop.edits import CAMPAIGN, CHARACTERS, Edit, in_one_step
from rustbelt_desktop.model.records import name_key

YARNS = CAMPAIGN.field(lambda it: it.yarns)
ROLES: dict[RoleKey | None, str] = {
    None: "No role yet",
    "protagonist": "Protagonist",
    "supporting": "Supporting",
    "antagonist": "Antagonist",
    "extra": "Extra",
}


@dataclass(frozen=True, slots=True)
class CastEntry:
    """A member of the cast, with its character."""

    member: CastMember
    character: Character

    @property
    def player(self) -> str:
        return self.member.player.strip() or self.character.player.strip()

    @property
    def held_by_player(self) -> bool:
        return self.character.is_player_character or (
            bool(self.player) and name_key(self.player) != "gm"
        )

    def opposes(self, other: "CastEntry") -> bool:
        mine, theirs = self.member, other.member
        return (
            {mine.secret_role, theirs.secret_role} == {"protagonist", "antagonist"}
            or mine.secret_opponent == theirs.character
            or theirs.secret_opponent == mine.character
        )


def cast_of(campaign: Campaign, yarn: Yarn) -> list[CastEntry]:
    characters = {each.id: each for each in campaign.characters}
    return [
        CastEntry(it, characters[it.character]) for it in yarn.cast if it.character in characters
    ]


def everyone_in(campaign: Campaign, yarn: Yarn) -> list[Character]:
    """The cast, and then anyone else who turns up in a scene."""
    characters = {each.id: each for each in campaign.characters}
    ids = [member.character for member in yarn.cast]
    ids += (each for scene in yarn.secret_scenes for each in scene.present)
    return [characters[each] for each in dict.fromkeys(ids) if each in characters]


def yarns_with(campaign: Campaign, character_id: str) -> list[Yarn]:
    return [
        yarn for yarn in campaign.yarns if any(it.character == character_id for it in yarn.cast)
    ]


def yarn_title_of(campaign: Campaign, character_id: str) -> str:
    """For the Yarn line of a sheet: the latest Yarn that has the character in its cast."""
    yarns = yarns_with(campaign, character_id)
    return " ".join(yarns[-1].name.split()) if yarns else ""


def new_member(character: Character) -> CastMember:
    """Until the GM says otherwise, the players know only of their own characters."""
    if character.is_player_character:
        return CastMember(character=character.id, secret_role="protagonist")
    return CastMember(character=character.id, secret_role="supporting", secret=True)


def add_to_cast(yarn_id: str, characters: Sequence[Character]) -> Edit:
    """An NPC who has been in no Yarn before starts as a secret."""
    members = [new_member(each) for each in characters]

    def add(cast: tuple[CastMember, ...]) -> tuple[CastMember, ...]:
        there = {member.character for member in cast}
        return (*cast, *(member for member in members if member.character not in there))

    def hide_newcomers(campaign: Campaign) -> Campaign:
        ever_cast = {member.character for yarn in campaign.yarns for member in yarn.cast}
        seen = {each.person for each in campaign.characters if each.id in ever_cast}
        new = {it.id for it in characters if not it.is_player_character and it.person not in seen}
        return CHARACTERS.update(
            lambda cast: tuple(replace(it, secret=True) if it.id in new else it for it in cast)
        )(campaign)

    return in_one_step(hide_newcomers, YARNS.item(yarn_id).field(lambda it: it.cast).update(add))


def both_sides_hint(cast: Iterable[CastEntry]) -> str:
    held = [each for each in cast if each.held_by_player and each.player]
    for first, second in combinations(held, 2):
        if first.opposes(second) and name_key(first.player) == name_key(second.player):
            return (
                f"{first.player} holds both sides of a conflict: {first.character.title} and "
                f"{second.character.title}. Give one of them to someone else."
            )
    return ""

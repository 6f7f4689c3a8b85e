"""A recurring character has a version for each Yarn. Each is a whole character of its own."""

from collections.abc import Iterable
from itertools import chain, count

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.campaign.web import Pin
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.links import TO_LINKS, reach_of, relinked, with_new_ids
from rustbelt_desktop.model.records import Item, Record, name_key
from rustbelt_desktop.model.shape import records_in, rewrite, rewrite_outer
from rustbelt_desktop.yarns.cast import YARNS, add_to_cast

LONGEST_LABEL = 200


def versions_of(characters: Iterable[Character], character: Character) -> list[Character]:
    """Itself included, in the order in which they were made."""
    person, kind = character.person, type(character)
    return [each for each in characters if each.person == person and type(each) is kind]


def previous_version(campaign: Campaign, character: Character) -> Character | None:
    versions = versions_of(campaign.characters, character)
    at = next((at for at, each in enumerate(versions) if each.id == character.id), 0)
    return versions[at - 1] if at else None


def new_version(campaign: Campaign, character: AnyCharacter, yarn: Yarn) -> AnyCharacter:
    """Its name has the Yarn's after it, because a roster tells characters apart by name."""
    taken = {name_key(each.name) for each in campaign.characters}
    stem, label = character.own_name[:LONGEST_LABEL], yarn.title[:LONGEST_LABEL]
    label = label.replace("(", "[").replace(")", "]")  # or own_name could not tell where it begins
    names = chain([f"{stem} ({label})"], (f"{stem} ({label} {number})" for number in count(2)))
    name = next(each for each in names if name_key(each) not in taken)
    return replace(with_new_ids(character), name=name, lineage=character.person)


def add_version(games: Games, yarn_id: str, old: Character, version: AnyCharacter) -> Edit:
    """Add a `new_version` of `old`, in the place that `old` had in one Yarn."""
    pairs = zip(records_in(old), records_in(version), strict=True)
    renewed = {a.id: b.id for a, b in pairs if isinstance(a, Item) and isinstance(b, Item)}

    def recast(yarn: Yarn) -> Yarn:
        return rewrite(yarn, lambda it: relinked(it, lambda link: renewed.get(link, link))) or yarn

    return in_one_step(
        CHARACTERS.add(version),
        *(game.add_version(old, version) for game in games.values()),
        YARNS.item(yarn_id).update(recast),
        add_to_cast(yarn_id, [version]),
    )


def delete_characters(*character_ids: str) -> Edit:
    """Relationships and a place on the web pass to the latest version that is left, if any."""
    gone = set(character_ids)

    def hand_over(campaign: Campaign) -> Campaign:
        left = {each.person: each.id for each in campaign.characters if each.id not in gone}
        going = (each for each in campaign.characters if each.id in gone)
        heirs = {each.id: left[each.person] for each in going if each.person in left}
        if not heirs:
            return campaign

        def now(link: str) -> str:
            return heirs.get(link, link)

        def pass_on(it: Record) -> Record:
            if isinstance(it, Relationship) and (it.first in heirs or it.second in heirs):
                return replace(it, first=now(it.first), second=now(it.second))
            if isinstance(it, Pin) and it.character in heirs:
                return replace(it, character=now(it.character))
            return it

        def in_entry(entry: Record) -> Record | None:
            linked = not reach_of(entry).links.isdisjoint(heirs)
            return rewrite(entry, pass_on, TO_LINKS) if linked else entry

        return rewrite_outer(campaign, in_entry)

    return in_one_step(hand_over, CHARACTERS.remove(*gone))

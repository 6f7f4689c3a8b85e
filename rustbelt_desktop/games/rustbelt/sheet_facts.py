"""What a character's sheet says, fact by fact, so that two states of it can be compared."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS
from rustbelt_desktop.campaign.rustbelt.psyche import PsycheEntry
from rustbelt_desktop.campaign.session import SheetFact, fact
from rustbelt_desktop.games.rustbelt.changes import STRUCK_WORDS, named
from rustbelt_desktop.games.rustbelt.psyche import RATINGS
from rustbelt_desktop.model.errors import quoted


def sheet_facts(character: RustbeltCharacter) -> Iterator[SheetFact]:
    for key, entry in character.psyche():
        yield fact(entry.id, named(entry), _standing(key, entry), psyche=True)
    for track in TRACK_KEYS:
        yield fact(track, track.title(), character.tracks[track])
    for ability in ABILITY_KEYS:
        yield fact(ability, ability.title(), character.abilities[ability].score)
    for extra in character.extra_abilities:
        yield fact(extra.id, f"Ability {quoted(extra.name)}", extra.score)
    for trait in character.traits:
        yield fact(trait.id, f"Trait {quoted(trait.name)}", f"Rank {trait.rank}")
    for effect in character.effects:
        noun = "Death" if effect.death else "Injury" if effect.injury else "Effect"
        yield fact(effect.id, f"{noun} {quoted(effect.text)}", effect.wound)
    for gear in character.gear:
        yield fact(gear.id, f"Gear {quoted(gear.name)}", gear.stats)


def _standing(key: str, entry: PsycheEntry) -> str:
    if entry.struck:
        return STRUCK_WORDS[key]
    return f"{RATINGS[key][1]} {entry.rating}" if key in RATINGS else ""

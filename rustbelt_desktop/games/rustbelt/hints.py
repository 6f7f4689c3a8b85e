"""Quiet advice from the book about a character as it stands."""

from rustbelt_desktop.campaign.rustbelt.abilities import FREAKISH, HIGHEST_SCORE, AbilityKey
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.games.rustbelt.character_kinds import kind_guides

BEST_WORN_ARMOR = 3


def ability_hint(character: RustbeltCharacter, key: AbilityKey) -> str:
    kind, ability = kind_guides()[character.kind], character.abilities[key]
    least, most = kind.usual_scores(key, character.origin_rust)
    if not least <= ability.score <= most:
        if kind.bound_by_rust:
            return f"Above the Rust where it arose ({most})."
        usual = f"{least} or more" if most == HIGHEST_SCORE else f"{least} to {most}"
        return f"Usually {usual} for this kind."
    if kind.person and ability.score >= FREAKISH and not ability.description:
        return "A 10 is freakish. Say how it came about."
    return ""


def psyche_hint(character: RustbeltCharacter) -> str:
    if character.is_player_character and not character.hungers:
        return "Start with a Hunger: everything else grows from it. The rest can come in play."
    return ""


def gear_hint(character: RustbeltCharacter, gear: Gear) -> str:
    if fatigue := gear.fatigue(character.abilities.tough.score):
        return f"Heavier than Tough: {fatigue} Sweat each time it is used in a fight."
    if gear.armor_value > BEST_WORN_ARMOR:
        return f"Armor above {BEST_WORN_ARMOR} is more than most people could wear."
    if gear.malfunction_rate == 1:
        return "A d10 never rolls under 1: Malfunction Rates run from 2 to 10."
    return ""

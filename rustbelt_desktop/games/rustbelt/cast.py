"""Finding this game's characters in the cast."""

from typing import TypeGuard

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.records import find


def can_roll(character: object) -> TypeGuard[RustbeltCharacter]:
    return isinstance(character, RustbeltCharacter) and character.has_stats


def rustbelt_cast(campaign: Campaign) -> list[RustbeltCharacter]:
    """Every Rustbelt character with stats, those in the scene first."""
    present = set(campaign.stage.present)
    return sorted(filter(can_roll, campaign.characters), key=lambda each: each.id not in present)


def rustbelt_character(campaign: Campaign, character_id: str | None) -> RustbeltCharacter | None:
    found = find(campaign.characters, character_id)
    return found if isinstance(found, RustbeltCharacter) else None


def sheet_at(character_id: str) -> Address[RustbeltCharacter]:
    return CHARACTERS.item(character_id).of_type(RustbeltCharacter)

"""What the fields of the fillable sheet mean."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.attributes import (
    ATTRIBUTE_KEYS,
    Attribute,
    AttributeKey,
)
from rustbelt_desktop.campaign.hundred_lite.character import (
    LEVELS,
    Attack,
    Enhancement,
    Feature,
    HundredLiteCharacter,
    Skill,
)
from rustbelt_desktop.edits import CHARACTERS, in_one_step
from rustbelt_desktop.games.common_cells import common_cells
from rustbelt_desktop.games.hundred_lite.summaries import attack_from, enhancement_from
from rustbelt_desktop.interface.sheet_form import (
    WORDS,
    Cell,
    Rows,
    SheetForm,
    number_cell,
    one_of,
    summary_cell,
    text_cell,
    tick_cell,
    whole_number,
)
from rustbelt_desktop.model.address import Address

AnyFeature = TypeVar("AnyFeature", bound=Feature)


def sheet_form(character_id: str) -> SheetForm:
    at = CHARACTERS.item(character_id).of_type(HundredLiteCharacter)
    attributes = at.field(lambda it: it.attributes)
    cells = common_cells(at)
    cells["level"] = summary_cell("Level", at, lambda it: it.level.title(), _at_level)
    cells["broken"] = tick_cell("Broken", attributes.field(lambda it: it.broken))
    cells["shaken"] = tick_cell("Shaken", attributes.field(lambda it: it.shaken))
    for key in ATTRIBUTE_KEYS:
        attribute: Address[Attribute] = Address((*attributes.steps, key))
        cells[key] = number_cell(key.title(), attribute.field(lambda it: it.rating))
        cells[f"{key}-now"] = _current(key, attribute)
    armor = _features("Enhancement", _reworded_enhancement)
    return SheetForm(
        cells,
        {
            "skills": Rows(at.field(lambda it: it.skills), Skill, partial(_skill, at)),
            "strengths": _plain("Strength", at.field(lambda it: it.strengths)),
            "weaknesses": _plain("Weakness", at.field(lambda it: it.weaknesses)),
            "attacks": Rows(
                at.field(lambda it: it.attacks), Attack, _features("Attack", attack_from)
            ),
            "abilities": _plain("Ability", at.field(lambda it: it.abilities)),
            "enhancements": Rows(at.field(lambda it: it.enhancements), Enhancement, armor),
            "equipment": _plain("Equipment", at.field(lambda it: it.equipment)),
        },
    )


def _at_level(character: HundredLiteCharacter, typed: str) -> HundredLiteCharacter:
    return replace(character, level=one_of(typed, LEVELS))


def _current(key: AttributeKey, attribute: Address[Attribute]) -> Cell:
    """Empty while there is no damage."""

    def lowered_to(old: Attribute, typed: str) -> Attribute:
        return old.at(whole_number(typed, 0, old.rating) if typed else old.rating)

    return summary_cell(
        f"{key.title()} now", attribute, lambda it: str(it.current) if it.damage else "", lowered_to
    )


def _skill(owner: Address[HundredLiteCharacter], skill: Address[Skill]) -> Mapping[str, Cell]:
    """Only a hero's sheet has skills, so one on a blank sheet makes a hero."""
    name = text_cell("Skill", skill.field(lambda it: it.name))
    as_hero = owner.update(lambda it: replace(it, kind="player"))
    return {
        WORDS: replace(name, write=lambda typed: in_one_step(name.write(typed), as_hero)),
        "rating": number_cell("Skill's percentage", skill.field(lambda it: it.rating)),
    }


def _features(
    label: str, reworded: Callable[[AnyFeature, str], AnyFeature]
) -> Callable[[Address[AnyFeature]], Mapping[str, Cell]]:
    return lambda feature: {WORDS: summary_cell(label, feature, lambda it: it.summary, reworded)}


def _plain(label: str, features: Address[tuple[Feature, ...]]) -> Rows[Feature]:
    return Rows(features, Feature, _features(label, lambda it, typed: replace(it, text=typed)))


def _reworded_enhancement(enhancement: Enhancement, typed: str) -> Enhancement:
    """A sheet prints the resistance, so a player who deletes it means it."""
    return enhancement_from(replace(enhancement, resists=0), typed)

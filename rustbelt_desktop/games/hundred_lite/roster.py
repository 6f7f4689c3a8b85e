"""A Hundred Lite character as a row of a roster."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.attributes import (
    ATTRIBUTE_KEYS,
    HIGHEST_RATING,
)
from rustbelt_desktop.campaign.hundred_lite.character import (
    LEVELS,
    Attack,
    Enhancement,
    Feature,
    HundredLiteCharacter,
    Skill,
)
from rustbelt_desktop.files.cells import ListEntry, Rating, whole_number
from rustbelt_desktop.games.hundred_lite.levels import levels
from rustbelt_desktop.games.hundred_lite.summaries import (
    DAMAGE,
    RESISTS,
    attack_from,
    enhancement_from,
)
from rustbelt_desktop.interface.roster import ListColumn, RosterColumns
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.wording import listed

SHEET: Address[HundredLiteCharacter] = Address()
ATTRIBUTES = {key.title(): key for key in ATTRIBUTE_KEYS}
LEVEL = "Level"


def _summary(feature: Feature) -> ListEntry:
    return ListEntry(feature.summary)


def _features(address: Address[tuple[Feature, ...]]) -> ListColumn[Feature]:
    return ListColumn(address, Feature, _summary, lambda it, entry: replace(it, text=entry.text))


LISTS: dict[str, ListColumn[Any]] = {
    "Skills": ListColumn[Skill](
        SHEET.field(lambda it: it.skills),
        Skill,
        lambda it: ListEntry(it.name, it.rating),
        lambda it, entry: replace(it, name=entry.text, rating=entry.rating_or(it.rating)),
        Rating("A skill", 0, HIGHEST_RATING, unit="%?"),
    ),
    "Strengths": _features(SHEET.field(lambda it: it.strengths)),
    "Weaknesses": _features(SHEET.field(lambda it: it.weaknesses)),
    "Attacks": ListColumn[Attack](
        SHEET.field(lambda it: it.attacks),
        Attack,
        _summary,
        lambda it, entry: attack_from(it, entry.text),
        mark=DAMAGE,
    ),
    "Abilities": _features(SHEET.field(lambda it: it.abilities)),
    "Enhancements": ListColumn[Enhancement](
        SHEET.field(lambda it: it.enhancements),
        Enhancement,
        _summary,
        lambda it, entry: enhancement_from(it, entry.text),
        mark=RESISTS,
    ),
    "Equipment": _features(SHEET.field(lambda it: it.equipment)),
}


class HundredLiteRoster(RosterColumns[HundredLiteCharacter]):
    character_type = HundredLiteCharacter
    columns = (LEVEL, *ATTRIBUTES, *LISTS)
    scores = tuple(ATTRIBUTES)
    lists = LISTS
    aliases: ClassVar = {"Gear": "Equipment", "Ability": "Abilities", "Weakness": "Weaknesses"}

    def new_character(
        self, name: str, is_npc: bool | None, cells: Mapping[str, str]
    ) -> HundredLiteCharacter:
        """Only an NPC has a level, and only a player character has rated skills."""
        if is_npc is False or ("Skills" in cells and LEVEL not in cells and not is_npc):
            return HundredLiteCharacter(name=name, kind="player")
        scores = (re.match("[0-9]{1,3}", cells.get(column, "")) for column in ATTRIBUTES)
        points = sum(int(score[0]) for score in scores if score)
        fitting = (key for key in LEVELS if points <= levels()[key].most_points)
        return HundredLiteCharacter(
            name=name, level=next(fitting, "elite") if points else "average"
        )

    def value(self, character: HundredLiteCharacter, column: str) -> str:
        if column == LEVEL:
            return "" if character.is_player_character else character.level.title()
        return str(character.attributes[ATTRIBUTES[column]].rating)

    def with_value(
        self, character: HundredLiteCharacter, column: str, cell: str
    ) -> HundredLiteCharacter:
        if column == LEVEL:
            if not (level := next((it for it in LEVELS if it == cell.lower()), None)):
                raise InputError(f"Level is not {listed(LEVELS, 'or')}: {quoted(cell)}")
            return replace(character, level=level)
        key, rating = ATTRIBUTES[column], whole_number(cell.rstrip("% "), column, 0, HIGHEST_RATING)
        attribute = replace(character.attributes[key], rating=rating)
        return replace(character, attributes=replace(character.attributes, **{key: attribute}))

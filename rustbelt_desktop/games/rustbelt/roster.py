"""A Rustbelt character as a row of a roster."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.abilities import (
    ABILITY_KEYS,
    HIGHEST_RANK,
    HIGHEST_SCORE,
    Trait,
)
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.psyche import (
    HIGHEST_DEEPNESS,
    HIGHEST_GRIP,
    Faith,
    Hunger,
    Limit,
    Vice,
    Woe,
)
from rustbelt_desktop.files.cells import ListEntry, Rating, whole_number
from rustbelt_desktop.interface.roster import ListColumn, RosterColumns
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.shape import fields_of

SHEET: Address[RustbeltCharacter] = Address()
ABILITIES = {key.title(): key for key in ABILITY_KEYS}
TRACKS = {
    "Blood": SHEET.field(lambda it: it.tracks.blood),
    "Sweat": SHEET.field(lambda it: it.tracks.sweat),
    "Tears": SHEET.field(lambda it: it.tracks.tears),
}
LISTS: dict[str, ListColumn[Any]] = {
    "Hunger": ListColumn[Hunger](
        SHEET.field(lambda it: it.hungers),
        Hunger,
        lambda it: ListEntry(it.text),
        lambda it, entry: replace(it, text=entry.text),
    ),
    "Vice": ListColumn[Vice](
        SHEET.field(lambda it: it.vices),
        Vice,
        lambda it: ListEntry(it.text, it.grip),
        lambda it, entry: replace(it, text=entry.text, grip=entry.rating_or(it.grip)),
        Rating("Grip", 0, HIGHEST_GRIP),
    ),
    "Faith": ListColumn[Faith](
        SHEET.field(lambda it: it.faiths),
        Faith,
        lambda it: ListEntry(it.text, struck=it.lost),
        lambda it, entry: replace(it, text=entry.text, lost=it.lost or entry.struck),
        can_strike=True,
    ),
    "Woe": ListColumn[Woe](
        SHEET.field(lambda it: it.woes),
        Woe,
        lambda it: ListEntry(it.text, it.deepness, it.healed),
        lambda it, entry: replace(
            it,
            text=entry.text,
            deepness=entry.rating_or(it.deepness),
            healed=it.healed or entry.struck,
        ),
        Rating("Deepness", 0, HIGHEST_DEEPNESS),
        can_strike=True,
    ),
    "Limits": ListColumn[Limit](
        SHEET.field(lambda it: it.limits),
        Limit,
        lambda it: ListEntry(it.text, struck=it.lost),
        lambda it, entry: replace(it, text=entry.text, lost=it.lost or entry.struck),
        can_strike=True,
    ),
    "Traits": ListColumn[Trait](
        SHEET.field(lambda it: it.traits),
        Trait,
        lambda it: ListEntry(it.name, it.rank),
        lambda it, entry: replace(it, name=entry.text, rank=entry.rating_or(it.rank)),
        Rating("rank", 1, HIGHEST_RANK),
    ),
    "Gear": ListColumn[Gear](
        SHEET.field(lambda it: it.gear),
        Gear,
        lambda it: ListEntry(it.name),
        lambda it, entry: replace(it, name=entry.text),
    ),
}


class RustbeltRoster(RosterColumns[RustbeltCharacter]):
    character_type = RustbeltCharacter
    columns = (*ABILITIES, *LISTS, *TRACKS)
    scores = tuple(ABILITIES)
    lists = LISTS

    def new_character(
        self, name: str, is_npc: bool | None, cells: Mapping[str, str]
    ) -> RustbeltCharacter:
        return RustbeltCharacter(name=name, kind="npc" if is_npc else "player")

    def value(self, character: RustbeltCharacter, column: str) -> str:
        if key := ABILITIES.get(column):
            return str(character.abilities[key].score)
        return str(TRACKS[column].read(character))

    def with_value(self, character: RustbeltCharacter, column: str, cell: str) -> RustbeltCharacter:
        if key := ABILITIES.get(column):
            score = whole_number(cell, column, 0, HIGHEST_SCORE)
            ability = replace(character.abilities[key], score=score)
            return replace(character, abilities=replace(character.abilities, **{key: ability}))
        marks = whole_number(cell, column, 0, fields_of(Tracks)[column.lower()].most or 0)
        marked: RustbeltCharacter = TRACKS[column].set(marks)(character)
        return marked

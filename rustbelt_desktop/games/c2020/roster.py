"""A C2020 character as a row of a roster."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

import resources
from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.stats import HIGHEST_RATING, STAT_KEYS, Attitude, StatKey
from rustbelt_desktop.campaign.c2020.traits import (
    Gear,
    Passion,
    Personality,
    Reputation,
    Skill,
    Trait,
)
from rustbelt_desktop.files.cells import ListEntry, Rating, whole_number
from rustbelt_desktop.games.c2020.life import with_written_stat
from rustbelt_desktop.interface.roster import ListColumn, RosterColumns
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.records import name_key

AnyTrait = TypeVar("AnyTrait", bound=Trait)
SHEET: Address[C2020Character] = Address()
STATS = {key.upper(): key for key in STAT_KEYS}
RATING = Rating("A rating", 0, HIGHEST_RATING)
ON_STAT = re.compile(rf" \[({'|'.join(STATS)})\]$", re.IGNORECASE)
CYBERWARE = " [cyberware]"


@cache
def _usual_stats() -> dict[str, StatKey]:
    lines = resources.read_text("c2020/ideas/skills.txt").splitlines()
    pairs = (line.partition(" | ") for line in lines)
    return {name_key(name): STATS[key.upper()] for name, _, key in pairs if key.upper() in STATS}


def _usual_stat(skill_name: str) -> StatKey:
    return _usual_stats().get(name_key(skill_name), Skill().stat)


def _skill_entry(skill: Skill) -> ListEntry:
    """Its Stat stands after it, as in `Forgery [TEK]`, unless that is the usual one."""
    stat = "" if skill.stat == _usual_stat(skill.name) else f" [{skill.stat.upper()}]"
    return ListEntry(skill.name + stat, skill.rating)


def _skill(old: Skill, entry: ListEntry) -> Skill:
    named, name = ON_STAT.search(entry.text), ON_STAT.sub("", entry.text)
    stat = STATS[named[1].upper()] if named else old.stat if old.name else _usual_stat(name)
    return replace(old, name=name, stat=stat, rating=entry.rating_or(old.rating))


def _traits(
    address: Address[tuple[AnyTrait, ...]], blank: Callable[[], AnyTrait]
) -> ListColumn[AnyTrait]:
    return ListColumn(
        address,
        blank,
        lambda it: ListEntry(it.name, it.rating),
        lambda it, entry: replace(it, name=entry.text, rating=entry.rating_or(it.rating)),
        RATING,
    )


LISTS: dict[str, ListColumn[Any]] = {
    "Skills": ListColumn[Skill](
        SHEET.field(lambda it: it.skills), Skill, _skill_entry, _skill, RATING, mark=ON_STAT
    ),
    "Personality": _traits(SHEET.field(lambda it: it.personality), Personality),
    "Passions": _traits(SHEET.field(lambda it: it.passions), Passion),
    "Reputations": _traits(SHEET.field(lambda it: it.reputations), Reputation),
    "Gear": ListColumn[Gear](
        SHEET.field(lambda it: it.gear),
        Gear,
        lambda it: ListEntry(it.name + (CYBERWARE if it.cyberware else "")),
        lambda it, entry: replace(
            it,
            name=entry.text.removesuffix(CYBERWARE),
            cyberware=it.cyberware or entry.text.endswith(CYBERWARE),
        ),
        mark=re.compile(f"{re.escape(CYBERWARE)}$"),
    ),
}


class C2020Roster(RosterColumns[C2020Character]):
    character_type = C2020Character
    columns = (*STATS, *LISTS)
    scores = tuple(STATS)
    lists = LISTS
    aliases: ClassVar = {"Equipment": "Gear", "Tech": "TEK"}

    def new_character(
        self, name: str, is_npc: bool | None, cells: Mapping[str, str]
    ) -> C2020Character:
        attitude: Attitude = "wil" if "WIL" in cells else "pnk"
        return C2020Character(
            name=name, kind="npc" if is_npc else "player", attitude=attitude, stage="adult"
        )

    def value(self, character: C2020Character, column: str) -> str:
        key = STATS[column]
        return str(character.stat(key)) if key in character.stat_keys else ""

    def with_value(self, character: C2020Character, column: str, cell: str) -> C2020Character:
        rating = whole_number(cell, column, 0, HIGHEST_RATING)
        return with_written_stat(character, STATS[column], rating)

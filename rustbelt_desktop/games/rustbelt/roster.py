"""A Rustbelt character as a row of a roster."""

from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.abilities import (
    ABILITY_KEYS,
    HIGHEST_RANK,
    HIGHEST_SCORE,
    Trait,
)
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, Tracks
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
from rustbelt_desktop.files.cells import (
    ListColumn,
    ListEntry,
    Rating,
    read_entry,
    split_list,
    whole_number,
    write_entry,
)
from rustbelt_desktop.interface.roster import RosterColumns
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.shape import fields_of

LISTS = {
    "Hunger": ListColumn("hungers", Hunger),
    "Vice": ListColumn("vices", Vice, rating=Rating("grip", "Grip", 0, HIGHEST_GRIP)),
    "Faith": ListColumn("faiths", Faith, struck_field="lost"),
    "Woe": ListColumn(
        "woes", Woe, "text", Rating("deepness", "Deepness", 0, HIGHEST_DEEPNESS), "healed"
    ),
    "Limits": ListColumn("limits", Limit, struck_field="lost"),
    "Traits": ListColumn("traits", Trait, "name", Rating("rank", "rank", 1, HIGHEST_RANK)),
    "Gear": ListColumn("gear", Gear, "name"),
}
COLUMNS = (
    "Name",
    "Player",
    "Concept",
    *(key.title() for key in ABILITY_KEYS),
    *LISTS,
    *(key.title() for key in TRACK_KEYS),
    "Notes",
)


def _list_cell(character: RustbeltCharacter, column: ListColumn) -> str:
    entries = (_entry(item, column) for item in getattr(character, column.field))
    return "; ".join(write_entry(entry) for entry in entries if entry.text.strip())


def _entry(item: Any, column: ListColumn) -> ListEntry:
    return ListEntry(
        getattr(item, column.text_field),
        getattr(item, column.rating.field) if column.rating else None,
        bool(column.struck_field and getattr(item, column.struck_field)),
    )


def _merged(old: tuple[Any, ...], cell: str, column: ListColumn) -> tuple[Any, ...]:
    """The cell is the whole list. An entry that was there keeps its marks, stats and links, and
    one that is struck through stays, as it would on paper."""
    pieces = split_list(cell)
    if len(pieces) + len(old) > limits.ENTRIES:
        raise InputError(f"over the limit of {limits.ENTRIES:,} entries in one list")
    unmatched: dict[str, list[Any]] = defaultdict(list)
    for item in old:
        unmatched[name_key(getattr(item, column.text_field))].append(item)
    items: list[Any] = []
    faults: list[str] = []
    for piece in pieces:
        try:
            entry = read_entry(piece, column)
        except InputError as error:
            faults += error.faults
            continue
        same = unmatched[name_key(entry.text)]
        items.append(_filled(same.pop(0) if same else column.item(), entry, column))
    if faults:
        raise InputError(*faults)
    left = (item for same in unmatched.values() for item in same)
    return (*items, *(item for item in left if getattr(item, "struck", False)))


def _filled(item: Any, entry: ListEntry, column: ListColumn) -> Any:
    fields: dict[str, Any] = {column.text_field: entry.text}
    if column.rating and entry.rating is not None:
        fields[column.rating.field] = entry.rating
    if column.struck_field and entry.struck:
        fields[column.struck_field] = True
    return replace(item, **fields)


class RustbeltRoster(RosterColumns[RustbeltCharacter]):
    character_type = RustbeltCharacter
    columns = COLUMNS
    lists = LISTS
    rated_lists = frozenset(name for name, column in LISTS.items() if column.rating)

    def new_character(self, name: str, is_npc: bool) -> RustbeltCharacter:
        return RustbeltCharacter(name=name, kind="npc" if is_npc else "player")

    def row(self, character: RustbeltCharacter) -> dict[str, str]:
        return {
            "Name": character.name.strip() or character.title,
            "Player": character.player,
            "Concept": character.concept,
            **{key.title(): str(character.abilities[key].score) for key in ABILITY_KEYS},
            **{name: _list_cell(character, column) for name, column in LISTS.items()},
            **{key.title(): str(getattr(character.tracks, key)) for key in TRACK_KEYS},
            "Notes": character.notes,
        }

    def with_cell(self, character: RustbeltCharacter, column: str, cell: str) -> RustbeltCharacter:
        key: Any = column.lower()
        if len(cell) > limits.TEXT_LENGTH:
            raise InputError(f"{column} is over the limit of {limits.TEXT_LENGTH:,} characters")
        if column in LISTS:
            field = LISTS[column].field
            return replace(
                character, **{field: _merged(getattr(character, field), cell, LISTS[column])}
            )
        if key in ABILITY_KEYS:
            score = whole_number(cell, column, 0, HIGHEST_SCORE)
            abilities = replace(
                character.abilities, **{key: replace(character.abilities[key], score=score)}
            )
            return replace(character, abilities=abilities)
        if key in TRACK_KEYS:
            marks = whole_number(cell, column, 0, fields_of(Tracks)[key].most or 0)
            return replace(character, tracks=replace(character.tracks, **{key: marks}))
        return character if column == "Name" else replace(character, **{key: cell})

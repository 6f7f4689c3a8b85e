"""Finding a roster's headings, the field that each column holds, and whose game it is."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

from rustbelt_desktop.exchange.delimited import Row
from rustbelt_desktop.exchange.roster_fields import (
    CONCEPT,
    NAME,
    NO,
    NOTES,
    PLAYER,
    SECRET_NOTES,
    SHARED,
    TAGS,
    UNMET,
    YES,
    Rosters,
)
from rustbelt_desktop.files.cells import NUMBER
from rustbelt_desktop.interface.roster import RosterColumns, heading_key
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import name_key

INTO_NOTES, INTO_SECRETS = "Notes, after its heading", "Secret notes, after its heading"
SURNAME, LEFT_OUT = "Last name", "Leave out"
OTHER_FIELDS = (SURNAME, INTO_NOTES, INTO_SECRETS, LEFT_OUT)
NAME_HEADINGS = (
    r"(?:npc|character|char|pc|full|person|hero|creature|monster)(?:s|'s|’s)? ?names?",
    r"names? (?:of (?:the )?)?(?:npc|character)s?|npcs?|characters?|pcs?|person",
    r"(?:first|given|fore) ?names?",
)
"""Besides Name itself, the likeliest first."""
SURNAME_HEADING = re.compile(r"(?:last|family|sur) ?names?")
SECRET_HEADING = re.compile(
    r"\b(?:secret(?:s|ly)?|secrecy|[gd]ms?(?:notes?|only|info)?|truths?|hidden|private|spoilers?"
    r"|(?:game|dungeon) ?masters?|referee|confidential)\b"
)
LONGEST_HEADING = 60
_BY_KEY = {heading_key(field): field for field in SHARED}


@dataclass(frozen=True, slots=True)
class Header:
    row: int
    headings: list[str]
    """An empty one is named by its place."""
    fields: list[str]
    """What each column holds."""
    game: str
    examples: list[str]
    """The first thing in each column."""
    is_shared: bool
    """It has no column that is any one game's."""

    @property
    def is_of_npcs(self) -> bool:
        """Its names stand under a heading such as "NPC name"."""
        return bool(
            re.search(r"npc|monster|creature", self.headings[self.fields.index(NAME)].lower())
        )


def _words(heading: str) -> str:
    """`npcName`, `NPC_name` and `G.M. notes` as plain words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])", " ", heading)
    return " ".join(re.findall(r"[^\W_]+(?:['’]s)?", spaced.replace(".", "").lower()))


def field_named(rosters: Rosters, name: str) -> str | None:
    """In any game."""
    own = (roster.column_named(name) for roster in rosters.values())
    others = (field for field in OTHER_FIELDS if name_key(field) == name_key(name))
    return _BY_KEY.get(heading_key(_words(name))) or next(filter(None, (*own, *others)), None)


def name_column(cells: Sequence[str]) -> int | None:
    keys = [heading_key(cell) for cell in cells]
    if heading_key(NAME) in keys:
        return keys.index(heading_key(NAME))
    words = [_words(cell[:LONGEST_HEADING]) for cell in cells]
    patterns = ("names?", *NAME_HEADINGS)
    places = (at for it in patterns for at, cell in enumerate(words) if re.fullmatch(it, cell))
    return next(places, None)


def header_score(rosters: Rosters, chosen: Mapping[str, str], cells: Sequence[str]) -> int:
    """How many of the cells name a field, if one of them is for the name."""
    given = {name_key(heading): field for heading, field in chosen.items()}
    filled = [cell for cell in cells if cell and len(cell) <= limits.NAME_LIMIT]
    fields = {given.get(name_key(cell)) or field_named(rosters, cell) for cell in filled}
    has_name = NAME in fields or name_column(filled) is not None
    return len((fields | {NAME}) - {None}) if has_name else 0


def header_row(rosters: Rosters, chosen: Mapping[str, str], start: Sequence[Row]) -> Row | None:
    """Further down than the first full row, only Name itself will do: "NPC" may be an entry."""
    widths = [sum(map(bool, cells)) for _, cells in start]
    first_full = next((at for at, it in enumerate(widths) if 2 * it > max(widths)), 0)

    def merit(at: int) -> tuple[int, bool]:
        cells = start[at][1]
        score = header_score(rosters, chosen, cells)
        is_plain = heading_key(NAME) in map(heading_key, cells)
        return score if is_plain or score > 1 or at == first_full else 0, at == first_full

    best = max(range(len(start)), key=merit, default=None)
    return start[best] if best is not None and merit(best)[0] else None


def has_released_columns(rosters: Rosters, cells: Sequence[str]) -> bool:
    """Name, and another column of the first game's roster."""
    first = next(iter(rosters.values()))
    fields = {first.column_named(it) or _BY_KEY.get(heading_key(it)) for it in cells}
    return NAME in fields and bool(fields & {PLAYER, CONCEPT, NOTES, *first.columns})


def read_header(
    rosters: Rosters,
    top: Row,
    body: Sequence[Row],
    chosen: Mapping[str, str],
    game: str | None,
    main_game: str,
) -> Header:
    number, cells = top
    headings = [cell or f"Column {at + 1}" for at, cell in enumerate(cells)]
    given = {name_key(heading): field for heading, field in chosen.items()}
    picked = [given.get(name_key(heading)) for heading in headings]
    called = [field or heading for field, heading in zip(picked, headings, strict=True)]
    columns: list[list[str]] = [[] for _ in cells]
    for _, row in body:
        for column, cell in compress(zip(columns, row, strict=False), row):
            column.append(cell)
    game = game or _game_of(rosters, called, columns, main_game)
    roster, name_at = rosters[game], name_column(cells)
    fields = []
    for at, (field, heading) in enumerate(zip(picked, headings, strict=True)):
        if field is None or not (field in (*SHARED, *OTHER_FIELDS) or roster.column_named(field)):
            field = NAME if at == name_at else _field_of(roster, heading, columns[at])
            is_taken = field in picked and not _joins(roster, field)
            field = _as_unknown(heading) if is_taken else field
        fields.append(roster.column_named(field) or field)
    if name_at is not None and re.fullmatch(NAME_HEADINGS[-1], _words(cells[name_at])):
        for at, heading in enumerate(headings):
            if not picked[at] and SURNAME_HEADING.fullmatch(_words(heading)):
                fields[at] = SURNAME
    examples = [next(iter(column), "") for column in columns]
    return Header(number, headings, fields, game, examples, not set(fields) & set(roster.columns))


def check_header(roster: RosterColumns[Any], header: Header) -> None:
    if NAME not in header.fields:
        raise InputError(
            'no row of headings with a "Name" column was found; say which column holds the names, '
            "as with --column Name=HEADING"
        )
    for field in header.fields:
        if header.fields.count(field) > 1 and not _joins(roster, field):
            raise InputError(f"row {header.row}: there are two {field} columns")


def _joins(roster: RosterColumns[Any], field: str) -> bool:
    """Several columns can hold it."""
    return field in (*roster.lists, TAGS, SECRET_NOTES, *OTHER_FIELDS)


def _as_unknown(heading: str) -> str:
    return INTO_SECRETS if SECRET_HEADING.search(_words(heading)) else INTO_NOTES


def _field_of(roster: RosterColumns[Any], heading: str, cells: Sequence[str]) -> str:
    is_yes_or_no = all(cell.lower() in YES | NO for cell in cells)
    if _words(heading) in ("secret", "hidden") and cells and is_yes_or_no:
        return UNMET
    field = roster.column_named(heading) or _BY_KEY.get(heading_key(heading.replace("_", " ")))
    return field if field and (field != UNMET or is_yes_or_no) else _as_unknown(heading)


def _game_of(
    rosters: Rosters, headings: Sequence[str], columns: Sequence[Sequence[str]], main_game: str
) -> str:
    """Another game's than the first, if it has none of the first's own columns and that game's
    scores hold numbers. One score is enough for the campaign's main game."""
    usual, *others = rosters

    def scores(key: str) -> int:
        roster = rosters[key]
        if any(rosters[usual].column_named(it) and not roster.column_named(it) for it in headings):
            return 0
        pairs = zip(headings, columns, strict=True)
        held = [cells for it, cells in pairs if roster.column_named(it) in roster.scores and cells]
        numbers = [bool(re.fullmatch(f"{NUMBER} ?%?", cell)) for cells in held for cell in cells]
        is_enough = len(held) >= (1 if key == main_game else 2)
        return len(held) if is_enough and 2 * sum(numbers) > len(numbers) else 0

    best = max(others, key=scores, default=usual)
    return best if best != usual and scores(best) else usual

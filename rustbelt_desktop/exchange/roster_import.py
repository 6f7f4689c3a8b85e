"""A roster into the campaign: new names are added, and known names are updated."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.exchange import roster_report
from rustbelt_desktop.exchange.delimited import ROWS_ABOVE_HEADER, Row, text_rows
from rustbelt_desktop.exchange.roster_export import roster_of
from rustbelt_desktop.exchange.workbook import is_workbook, workbook_rows
from rustbelt_desktop.files.cells import (
    from_text_cell,
)
from rustbelt_desktop.files.text import decode_text, guessed_encoding
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.importer import Imported
from rustbelt_desktop.interface.roster import Listed, RosterColumns
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import name_key


@dataclass(frozen=True, slots=True)
class _Header:
    roster: RosterColumns[Any]
    known: dict[int, str]
    unknown: dict[int, str]
    width: int


def import_roster(games: Games, campaign: Campaign, data: bytes) -> Imported:
    roster = roster_of(games)
    score = partial(_header_score, roster)
    if is_workbook(data):
        rows, unread = workbook_rows(data, score)
        return Imported(campaign, (), tuple(unread)).then(
            _import_rows(roster, campaign, iter(rows))
        )
    text = decode_text(data)
    guessed = Imported(campaign, (), guessed_encoding(data, text))
    return guessed.then(_import_rows(roster, campaign, text_rows(text, score)))


def import_pasted_roster(games: Games, campaign: Campaign, text: str) -> Imported:
    roster = roster_of(games)
    return _import_rows(
        roster, campaign, text_rows(text.replace("\0", ""), partial(_header_score, roster))
    )


def _header_score(roster: RosterColumns[Any], cells: list[str]) -> int:
    columns = set(map(roster.column_named, cells)) - {None}
    return len(columns) if "Name" in columns else 0


def _read_header(roster: RosterColumns[Any], number: int, cells: list[str]) -> _Header:
    header = _Header(roster, {}, {}, len(cells))
    for index, heading in enumerate(cells):
        column = roster.column_named(heading)
        if column is None:
            header.unknown[index] = heading or f"Column {index + 1}"
        elif column in header.known.values() and column not in roster.lists:
            raise InputError(f"row {number}: there are two {column} columns")
        else:
            header.known[index] = column
    return header


def _import_rows(roster: RosterColumns[Any], campaign: Campaign, rows: Iterator[Row]) -> Imported:
    start = list(islice(rows, ROWS_ABOVE_HEADER))
    scores = [_header_score(roster, cells) for _, cells in start]
    if not any(scores):
        raise InputError('no row of headings with a "Name" column was found')
    at = scores.index(max(scores))
    header, rows = _read_header(roster, *start[at]), chain(start[at + 1 :], rows)
    filled = (row for row in rows if _is_a_character(header, row[1]))
    body = list(islice(filled, limits.ENTRIES + 1))
    if len(body) > limits.ENTRIES:
        raise InputError(f"over the limit of {limits.ENTRIES:,} characters")
    warnings: list[str] = []
    if len(body) > 2 and _is_a_total(header, body):
        warnings.append(f"row {body.pop()[0]} adds up the others, and is left out")

    cast = {each.id: each for each in campaign.characters}
    by_name: dict[str, list[Character]] = defaultdict(list)
    for each in campaign.characters:
        by_name[name_key(each.name)].append(each)
    has_players = any(_known_cells(header, cells).get("Player") for _, cells in body)
    first_row: dict[str, int] = {}
    faults: list[str] = []
    changes: list[str] = []
    for number, cells in body:
        try:
            known = _known_cells(header, cells)
            name = _name_of(header, cells, known)
            if first_row.setdefault(name_key(name), number) != number:
                raise InputError(
                    f"{quoted(name)} is also the name in row {first_row[name_key(name)]}"
                )
            old = _only_one(roster, by_name[name_key(name)], name)
            is_npc = has_players and "Player" not in known
            blank = roster.new_character(name, is_npc)
            new = _with_unknown(_updated(roster, old or blank, known), header, cells)
        except InputError as error:
            faults += (f"row {number}: {fault}" for fault in error.faults)
            continue
        cast[new.id] = new
        changes += roster_report.changes(roster, old, new)
        warnings += (f"row {number}: {doubt}" for doubt in roster_report.doubts(roster, known))
    if faults:
        raise InputError(*faults)

    warnings += (
        f"the column {quoted(heading)} is not one the app knows; it is kept in the notes"
        for index, heading in header.unknown.items()
        if any(index < len(cells) and cells[index] for _, cells in body)
    )
    campaign = CHARACTERS.set(tuple(cast.values()))(campaign)
    return Imported(without_broken_links(campaign), tuple(changes), tuple(warnings))


def _is_a_character(header: _Header, cells: list[str]) -> bool:
    """And not an empty row, the headings over again, or the fence round a pasted block of code."""
    return bool("".join(cells).strip("`")) and _header_score(header.roster, cells) < max(
        2, len(header.known)
    )


def _is_a_total(header: _Header, body: list[Row]) -> bool:
    last = _known_cells(header, body[-1][1])
    if name_key(last.pop("Name", "")).rstrip("s:") not in ("total", "sum", "grand total"):
        return False
    others = [_known_cells(header, cells) for _, cells in body[:-1]]
    return bool(last) and all(
        cell
        == str(
            sum(int(row[column]) for row in others if re.fullmatch(r"\d{1,4}", row.get(column, "")))
        )
        for column, cell in last.items()
    )


def _known_cells(header: _Header, cells: list[str]) -> dict[str, str]:
    """An empty cell says nothing. Two columns of one list are read as one."""
    known: dict[str, str] = {}
    for index, column in header.known.items():
        if index < len(cells) and cells[index]:
            cell = from_text_cell(cells[index])
            known[column] = f"{known[column]}; {cell}" if column in known else cell
    return known


def _name_of(header: _Header, cells: list[str], known: dict[str, str]) -> str:
    if any(cells[header.width :]):
        raise InputError(
            f"it has {len(cells)} cells under {header.width} headings; "
            "put quotation marks round any cell that holds the separator"
        )
    if "Name" not in known:
        raise InputError("Name is empty")
    return known["Name"]


def _only_one(
    roster: RosterColumns[Listed], namesakes: list[Character], name: str
) -> Listed | None:
    if len(namesakes) > 1:
        raise InputError(
            f"{len(namesakes)} characters in the campaign share the name {quoted(name)}; rename one"
        )
    if not namesakes:
        return None
    if not isinstance(namesakes[0], roster.character_type):
        raise InputError(f"{quoted(name)} is a character of another game; rename one of them")
    return namesakes[0]


def _updated(roster: RosterColumns[Listed], character: Listed, known: dict[str, str]) -> Listed:
    faults: list[str] = []
    for column, cell in known.items():
        try:
            character = roster.with_cell(character, column, cell)
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return character


def _with_unknown(character: Listed, header: _Header, cells: list[str]) -> Listed:
    notes = character.notes
    for index, heading in header.unknown.items():
        if index < len(cells) and cells[index]:
            line = f"{heading}: {from_text_cell(cells[index])}"
            if f"\n{line}\n" not in f"\n{notes}\n":
                notes = f"{notes}\n{line}" if notes else line
    if len(notes) > limits.TEXT_LENGTH:
        raise InputError(f"Notes is over the limit of {limits.TEXT_LENGTH:,} characters")
    return replace(character, notes=notes)

"""A character's cells in a roster: those of every game, and then the game's own."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.cells import ListEntry, read_entry, split_list, write_entry
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.roster import Listed, RosterColumns
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import as_prose

NAME, PLAYER, CONCEPT, NOTES, TAGS = "Name", "Player", "Concept", "Notes", "Tags"
SECRET_NOTES, UNMET = "Secret notes", "Unmet"
SHARED = (NAME, PLAYER, CONCEPT, NOTES, TAGS, SECRET_NOTES, UNMET)
YES = frozenset({"yes", "y", "true", "x", "✓", "✔"})
NO = frozenset({"no", "n", "false"})

Rosters = dict[str, RosterColumns[Any]]
"""By the key of the game. A roster is the first one's unless it is plainly another's."""


def rosters_of(games: Games) -> Rosters:
    return {key: roster for key, game in games.items() if (roster := game.roster())}


def open_columns(roster: RosterColumns[Any]) -> tuple[str, ...]:
    """Those that hold no secret, in the order of an export."""
    return (NAME, PLAYER, CONCEPT, *roster.columns, NOTES, TAGS)


def row_of(roster: RosterColumns[Listed], campaign: Campaign, character: Listed) -> dict[str, str]:
    tags = (write_entry(ListEntry(tag)).replace(",", "\\,") for tag in character.tags)
    return {
        NAME: character.name.strip() or character.title,
        PLAYER: character.player,
        CONCEPT: character.concept,
        **{column: roster.cell(character, column) for column in roster.columns},
        NOTES: plain_text(campaign, character.notes),
        TAGS: "; ".join(tags),
        SECRET_NOTES: plain_text(campaign, character.secret_notes),
        UNMET: "yes" if character.secret else "no",
    }


def with_field(
    roster: RosterColumns[Listed], campaign: Campaign, character: Listed, field: str, cell: str
) -> Listed:
    """Raises InputError if the cell cannot be read."""
    _check_length(field, cell)
    if field == PLAYER:
        return replace(character, player=cell)
    if field == CONCEPT:
        return replace(character, concept=cell)
    if field == NOTES:
        return replace(character, notes=_rewritten(campaign, character.notes, cell))
    if field == SECRET_NOTES:
        return replace(character, secret_notes=_rewritten(campaign, character.secret_notes, cell))
    if field == TAGS:
        return with_tags(replace(character, tags=()), _tags_in(cell))
    if field == UNMET:
        if cell.lower() not in YES | NO:
            raise InputError(f"{UNMET} is neither yes nor no: {quoted(cell)}")
        return replace(character, secret=cell.lower() in YES)
    return character if field == NAME else roster.with_cell(character, field, cell)


def with_tags(character: Listed, tags: Iterable[str]) -> Listed:
    every = {name_key(tag): tag for tag in (*character.tags, *tags) if tag}
    if len(every) > limits.TAGS or any(len(tag) > limits.NAME_LIMIT for tag in every.values()):
        raise InputError(f"over the limit of {limits.TAGS} tags of {limits.NAME_LIMIT} characters")
    return replace(character, tags=tuple(every.values()))


def with_line(campaign: Campaign, character: Listed, line: str, is_secret: bool) -> Listed:
    """At the end of the notes, unless they have it already."""
    text = character.secret_notes if is_secret else character.notes
    if f"\n{line}\n" in f"\n{plain_text(campaign, text)}\n":
        return character
    text = f"{text}\n{as_prose(line)}" if text else as_prose(line)
    _check_length(SECRET_NOTES if is_secret else NOTES, text)
    return replace(character, secret_notes=text) if is_secret else replace(character, notes=text)


def _rewritten(campaign: Campaign, old: str, words: str) -> str:
    """A text that already reads so keeps its links and its styling."""
    text = old if plain_text(campaign, old).strip() == words else as_prose(words)
    _check_length("A text", text)
    return text


def _tags_in(cell: str) -> list[str]:
    pieces = split_list(re.sub(r"(?<!\\),|\s(?=#\w)", ";", cell))
    texts = (read_entry(piece.replace("\\,", ","), None, False).text for piece in pieces)
    return [" ".join(text.removeprefix("#").split()) for text in texts]


def _check_length(field: str, text: str) -> None:
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(f"{field} is over the limit of {limits.TEXT_LENGTH:,} characters")

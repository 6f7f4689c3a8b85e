"""The cast as a CSV roster, which import reads back the same."""

import csv
import io
from collections import Counter
from collections.abc import Iterable
from typing import Any

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.files.cells import as_text_cell
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.roster import RosterColumns
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import name_key


def roster_of(games: Games) -> RosterColumns[Any]:
    """The columns of the first game that has any."""
    return next(filter(None, (game.roster() for game in games.values())))


def roster_csv(games: Games, characters: Iterable[Character]) -> bytes:
    text, roster = io.StringIO(), roster_of(games)
    writer = csv.DictWriter(text, roster.columns)
    writer.writeheader()
    for character in characters:
        if isinstance(character, roster.character_type):
            writer.writerow({key: as_text_cell(it) for key, it in roster.row(character).items()})
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def check_roster(games: Games, characters: Iterable[Character]) -> list[str]:
    """Refuses a roster of nobody, and warns of names that import would not tell apart."""
    held = roster_of(games).character_type
    names = Counter(name_key(it.title) for it in characters if isinstance(it, held))
    if not names:
        game = games[held.ruleset].title
        raise InputError(f"a roster holds characters of {game}, and there are none to put in it")
    shared = (name for name, count in names.items() if count > 1)
    return [
        f"several characters are named {quoted(name)}, which import will refuse" for name in shared
    ]

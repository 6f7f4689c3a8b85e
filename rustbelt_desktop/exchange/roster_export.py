"""The cast as a CSV roster, which import reads back the same."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.roster_fields import (
    SECRET_NOTES,
    UNMET,
    open_columns,
    rosters_of,
    row_of,
)
from rustbelt_desktop.files.cells import as_text_cell
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import listed


def usual_game(games: Games, campaign: Campaign, characters: Sequence[Character]) -> str:
    """The first game, if any of them are its; else the main game."""
    first, played = next(iter(rosters_of(games))), {each.ruleset for each in characters}
    return first if first in played else campaign.rulesets[0]


def export_roster(
    games: Games,
    campaign: Campaign,
    characters: Sequence[Character],
    game: str | None = None,
    secrets: bool = False,
) -> tuple[bytes, list[str]]:
    """The file, with those of them who are one game's, and warnings. Refuses a roster of nobody."""
    game = game or usual_game(games, campaign, characters)
    roster, title = games[game].roster(), games[game].title
    held = [each for each in characters if each.ruleset == game]
    others = [each for each in characters if each.ruleset != game]
    if roster is None or not held:
        keys = listed(dict.fromkeys(each.ruleset for each in others), "or")
        advice = f"; ask for another game's, as with --game {keys}" if others else ""
        raise InputError(f"there are no characters of {title} to put in a roster{advice}")
    columns = list(open_columns(roster))
    if secrets:
        columns += [SECRET_NOTES, UNMET] if any(it.secret for it in held) else [SECRET_NOTES]
    writer = csv.writer(text := io.StringIO())
    writer.writerow(columns)
    for character in held:
        row = row_of(roster, campaign, character)
        writer.writerow([as_text_cell(row[column]) for column in columns])
    names = Counter(name_key(each.title) for each in held)
    warnings = [
        f"several characters are named {quoted(name)}, which import will refuse"
        for name, count in names.items()
        if count > 1
    ]
    if others:
        left_out = listed(quoted(each.title) for each in others)
        warnings.append(f"this is a roster of {title}, so it leaves out {left_out}")
    return text.getvalue().encode("utf-8-sig"), warnings  # without the mark, Excel misreads accents

"""Rolling on a table from anywhere in the window."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.interface.game import games_played
from rustbelt_desktop.log.rolls import log_roll
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.tables.drawing import Draw, Rolled
from rustbelt_desktop.tables.library import TableLibrary, built_in_tables
from rustbelt_desktop.tables.table import Table
from rustbelt_desktop.tables.table_text import read_one
from ui.state.desk import Desk


def library_of(desk: Desk) -> TableLibrary:
    """With the built-in tables of the games that the campaign plays."""
    campaign = desk.document.shown
    return TableLibrary(campaign.tables, built_in_tables(games_played(desk.games, campaign)))


def draw_and_log(desk: Desk, parent: QWidget, name: str, table: Table, how: Draw) -> list[Rolled]:
    """Empty if the typing of real dice is cancelled. Raises InputError for an impossible draw."""
    name, library = shorten(name, NAME_LIMIT), library_of(desk)
    drawn = desk.roll(parent, lambda dice: library.draw(table, dice, how, name)) or []
    if drawn:
        entry = LogEntry(text=f"{name}: {said(drawn)}", working=_working(drawn), secret=True)
        desk.document.apply("Roll on a table", log_roll(entry))
    return drawn


def roll_and_log(desk: Desk, parent: QWidget, key: str) -> str | None:
    """Roll once on the table with this id, or this built-in key, and say so in the status bar."""
    library = library_of(desk)
    own, built_in = find(library.own, key), library.built_ins.get(key)
    name = own.title if own else built_in.name if built_in else ""
    if not name:
        return None
    try:
        table = read_one(own.text) if own else library.built_in(key)
        drawn = draw_and_log(desk, parent, name, table, Draw())
    except InputError as error:
        desk.notice.emit(shorten(f"{name} cannot be rolled: {error}", LINE_LIMIT))
        return None
    if not drawn:
        return None
    desk.notice.emit(shorten(f"{name}: {drawn[0].with_original}", LINE_LIMIT))
    return drawn[0].with_original


def said(drawn: Sequence[Rolled]) -> str:
    return " · ".join(each.text for each in drawn)


def _working(drawn: Sequence[Rolled]) -> str:
    return "; ".join(f"{it.working}: {it.original}" if it.original else it.working for it in drawn)

"""Applying what a player has typed into a sheet, and nothing that they left alone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.exchange.filled_pdf import Answer, FilledSheet, read_filled_sheets
from rustbelt_desktop.interface.dispute import Dispute
from rustbelt_desktop.interface.game import Game, Games
from rustbelt_desktop.interface.sheet_form import SPARE, WORDS, Cell, Rows, SheetForm
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import find, name_key
from rustbelt_desktop.model.wording import capitalised, shorten
from rustbelt_desktop.secrecy.players import players_campaign

NOTES = "notes"
Line = Mapping[str, Answer]
"""By column."""


@dataclass
class Returned:
    """The campaign with every undisputed change made."""

    campaign: Campaign
    changes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)


def read_returned_sheets(games: Games, campaign: Campaign, data: bytes) -> Returned:
    """What cannot be used is a warning, or an error if the file changes nothing else."""
    returned = Returned(campaign)
    for sheet in read_filled_sheets(data):
        if not sheet.game:
            returned.warnings += (
                f"{capitalised(key)}: {_quoted(answer.now)} is on no character's sheet"
                for key, answer in sheet.answers.items()
                if answer.changed
            )
        elif any(each.changed for each in sheet.answers.values()):
            _take_sheet(games, sheet, returned)
    if returned.warnings and not (returned.changes or returned.disputes):
        raise InputError(*returned.warnings)
    return returned


def _quoted(value: str) -> str:
    if not value:
        return "nothing"
    return value if value.isdecimal() else f"“{shorten(value, LABEL_LIMIT)}”"


def _take_sheet(games: Games, sheet: FilledSheet, returned: Returned) -> None:
    name, game = sheet.answers.get("name", Answer()), games.get(sheet.game)
    theirs = [it for it in returned.campaign.characters if it.ruleset == sheet.game]
    character = find(theirs, sheet.character)
    if not sheet.character:
        character = next((it for it in theirs if name_key(it.name) == name_key(name.now)), None)
    if game is None or game.sheet_form("") is None:
        returned.warnings.append(f"the sheet of {_quoted(name.now)} cannot be read back")
    elif character and (sheet.character or name.now):
        _Reading(returned, game, character.id, character.title).take(sheet.answers)
    elif sheet.character:
        returned.warnings.append(f"{_quoted(name.was)} is not in this campaign")
    elif not name.now:
        returned.warnings.append("a blank sheet was filled in, but its name was left empty")
    else:
        fresh = game.character_type(name=name.now)
        returned.campaign = CHARACTERS.add(fresh)(returned.campaign)
        returned.changes.append(f"Add {fresh.title}, from a blank sheet")
        _Reading(returned, game, fresh.id, fresh.title, is_new=True).take(sheet.answers)


@dataclass
class _Reading:
    """Of one character's sheet."""

    returned: Returned
    game: Game[Any]
    character_id: str
    who: str
    is_new: bool = False

    @cached_property
    def form(self) -> SheetForm:
        return self.game.sheet_form(self.character_id) or SheetForm()

    @cached_property
    def _as_players_see_it(self) -> Campaign:
        return players_campaign(replace(self.returned.campaign, log=()), [self.character_id])

    def take(self, answers: Mapping[str, Answer]) -> None:
        lines: dict[tuple[str, str], dict[str, Answer]] = defaultdict(dict)
        for key, answer in answers.items():
            name, line, column = self.form.locate(key)
            lines[name, line][column] = answer
        for (name, line), columns in lines.items():
            if typed := next((it for it in columns.values() if it.changed), None):
                with self._noting_faults(self.form.label(f"{name}/{line}") or name):
                    self._take_line(name, line, columns, typed)

    @contextmanager
    def _noting_faults(self, subject: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.returned.warnings.append(f"{self.who}, {subject}: {error}; it was left out")

    def _take_line(self, name: str, line: str, columns: Line, typed: Answer) -> None:
        if rows := self.form.rows.get(name):
            self._take_row(rows, line, columns)
        elif name not in self.form.cells:
            self._keep_in_notes(name, typed)
        elif line.startswith(SPARE):
            self._append(self.form.cells[name], typed.now)
        else:
            self._take_cell(self.form.cells[name], typed, self.form.cells[name].label)

    def _keep_in_notes(self, name: str, typed: Answer) -> None:
        """For a field that only the GM can act on, such as the Yarn's name."""
        if not typed.now or typed.boxes or NOTES not in self.form.cells:
            raise InputError(f"{_quoted(typed.now)} is in a field that is not read back")
        self._append(self.form.cells[NOTES], f"{capitalised(name)}: {typed.now}")

    def _take_cell(self, cell: Cell, answer: Answer, subject: str) -> None:
        ours = cell.read(self.returned.campaign)
        shown, theirs = _as_shown(ours, answer), answer.now
        if not answer.changed or shown.split() == theirs.split():
            return
        untouched = self.is_new or answer.was.split() == shown.split()
        if answer.boxes and untouched:  # any marks beyond the last box are still there
            theirs = str(int(theirs) + int(ours or 0) - int(shown))
        edit = cell.write(theirs)
        if cell.read(edit(self.returned.campaign)) == ours:
            return
        if untouched or answer.was.split() == cell.read(self._as_players_see_it).split():
            self._change(edit, f"{subject}: {_quoted(ours)} → {_quoted(theirs)}")
        else:
            self._dispute(edit, subject, _quoted(ours), _quoted(theirs))

    def _append(self, cell: Cell, words: str) -> None:
        ours = cell.read(self.returned.campaign)
        if not {*map(str.strip, words.splitlines())} <= {*map(str.strip, ours.splitlines())}:
            self._change(
                cell.write(f"{ours}\n{words}".strip()), f"{cell.label}: add {_quoted(words)}"
            )

    def _take_row(self, rows: Rows[Any], line: str, columns: Line) -> None:
        campaign, words = self.returned.campaign, columns.get(WORDS, Answer())
        items = rows.items.read(campaign) or ()
        worded = (
            it for it in items if _words(rows, it.id).read(campaign).split() == words.now.split()
        )
        item = find(items, line) or (next(worded, None) if words.now else None)
        noun = _words(rows, line).label
        subject = f"{noun} {_quoted(words.was or words.now)}"
        if item is None and not words.now:
            if line.startswith(SPARE):
                raise InputError("a number was entered on a line with no words")
        elif item is None:
            edit, added = _addition(rows, columns)
            if line.startswith(SPARE):
                self._change(edit, f"add {added}")
            else:
                self._dispute(edit, subject, "removal", added)
        elif words.changed and not words.now:
            self._remove(rows, item.id, columns, subject)
        else:
            for column, cell in rows.cells(rows.items.item(item.id)).items():
                about = noun if column == WORDS else f"{cell.label} ({_quoted(words.now)})"
                with self._noting_faults(about):
                    self._take_cell(cell, columns.get(column, Answer()), about)

    def _remove(self, rows: Rows[Any], item_id: str, columns: Line, subject: str) -> None:
        cells, campaign = rows.cells(rows.items.item(item_id)), self.returned.campaign
        untouched = all(
            _as_shown(cells[column].read(campaign), answer).split() == answer.was.split()
            for column, answer in columns.items()
        )
        if untouched:
            self._change(rows.items.remove(item_id), f"remove {subject}")
        else:
            ours = _quoted(cells[WORDS].read(campaign))
            self._dispute(rows.items.remove(item_id), subject, ours, "removal")

    def _change(self, edit: Edit, words: str) -> None:
        self.returned.campaign = edit(self.returned.campaign)
        self.returned.changes.append(f"{self.who}, {words}")

    def _dispute(self, edit: Edit, subject: str, ours: str, theirs: str) -> None:
        edit(self.returned.campaign)  # so that a value that cannot be is never offered
        self.returned.disputes.append(Dispute(f"{self.who}, {subject}", ours, theirs, edit))


def _as_shown(value: str, answer: Answer) -> str:
    """A row of ticks can show no more than it has boxes."""
    return str(min(int(value or 0), answer.boxes)) if answer.boxes else value


def _words(rows: Rows[Any], item_id: str) -> Cell:
    return rows.cells(rows.items.item(item_id))[WORDS]


def _addition(rows: Rows[Any], columns: Line) -> tuple[Edit, str]:
    """With what to call it. A column that was left empty keeps its usual value."""
    item = rows.new()
    cells = rows.cells(rows.items.item(item.id))
    given = [
        (cell, answer.now)
        for column, cell in cells.items()
        if (answer := columns.get(column)) and answer.now not in ("", "0" if answer.boxes else "")
    ]
    edit = in_one_step(rows.items.add(item), *(cell.write(value) for cell, value in given))
    return edit, ", ".join(f"{cell.label} {_quoted(value)}" for cell, value in given)

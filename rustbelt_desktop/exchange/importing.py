"""Bringing files into a campaign: what each holds, and what it would change."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.delimited import Sheet
from rustbelt_desktop.exchange.formats import (
    CELLS,
    TABLE_FILES,
    TEXTS,
    importers,
    readable_endings,
)
from rustbelt_desktop.exchange.known_formats import BY_ENDING, json_format, refusal
from rustbelt_desktop.exchange.roster_fields import rosters_of
from rustbelt_desktop.exchange.roster_header import header_row
from rustbelt_desktop.exchange.roster_import import import_roster
from rustbelt_desktop.exchange.sheet_contents import NEITHER, held_in, read_sheets, sheet_tables
from rustbelt_desktop.files.json_text import as_utf8, decode_json
from rustbelt_desktop.files.text import decode_text, whole_text
from rustbelt_desktop.files.whole_files import read_file, visible_files
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.importer import Choices, Imported, Piece
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, at_place, quoted
from rustbelt_desktop.model.wording import counted, listed
from rustbelt_desktop.tables.found import FileTables
from rustbelt_desktop.tables.json_tables import read_json_tables
from rustbelt_desktop.tables.table_file import NO_ENTRIES, TableSource, add_tables, read_text_tables

UNSAID = Choices()


def import_files(
    games: Games, campaign: Campaign, paths: Iterable[Path], choices: Choices = UNSAID
) -> Imported:
    """All of them or none: raises one error with the faults of every file."""
    imported = understand_files(games, campaign, paths, choices)
    if imported.faults:
        raise InputError(*imported.faults)
    return imported


def understand_files(
    games: Games, campaign: Campaign, paths: Iterable[Path], choices: Choices = UNSAID
) -> Imported:
    """A piece with faults is listed and left out, and the rest are imported."""
    reading = _Import(games, campaign, choices)
    for path in dict.fromkeys(paths):
        reading.add_path(path)
    return reading.finished()


def understand_data(
    games: Games, campaign: Campaign, data: bytes, name: str, choices: Choices = UNSAID
) -> Imported:
    """As if it were a file of this name."""
    reading = _Import(games, campaign, choices)
    with reading.faults_kept(name):
        reading.add_file(Path(name), data)
    return reading.finished()


class _Import:
    def __init__(self, games: Games, campaign: Campaign, choices: Choices) -> None:
        self._games, self._choices = games, choices
        self._so_far = Imported(campaign)
        self._tables: list[TableSource] = []
        """Kept for the end, since they take their names, and call each other, all together."""

    def finished(self) -> Imported:
        if self._tables:
            with self.faults_kept("The tables"):
                self._add(add_tables(self._so_far.campaign, self._tables, self._choices.skipped))
        return self._so_far

    @contextmanager
    def faults_kept(self, place: str | Path) -> Iterator[None]:
        try:
            with at_place(place):
                yield
        except InputError as error:
            piece = Piece(str(place), str(place), Path(place).name, faults=error.faults)
            self._add(Imported(self._so_far.campaign, pieces=(piece,)))

    def add_path(self, path: Path) -> None:
        with self.faults_kept(path):
            if not path.is_dir():
                self.add_file(path, read_file(path))
            elif self._choices.holds == "tables":
                self._add_folder_of_tables(path)
            elif self._choices.holds == "roster":
                raise InputError("a folder holds notes or tables, not a roster")
            else:
                from rustbelt_desktop.exchange.vault_import import import_vault

                self._add_whole(path, lambda campaign: import_vault(campaign, path))

    def add_file(self, path: Path, data: bytes, in_folder: bool = False) -> None:
        ending, holds = path.suffix.lower(), self._choices.holds
        stem = whole_text(path.stem)
        importer = next((it for it in importers(self._games) if ending in it.endings), None)
        if ending in BY_ENDING:
            raise InputError(refusal(BY_ENDING[ending]))
        if holds == "notes" and ending in TEXTS:
            from rustbelt_desktop.exchange.vault_import import import_note

            self._add_whole(path, lambda campaign: import_note(campaign, data, stem))
        elif holds == "notes" or (holds and importer and (holds, ending) != ("tables", ".json")):
            raise InputError(f"a {ending or 'nameless'} file cannot be read as {holds}")
        elif ending in CELLS or holds == "roster":
            self._add_sheets(path, data)
        elif ending == ".json" and (tables := _json_tables(data)):
            self._add_tables(path, tables)
        elif ending == ".json" and holds:
            if not in_folder:
                raise InputError("it is neither a Foundry RollTable nor Datasworn oracles")
        elif importer:
            self._add_whole(path, lambda campaign: importer.read(campaign, data, stem))
        elif ending in TEXTS or holds:
            tables = read_text_tables(decode_text(data), is_markdown=ending in (".md", ".markdown"))
            self._add_tables(path, tables, in_folder)
        else:
            endings = listed(readable_endings(self._games), "or")
            raise InputError(f"cannot import this kind of file; its name must end in {endings}")

    def _add(self, later: Imported) -> None:
        self._so_far = self._so_far.then(later)

    def _warn(self, path: Path, warnings: Iterable[str]) -> None:
        said = tuple(f"{path}: {warning}" for warning in warnings)
        self._add(Imported(self._so_far.campaign, warnings=said))

    def _add_whole(self, path: Path, read: Callable[[Campaign], Imported]) -> None:
        done = read(self._so_far.campaign)
        action, summary = (
            ("Import", counted(len(done.changes), "change")) if done.changes else ("No change", "")
        )
        piece = Piece(str(path), str(path), path.name, action, summary, done.changes)
        if piece.key in self._choices.skipped:
            done = Imported(self._so_far.campaign)
        self._add(Imported(done.campaign, done.changes, pieces=(piece,), disputes=done.disputes))
        self._warn(path, done.warnings)

    def _add_tables(self, path: Path, tables: FileTables, in_folder: bool = False) -> None:
        if in_folder:  # among a vault's notes, a lone paragraph is no table
            tables.found = [it for it in tables.found if it.table is None or it.table.rows[1:]]
            tables.notes = tables.notes if tables.found else ["it holds no table; left out"]
        elif not tables.found:
            raise InputError(*tables.notes, NO_ENTRIES)
        self._tables.append(TableSource(str(path), whole_text(path.stem), tables))

    def _add_folder_of_tables(self, folder: Path) -> None:
        before = len(self._tables)
        for path in _files_under(folder):
            with self.faults_kept(path):
                self.add_file(path, read_file(path), in_folder=True)
        if not any(source.tables.found for source in self._tables[before:]):
            raise InputError("there are no tables in this folder")

    def _add_sheets(self, path: Path, data: bytes) -> None:
        rosters, choices = rosters_of(self._games), self._choices
        sheets, warnings = read_sheets(rosters, data, choices)
        self._warn(path, warnings)
        held = [choices.holds or held_in(rosters, sheet, choices) for sheet in sheets]
        if "roster" in held:
            able = [it for it, holds in zip(sheets, held, strict=True) if holds == "roster"]
            headed = [it for it in able if header_row(rosters, choices.fields, it.start)]
            self._add_roster(path, (headed or able)[0], sheets)
        elif "tables" in held:
            tables = FileTables()
            for sheet, holds in zip(sheets, held, strict=True):
                read = sheet_tables(sheet, whole_text(path.stem)) if holds else FileTables()
                tables.found += read.found
                tables.notes += (
                    read.notes if holds else [f"the sheet {quoted(sheet.title)} is left out"]
                )
            self._add_tables(path, tables)
        else:
            raise InputError(NEITHER if sheets else "it is empty")

    def _add_roster(self, path: Path, sheet: Sheet, every: list[Sheet]) -> None:
        others = [quoted(it.title) for it in every if it is not sheet and it.start[1:]]
        if others:
            self._warn(
                path, [f"only the sheet {quoted(sheet.title)} was read, not {listed(others, 'or')}"]
            )
        self._add(
            import_roster(self._games, self._so_far.campaign, sheet, str(path), self._choices)
        )


def _json_tables(data: bytes) -> FileTables | None:
    """None leaves it to the game that reads JSON, which also names any fault in it."""
    data = as_utf8(data)
    try:
        value = decode_json(data, object)
    except InputError:
        if b'"results"' in data or b'"oracles"' in data:
            raise
        return None
    tables = read_json_tables(value)
    if tables is None and (name := json_format(value)):
        raise InputError(refusal(name))
    return tables


def _files_under(folder: Path) -> list[Path]:
    """Those that could hold tables."""
    found = (path for path in visible_files(folder) if path.suffix.lower() in TABLE_FILES)
    paths = list(islice(found, limits.ENTRIES + 1))
    if len(paths) > limits.ENTRIES:
        raise InputError(f"over the limit of {limits.ENTRIES:,} files")
    return paths

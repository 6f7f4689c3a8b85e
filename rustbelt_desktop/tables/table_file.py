"""Reading a file of tables, and putting what several files hold into a campaign."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed

from msgspec.structs import replace

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.importer import Imported, Piece
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import one_line, percent
from rustbelt_desktop.tables.document import read_document
from rustbelt_desktop.tables.found import LINK, FileTables, Found
from rustbelt_desktop.tables.other_programs import read_other_program
from rustbelt_desktop.tables.outline import CONTROL, source_lines
from rustbelt_desktop.tables.table import Table
from rustbelt_desktop.tables.table_text import reads_as, written

TABLES = CAMPAIGN.field(lambda it: it.tables)
LONGEST_FILE = 1_000_000
MOST_LINES = 25_000
NO_ENTRIES = "there are no entries in it; put each on a line of its own"
ROWS_SHOWN = 200


@dataclass(frozen=True, slots=True)
class TableSource:
    """The tables of one file."""

    place: str
    """What messages call it."""
    stem: str
    """Its name, which is also that of a table that has none."""
    tables: FileTables


def read_text_tables(text: str, is_markdown: bool) -> FileTables:
    if len(text) > LONGEST_FILE:
        raise InputError(f"over the limit of {LONGEST_FILE:,} characters in a file of tables")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise InputError(f"over the limit of {MOST_LINES:,} lines in a file of tables")
    other = None if is_markdown else read_other_program(source_lines(text))
    return other or read_document(text, is_markdown)


def add_tables(
    campaign: Campaign, sources: Sequence[TableSource], skipped: Collection[str] = ()
) -> Imported:
    """A table of the same name in the campaign is updated. One import never replaces its own."""
    every = [(source, found) for source in sources for found in source.tables.found]
    titles = _titles([_names(source, found) for source, found in every])
    links = _Links(campaign, every, titles)
    tables = {table.id: table for table in campaign.tables}
    by_name = {name_key(it.title): it for it in campaign.tables if not it.replaces}
    pieces, changes = list[Piece](), list[str]()
    warnings = [f"{source.place}: {note}" for source in sources for note in source.tables.notes]
    for (source, found), title in zip(every, titles, strict=True):
        piece, notes = Piece(f"table {title}", source.place, title), list(found.notes)
        where = source.place if found.line else f"{source.place}: {quoted(title)}"
        try:
            if found.table is None:
                raise InputError(*found.faults)
            table = links.resolved(found.table, source, notes)
            text = _stored(table, found)
        except InputError as error:
            pieces.append(replace(piece, faults=tuple(f"{where}: {it}" for it in error.faults)))
            continue
        old = by_name.get(name_key(title))
        is_same = old is not None and reads_as(old.text, table)
        action = "Add" if old is None else "No change" if is_same else "Replace"
        pieces.append(replace(piece, action=action, summary=table.size, lines=_shown(table)))
        if piece.key not in skipped:
            warnings += (f"{where}: {note}" for note in notes)
            if not is_same and not (old and old.text == text):
                new = replace(old, text=text) if old else RandomTable(name=title, text=text)
                tables[new.id] = new
                changes.append(
                    f"{'Update' if old else 'Add'} the table {quoted(title)}: {table.size}"
                )
    imported = TABLES.set(tuple(tables.values()))(campaign)
    return Imported(imported, tuple(changes), tuple(warnings), tuple(pieces))


def _stored(table: Table, found: Found) -> str:
    is_long = sum(len(cell) for row in table.rows for cell in row.cells) > limits.TEXT_LENGTH
    if is_long or len(text := written(table)) > limits.TEXT_LENGTH:
        start = f"line {found.line}: the table that starts here" if found.line else "it"
        raise InputError(f"{start} is over the limit of {limits.TEXT_LENGTH:,} characters")
    return text


def _shown(table: Table) -> tuple[str, ...]:
    rows = zip(table.rows[:ROWS_SHOWN], table.chances(), strict=False)
    lines = [f"{row.span}\t{percent(chance)}\t{table.text_of(row.cells)}" for row, chance in rows]
    more = len(table.rows) - len(lines)
    return (*lines, f"and {more:,} more") if more else tuple(lines)


def _names(source: TableSource, found: Found) -> list[str]:
    """What it could be called, from the shortest."""
    given = (one_line(CONTROL.sub("", LINK.sub("", it))) for it in found.names)
    stem = one_line(source.stem.replace("_", " "))
    own, *above = dict.fromkeys(filter(None, (*given, stem or "Unnamed")))
    own = f"{own}: {found.variant}" if found.variant and found.variant != own else own
    names = (own, *(f"{each}: {own}" for each in above))
    return [one_line(re.sub("[{}]", "", name)) or "Unnamed" for name in names]


def _titles(choices: Sequence[Sequence[str]]) -> list[str]:
    """For each, the first of its names that no other could have, or else a numbered one."""
    wanted = Counter(key for names in choices for key in set(map(name_key, names)))
    titles, taken, copies = list[str](), set[str](), Counter[str]()
    for names in choices:
        title = first = next((it for it in names if wanted[name_key(it)] == 1), names[0])
        while name_key(title) in taken:
            copies[name_key(first)] += 1
            title = f"{first} ({copies[name_key(first)] + 1})"
        taken.add(name_key(title))
        titles.append(title)
    return titles


class _Links:
    """Turns a link to a table of this import, or of the campaign, into a call by its name."""

    def __init__(
        self, campaign: Campaign, every: Sequence[tuple[TableSource, Found]], titles: Sequence[str]
    ) -> None:
        self._titles = {name_key(table.title): table.title for table in campaign.tables}
        self._titles |= {name_key(title): title for title in titles}
        for (source, found), title in reversed(list(zip(every, titles, strict=True))):
            keys = [key if key[0] != "#" else source.stem + key for key in found.keys]
            alone = [] if source.tables.found[1:] else [source.stem]
            self._titles |= dict.fromkeys(map(name_key, (*keys, *alone)), title)

    def resolved(self, table: Table, source: TableSource, notes: list[str]) -> Table:
        def call(link: re.Match[str]) -> str:
            key = source.stem + link[1] if link[1].startswith("#") else link[1]
            if title := self._titles.get(name_key(key)):
                return f"{{{title}}}"
            words = key.replace("#", ": ") or "another table"
            note = f"an entry rolls on {quoted(words)}, which was not found; it is kept as words"
            notes.extend([] if note in notes else [note])
            return words

        def cleaned(cell: str) -> str:
            return " ".join(CONTROL.sub("", LINK.sub(call, cell)).split())

        rows = [changed(row, cells=tuple(map(cleaned, row.cells))) for row in table.rows]
        if not all(any(row.cells) for row in rows):
            raise InputError("one of its entries has no words")
        return Table(table.dice, tuple(rows), tuple(LINK.sub("", it) for it in table.columns))

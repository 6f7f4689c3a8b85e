"""Importing random tables from a saved or pasted list."""

from collections import Counter

from msgspec.structs import replace

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.files.text import decode_text
from rustbelt_desktop.interface.importer import Imported
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.tables.table_text import Section, sections, written

TABLES = CAMPAIGN.field(lambda it: it.tables)
LONGEST_FILE = 1_000_000
MOST_LINES = 25_000
LONGEST_NAME = 200


def import_table(campaign: Campaign, data: bytes, file_stem: str) -> Imported:
    return import_table_text(campaign, decode_text(data), file_stem.replace("_", " "))


def import_table_text(campaign: Campaign, text: str, name: str) -> Imported:
    """`name` is for a table without a title. One of the same name in the campaign is updated."""
    if len(text) > LONGEST_FILE:
        raise InputError(f"over the limit of {LONGEST_FILE:,} characters in a file of tables")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise InputError(f"over the limit of {MOST_LINES:,} lines in a file of tables")
    found = sections(text)
    if not found:
        raise InputError("there are no entries in it; put each on a line of its own")
    tables = {table.id: table for table in campaign.tables}
    by_name = {name_key(it.title): it for it in campaign.tables if not it.replaces}
    seen: Counter[str] = Counter()
    faults, changes, warnings = list[str](), list[str](), list[str]()
    for section in found:
        title = " ".join((section.title or name).split())[:LONGEST_NAME] or "Unnamed"
        seen[name_key(title)] += 1
        if (copies := seen[name_key(title)]) > 1:
            title = f"{title} ({copies})"
        try:
            entries, size = _read(section)
        except InputError as error:
            faults += error.faults
            continue
        warnings += section.notes
        old = by_name.get(name_key(title))
        new = replace(old, text=entries) if old else RandomTable(name=title, text=entries)
        if new != old:
            tables[new.id] = new
            changes.append(f"{'Update' if old else 'Add'} the table {quoted(title)}: {size}")
    if faults:
        raise InputError(*faults)
    imported = TABLES.set(tuple(tables.values()))(campaign)
    return Imported(imported, tuple(changes), tuple(warnings))


def _read(section: Section) -> tuple[str, str]:
    table = section.table()
    text = written(table)
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(
            f"line {section.lines[0][0]}: the table that starts here is over the limit of "
            f"{limits.TEXT_LENGTH:,} characters"
        )
    return text, table.size

"""Each reader of a user's file or text, as a function of bytes that also uses what it has read."""

import io
import json as plain_json
import tempfile
import zipfile
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import openpyxl
from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.dice import chances
from rustbelt_desktop.dice.rolling import roll
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.exchange.importing import understand_data, understand_files
from rustbelt_desktop.exchange.roster_export import export_roster
from rustbelt_desktop.exchange.vault import export_vault
from rustbelt_desktop.files.markdown import MarkdownFile
from rustbelt_desktop.files.pictures import read_picture
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.spell_file import import_spells
from rustbelt_desktop.games.rustbelt.play.extras import bring_in_extras, read_extras
from rustbelt_desktop.games.rustbelt.play.rolling import read_typed
from rustbelt_desktop.interface.importer import Choices
from rustbelt_desktop.interface.selection import Selection
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.prose.binding import LinkNames
from rustbelt_desktop.prose.markdown import write_prose
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.screen.view import screen_view
from rustbelt_desktop.search import findables
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.autosaves import AutosaveSlot, Origin
from rustbelt_desktop.storage.backups import newest_good_backup
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
from rustbelt_desktop.storage.folder_export import MANIFEST, write_folder
from rustbelt_desktop.storage.folders import user_folder
from rustbelt_desktop.storage.open_file import OpenFile
from rustbelt_desktop.storage.salvage import salvage_bytes
from rustbelt_desktop.tables.drawing import Draw
from rustbelt_desktop.tables.format_1 import with_same_entries
from rustbelt_desktop.tables.library import TableLibrary
from rustbelt_desktop.tables.table_text import read_one, written
from rustbelt_desktop.yarns.playing import improvise_scene
from tests.support.forms import fillable_sheet
from ui.state.settings import Settings

BETWEEN = b"\n~~~~\n"
"""Divides one input into several files."""
SAMPLE = sample_campaign()
SHEETS = {each.ruleset: each.id for each in reversed(SAMPLE.characters)}


@contextmanager
def _must_work():
    """What was accepted may not be refused later, or the user is stuck with it."""
    try:
        yield
    except InputError as error:
        raise AssertionError(error) from error


@contextmanager
def _scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def _must_save(read):
    with _must_work():
        assert decode_campaign(encode_campaign(read)) == read


def _must_roll(library, table):
    assert sum(table.chances()) == 1
    library.draw(table, RandomDice(1), Draw(each_column=True))


def _use(read):
    _must_save(read)
    with _must_work():
        screen_view(REGISTRY.games, read, players_campaign(read))
        findables(REGISTRY, read)
    _must_save(improvise_scene(REGISTRY.games)(pass_time(REGISTRY.games, 9000, "asleep")(read)))


def _use_import(imported):
    """Each table that comes in must roll, and each character must go out again."""
    read = imported.campaign
    _must_save(read)
    with _must_work():
        for game in {each.ruleset for each in read.characters}:
            export_roster(REGISTRY.games, read, read.characters, game, secrets=True)
        tables = [read_one(stored.text) for stored in read.tables]
    for each in tables:
        _must_roll(TableLibrary(read.tables, {}), each)


def _import(data, name, holds=None):
    _use_import(understand_data(REGISTRY.games, Campaign(), data, name, Choices(holds)))


def campaign(data):
    _use(decode_campaign(data))


def _slots(holder):
    """Every list or object in plain JSON, with each of its indexes or keys."""
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _slots(holder[key])


def edited_sample(data):
    """The input seeds a few edits by hand, so that the file mostly opens, but is at odds with
    itself: a link leads to the wrong sort of thing, or an item is missing."""
    rng, whole = Random(data), plain_json.loads(msgspec.json.encode(SAMPLE))
    slots = list(_slots(whole))
    ids = [holder[key] for holder, key in slots if key == "id"]
    by_key = {}
    for holder, key in slots:
        by_key.setdefault(key if isinstance(key, str) else 0, []).append((holder, key))
    for name in rng.sample(sorted(by_key.keys() - {"version"}, key=str), 12):
        holder, key = rng.choice(by_key[name])
        old, (other, other_key) = holder[key], rng.choice(by_key[name])
        if old in ids:
            news = [rng.choice(ids), "nobody"]
        elif isinstance(old, bool | int):
            news = [not old] if isinstance(old, bool) else [0, 1, 20, 99, 499, 9999]
        else:
            news = [type(old)(), other[other_key], old[1:] if isinstance(old, list) else old]
        holder[key] = plain_json.loads(plain_json.dumps(rng.choice(news)))
        try:
            decode_campaign(msgspec.json.encode(whole))
        except InputError:
            holder[key] = old
    _use(read := decode_campaign(msgspec.json.encode(whole)))
    with _scratch() as folder, _must_work():
        export_vault(REGISTRY, read, "Title", Selection(), folder / "vault")


def salvage(data):
    _must_save(salvage_bytes(data).campaign)


def settings(data):
    user_folder("settings").mkdir(parents=True, exist_ok=True)
    (user_folder("settings") / "settings.json").write_bytes(data)
    with _must_work():
        (read := Settings()).save()
    assert Settings().value == read.value


def own_files(data):
    """An autosave's note of its origin, an export's manifest, and a damaged file's first bytes."""
    slot = AutosaveSlot()
    slot.write(Campaign(), Origin(), slot.era)
    slot.path.with_suffix(".json").write_bytes(data)
    try:
        _, origin = slot.read()
    finally:
        slot.clear()
    with _scratch() as folder:
        with suppress(InputError), OpenFile(folder / origin.path.replace("/", "_")):
            pass
        (folder / MANIFEST).write_bytes(data)
        newest_good_backup(folder / MANIFEST)
        write_folder(folder, {"Notes/A.md": b""})


def spells(data):
    _must_save(read := import_spells(Campaign(), data, "spells").campaign)
    for spell in read.spells:
        cost_as_cast(spell, 5)


def cells(data):
    _import(data, "cast.csv")


@cache
def workbook_parts():
    book = openpyxl.Workbook()
    for row in (["Name", "Tough", "Vice"], ["Mara", 5, "Gin (3)"], ["Ode", "=B2", 0.5]):
        book.active.append(row)
    book.active["C3"].number_format = "0%"
    book.active.merge_cells("D2:D3")
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(data):
    """The XML of one part is what is fuzzed, since a mutated zip only ever fails its checksum."""
    name, _, xml = data.partition(BETWEEN)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for each, part in workbook_parts().items():
            archive.writestr(each, xml if each.encode() == name else part)
    cells(packed.getvalue())


def markdown(data):
    _import(data, "table.md")


def text(data):
    _import(data, "table.txt")


def json(data):
    _import(data, "table.json")


def typed_table(data):
    """As the GM types one, and as format 1 stored one."""
    with_same_entries(typed := data.decode(errors="replace"))
    _must_roll(TableLibrary((), {}), table := read_one(typed))
    with _must_work():
        assert read_one(written(table)).chances() == table.chances()


def vault(data):
    with _scratch() as folder:
        (folder / "In").mkdir()
        for name, part in zip(("A.md", "In/B.md", "c.png"), data.split(BETWEEN), strict=False):
            (folder / name).write_bytes(part)
        _use_import(imported := understand_files(REGISTRY.games, Campaign(), [folder]))
    players_campaign(imported.campaign)


def prose(data):
    typed, names, targets = data.decode(errors="replace"), LinkNames(), link_targets(SAMPLE)
    stored = names.for_storing(targets, typed)
    names.for_editing(targets, stored)
    plain_text(SAMPLE, stored)
    write_prose(file := MarkdownFile("a.md", "A", {}), SAMPLE, stored)
    assert file.data
    assert plain_text(SAMPLE, as_prose(typed)) == typed


def notation(data):
    roll(typed := data.decode(errors="replace"), RandomDice(1))
    assert 0 <= chances.chance_at_least(typed, 12) <= 1


def typed_play(data):
    """Extras for a fight, and what real dice showed."""
    typed = data.decode(errors="replace")
    with suppress(InputError):
        read_typed(typed)
    _must_save(bring_in_extras(read_extras(Campaign(), typed, Random(1)))(Campaign()))


def picture(data):
    with _scratch() as folder:
        (folder / "face").write_bytes(data)
        read_picture(folder / "face", 16)
    _import(data, "map.png")


def site_plan(data):
    _import(data, "plan.uvtt")


@cache
def sheet_of(game):
    return fillable_sheet(SAMPLE, SHEETS[game])


def returned_pdf(data):
    imported = understand_data(REGISTRY.games, SAMPLE, data, "sheet.pdf")
    if imported.changes or imported.disputes:
        for dispute in imported.disputes:
            _must_save(dispute.take_theirs(imported.campaign))
        _must_save(imported.campaign)


def typed_answers(data):
    """A sound sheet, with a line of the input typed into each of some of its fields."""
    rng = Random(data)
    writer = PdfWriter(clone_from=io.BytesIO(sheet_of(rng.choice(sorted(SHEETS)))))
    widgets = [each.get_object() for page in writer.pages for each in page.annotations or ()]
    lines = data.decode(errors="replace").split("\n")
    for widget in rng.sample(widgets, len(widgets) // 3):
        widget[NameObject("/V")] = TextStringObject(rng.choice(lines))
    writer.write(file := io.BytesIO())
    returned_pdf(file.getvalue())

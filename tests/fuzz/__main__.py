"""Coverage-guided fuzzing of one reader. Anything but a result or an InputError is a finding.

.venv/bin/pip install atheris
.venv/bin/python -m tests.fuzz READER SECONDS

The readers are the keys of SEEDS.
"""

import io
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import atheris
import msgspec

from tests.support.stored import DATA

with atheris.instrument_imports(include=["rustbelt_desktop"]):
    from rustbelt_desktop.campaign.root import Campaign
    from rustbelt_desktop.dice import chances
    from rustbelt_desktop.dice.rolling import roll
    from rustbelt_desktop.dice.source import RandomDice
    from rustbelt_desktop.exchange.importing import understand_data
    from rustbelt_desktop.exchange.roster_export import export_roster
    from rustbelt_desktop.games.registry import REGISTRY
    from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
    from rustbelt_desktop.games.rustbelt.magic.spell_file import import_spells
    from rustbelt_desktop.interface.importer import Choices
    from rustbelt_desktop.model.errors import InputError
    from rustbelt_desktop.sample import sample_campaign
    from rustbelt_desktop.secrecy.players import players_campaign
    from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
    from rustbelt_desktop.tables.drawing import Draw
    from rustbelt_desktop.tables.format_1 import with_same_entries
    from rustbelt_desktop.tables.library import TableLibrary
    from rustbelt_desktop.tables.table_text import read_one

SHEET = "xl/worksheets/sheet1.xml"


def must_save(campaign):
    """What was accepted has to save and open again, or the user is stuck with it."""
    try:
        assert decode_campaign(encode_campaign(campaign)) == campaign
    except InputError as error:
        raise AssertionError(error) from error


def campaign(data):
    must_save(read := decode_campaign(data))
    players_campaign(read)


def spells(data):
    must_save(read := import_spells(Campaign(), data, "spells").campaign)
    for spell in read.spells:
        cost_as_cast(spell, 5)


def importing(data, name, holds=None):
    """Each table that comes in must roll, and each character must go out again."""
    read = understand_data(REGISTRY.games, Campaign(), data, name, Choices(holds)).campaign
    must_save(read)
    for game in {each.ruleset for each in read.characters}:
        export_roster(REGISTRY.games, read, read.characters, game, secrets=True)
    try:
        tables = [read_one(stored.text) for stored in read.tables]
    except InputError as error:
        raise AssertionError(error) from error
    for each in tables:
        assert sum(each.chances()) == 1
        TableLibrary(read.tables, {}).draw(each, RandomDice(1), Draw(each_column=True))


def cells(data):
    importing(data, "cast.csv")


def _workbook_parts():
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["Name", "Tough", "Vice"], ["Mara", 5, "Gin (3)"]):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(data):
    """The sheet's XML is what is fuzzed, since a mutated zip only ever fails its checksum."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, part in (PARTS | {SHEET: data}).items():
            archive.writestr(name, part)
    cells(packed.getvalue())


def markdown(data):
    importing(data, "table.md")


def text(data):
    importing(data, "table.txt")
    with_same_entries(data.decode(errors="replace"))


def json(data):
    importing(data, "table.json")


def note(data):
    importing(data, "note.md", "notes")


def site_plan(data):
    importing(data, "plan.uvtt")


def notation(data):
    roll(typed := data.decode(errors="replace"), RandomDice(1))
    assert 0 <= chances.chance_at_least(typed, 12) <= 1


def _campaign_seeds():
    for key, value in msgspec.to_builtins(sample_campaign()).items():
        for part in ([each] for each in value[:4]) if isinstance(value, list | tuple) else [value]:
            yield msgspec.json.encode({"version": 1, key: part})


def _files(pattern):
    return [path.read_bytes() for path in (DATA / "inputs/tables").glob(pattern)]


PARTS = _workbook_parts()
SEEDS = {
    campaign: _campaign_seeds(),
    spells: [(DATA / "spell.json").read_bytes(), b"[" + (DATA / "spell.json").read_bytes() + b"]"],
    cells: [path.read_bytes()[:1500] for path in DATA.rglob("*.csv")],
    workbook: [PARTS[SHEET]],
    markdown: [b"**d2 Hats**\n1. a\n   - c\n2. b\n", *_files("*.md")],
    text: [
        b"Rain\nAsh\n",
        b"# Weather\n2d6\n6- Rain\n7+ Ash\n",
        *_files("*.txt"),
        *_files("b*.md"),
    ],
    json: [b'{"name":"A","dice":"1d4","rows":[{"min":1,"max":4,"text":"a"}]}', *_files("*.json")],
    note: [b"---\nkind: faction\ntags: [a]\n---\n[[A|b]] %%c%%\n> [!secret]\n> d\n"],
    site_plan: [
        b'{"resolution":{"map_size":{"x":4,"y":4},"pixels_per_grid":70},'
        b'"line_of_sight":[[{"x":0,"y":0},{"x":2,"y":1}]],"portals":[]}'
    ],
    notation: [b"3d10+2", b"(d%!kh-2)x3/d4", b"{2d6ro<3,4dF}kl1", b"/r 5d8!r1min2max9k3>=8[a]#b"],
}


def main():
    target = next(each for each in SEEDS if each.__name__ == sys.argv[1])
    chances.MOST_SECONDS = 0.02  # so that the time goes on many inputs

    def one(data):
        with suppress(InputError):
            target(data)

    corpus = Path(tempfile.mkdtemp(prefix="fuzz-"))
    for number, seed in enumerate(SEEDS[target]):
        (corpus / str(number)).write_bytes(seed)
    longest = 64 if target is notation else 8192
    options = [
        f"-max_total_time={sys.argv[2]}",
        "-timeout=10",
        f"-max_len={longest}",
        f"-artifact_prefix={corpus}/",
    ]
    atheris.Setup([sys.argv[0], *options, str(corpus)], one)
    atheris.Fuzz()


main()

"""Coverage-guided fuzzing of one reader. Anything but a result or an InputError is a finding.

.venv/bin/pip install atheris
.venv/bin/python -m tests.fuzz campaign|spells|roster|workbook|table|notation SECONDS
"""

import io
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import atheris
import msgspec

from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.secrecy.players import players_campaign
from tests.support.stored import DATA

with atheris.instrument_imports(include=["rustbelt_desktop"]):
    from rustbelt_desktop.campaign.root import Campaign
    from rustbelt_desktop.dice import chances
    from rustbelt_desktop.dice.rolling import roll
    from rustbelt_desktop.dice.source import RandomDice
    from rustbelt_desktop.exchange.roster_export import roster_csv
    from rustbelt_desktop.exchange.roster_import import import_roster
    from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
    from rustbelt_desktop.games.rustbelt.magic.spell_file import import_spells
    from rustbelt_desktop.model.errors import InputError
    from rustbelt_desktop.sample import sample_campaign
    from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
    from rustbelt_desktop.tables.table_file import import_table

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


def roster(data):
    must_save(read := import_roster(REGISTRY.games, Campaign(), data).campaign)
    roster_csv(REGISTRY.games, read.characters)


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
    roster(packed.getvalue())


def table(data):
    must_save(import_table(Campaign(), data, "table").campaign)


def notation(data):
    roll(text := data.decode(errors="replace"), RandomDice(1))
    assert 0 <= chances.chance_at_least(text, 12) <= 1


def _campaign_seeds():
    for key, value in msgspec.to_builtins(sample_campaign()).items():
        for part in ([each] for each in value[:4]) if isinstance(value, list | tuple) else [value]:
            yield msgspec.json.encode({"version": 1, key: part})


PARTS = _workbook_parts()
SEEDS = {
    campaign: _campaign_seeds(),
    spells: [(DATA / "spell.json").read_bytes(), b"[" + (DATA / "spell.json").read_bytes() + b"]"],
    roster: [path.read_bytes()[:1500] for path in DATA.glob("roster*.csv")],
    workbook: [PARTS[SHEET]],
    table: [
        b"Rain\nAsh\n",
        b"# Weather\n1-3 Rain\n4-6 Ash\n",
        b"| d6 | What |\n|---|---|\n| 1-5 | Rain |\n| 6 | Ash |\n",
    ],
    notation: [b"3d10+2", b"4d6dl1", b"(d%!kh-2)x3/d4", b"-2d10!kl1*5"],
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

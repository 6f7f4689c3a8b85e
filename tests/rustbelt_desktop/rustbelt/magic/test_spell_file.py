import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.spell_file import import_spells, spells_json
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.sample import sample_campaign
from tests.support.stored import known_answers


def spell_with(**component):
    return {"name": "Hex", "power": 5, "components": [{"kind": "time"}, component]}


def test_the_command_costs_a_spell(cli, data):
    status, out, _ = cli("spell", data / "spell.json")
    assert status == 0 and "Complexity 14 - Rust 5 = Challenge 6" in out
    _, out, _ = cli("spell", data / "spell.json", "--rust", 10, "--json")
    assert (json.loads(out)["total"], json.loads(out)["challenge"]) == (14, 0)
    assert cli("spell", data / "spell.json", "--rust", -1)[0] == 2


def test_a_list_gives_a_list(cli, tmp_path):
    cases = [it for it in known_answers("spells")["spells"] if it["rust"] == 5]
    (tmp_path / "all.json").write_text(json.dumps([case["spell"] for case in cases]))
    _, out, _ = cli("spell", tmp_path / "all.json", "--json")
    assert json.loads(out) == [case["expect"] for case in cases]


def test_the_command_loads_no_qt(data):
    code = (
        "import sys; from ui.cli.main import main; main(['spell', sys.argv[1]]); "
        "sys.exit('PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code, data / "spell.json"]).returncode == 0


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (spell_with(kind="wand"), ["components 2", "kind", "wand"]),
        (spell_with(kind="passes", swet=2), ["components 2", "passes", "swet"]),
        (spell_with(kind="reagent", count=-1, label="Rue"), ["Rue", "count", "at least 1"]),
        (spell_with(kind="focus", bonus=11), ["focus", "bonus", "at most 10"]),
        (spell_with(kind="sacrifice", of="goat"), ["sacrifice", "of", "goat"]),
        ([spell_with(kind="taboo"), {"name": "B", "components": []}], ["entry 2", "power"]),
        ({"name": "A", "power": 1, "components": [{"kind": "taboo"}] * 201}, ["limit of 200"]),
        ([], ["no spells"]),
    ],
)
def test_a_bad_file_is_refused_with_the_component_and_field_named(cli, tmp_path, content, words):
    (tmp_path / "bad.json").write_text(json.dumps(content))
    status, out, error = cli("spell", tmp_path / "bad.json")
    assert (status, out) == (2, "")
    assert all(word in error for word in ["bad.json", *words]), error


def test_importing_twice_does_not_double_even_with_shared_names():
    cases = known_answers("spells")["spells"]
    file = json.dumps([case["spell"] for case in cases]).encode()
    once = import_spells(Campaign(), file, "all")
    twice = import_spells(once.campaign, file, "all")
    assert len(once.campaign.spells) == len(cases)
    assert twice.changes == () and twice.campaign is once.campaign


def test_a_spell_of_the_same_name_is_updated_and_stays_known(data):
    campaign = Campaign(spells=(Spell(id="s", name="salt the THRESHOLD", known_by=("hollis",)),))
    done = import_spells(campaign, (data / "spell.json").read_bytes(), "spell")
    (spell,) = done.campaign.spells
    assert (spell.id, spell.power, spell.known_by) == ("s", 20, ("hollis",))
    assert done.changes == ('Update the spell "Salt the threshold"',)


def test_what_is_exported_comes_back_and_a_custom_art_keeps_its_ability():
    sample = sample_campaign()
    sample = replace(sample, spells=(*sample.spells, Spell(name="Air mail", art="Philately")))
    file = spells_json(sample.spells, sample)
    assert b'"id"' not in file and b"known_by" not in file
    assert import_spells(sample, file, "all").changes == ()
    elsewhere = import_spells(Campaign(), file, "all")
    assert spells_json(elsewhere.campaign.spells, elsewhere.campaign) == file
    assert elsewhere.campaign.spells[-1].ability == "thorough"
    assert "Philately" in elsewhere.warnings[0]


def test_a_description_travels_as_plain_words():
    hex_on = Spell(name="Hex", description="**Blinds** [[#mara]]")
    home = Campaign(characters=(RustbeltCharacter(id="mara", name="Mara"),), spells=(hex_on,))
    file = spells_json(home.spells, home)
    assert json.loads(file)["description"] == "Blinds Mara"
    stronger = file.replace(b'"power": 10', b'"power": 12')
    assert import_spells(home, stronger, "hex").campaign.spells == (replace(hex_on, power=12),)
    arrived = import_spells(Campaign(), file.replace(b"Blinds", b"2*3*4"), "hex").campaign
    assert plain_text(arrived, arrived.spells[0].description) == "2*3*4 Mara"

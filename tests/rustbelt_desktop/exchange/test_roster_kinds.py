"""Rosters as GMs keep them, for every game, and their secrets."""

import datetime
import io

import openpyxl
import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import read_campaign
from tests.support.importing import exported, imported


@pytest.fixture
def sample(data):
    return lambda name: imported((data / "inputs/rosters" / name).read_bytes())


def cast(text, **choices):
    return imported(text, **choices).campaign.characters


def test_secret_columns_come_in_and_go_out_only_when_asked_for(cli, data, tmp_path):
    game, out = tmp_path / "game.rustbelt", tmp_path / "out.csv"
    cli("import", game, data / "inputs/rosters/secret.csv")
    (ida,) = read_campaign(game).characters
    assert ida.notes == ""
    assert ida.secret_notes == "Secret: Poisoned the well\nGM notes: Will betray them on day two"
    for flags, is_there in (((), False), (("--player",), False), (("--secrets",), True)):
        assert cli("export", game, "-o", out, *flags)[0] == 0
        assert (b"Poisoned" in out.read_bytes()) == is_there
    assert cast(out.read_bytes())[0].secret_notes == ida.secret_notes
    assert cli("export", game, "-o", out, "--player", "--secrets")[0] == 2


@pytest.mark.parametrize(
    "heading",
    [
        "Secrets",
        "DM Notes",
        "G.M. only",
        "gm_info",
        "GMNotes",
        "The truth",
        "Hidden agenda",
        "SPOILER",
    ],
)
def test_a_heading_that_suggests_a_secret_is_kept_secret(heading):
    (ida,) = cast(f"Name,{heading},Alignment,Secretary\nIda,Hush,Good,Otto")
    assert "Hush" in ida.secret_notes
    assert ida.notes == "Alignment: Good\nSecretary: Otto"


def test_a_secret_person_stays_one_and_is_not_in_the_players_roster(cli, tmp_path):
    game, out = tmp_path / "game.rustbelt", tmp_path / "out.csv"
    out.write_text("Name,Player,Hidden\nIda,Ana,no\nOtto,,yes")
    cli("import", game, out)
    cli("export", game, "-o", out, "--secrets")
    assert [each.secret for each in cast(out.read_bytes())] == [False, True]
    cli("export", game, "-o", out, "--player")
    assert [each.name for each in cast(out.read_bytes())] == ["Ida"]


@pytest.mark.parametrize("heading", ["NPC name", "Character", "Full name", "character_name", "NPC"])
def test_the_name_may_have_another_heading(heading, sample):
    assert [each.name for each in cast(f"{heading},Role\nIda Voss,Baker")] == ["Ida Voss"]
    assert [each.kind for each in sample("npc-name.csv").campaign.characters] == ["npc"]


def test_first_and_last_names_are_joined():
    assert cast("First name,Surname\nIda,Voss")[0].name == "Ida Voss"


def test_the_command_is_told_what_a_column_holds(cli, tmp_path):
    game, sheet = tmp_path / "game.rustbelt", tmp_path / "gente.csv"
    sheet.write_text("nombre;fuerza;verdad\nIda;7;Hush")
    status, _, errors = cli("import", game, sheet)
    assert status == 2 and "--as" in errors and "--column" in errors
    columns = ["--column=Name=nombre", "--column=tough=Fuerza", "--column=Secret notes=verdad"]
    assert "no roster has a column" in cli("import", game, sheet, *columns, "--column=Vice=x")[2]
    assert cli("import", game, sheet, *columns)[0] == 0
    (ida,) = read_campaign(game).characters
    assert (ida.name, ida.abilities.tough.score, ida.secret_notes) == ("Ida", 7, "Hush")


def test_labels_between_rows_become_tags(sample):
    done = sample("group-rows.csv")
    assert [(each.name, each.tags) for each in done.campaign.characters] == [
        ("Ida Voss", ("NORTH SIDE",)),
        ("Otto Lund", ("SOUTH SIDE",)),
    ]
    assert '"NORTH SIDE" and "SOUTH SIDE"' in done.warnings[0]
    assert len(cast("Name,Concept\nIda,Baker\nOtto,\nPia,Smith")) == 3


def test_a_stray_cell_is_a_warning(sample):
    done = sample("stray-cell.csv")
    assert done.changes == ("Add Ida Voss",) and "row 3" in done.warnings[0]


def test_a_hundred_lite_roster(sample):
    jo, thug = sample("hundred-lite.csv").campaign.characters
    assert (jo.ruleset, jo.kind, jo.attributes.mind.rating) == ("hundred_lite", "player", 55)
    assert [(it.name, it.rating) for it in jo.skills] == [("Sense", 60), ("Shooting", 45)]
    assert (thug.kind_name, thug.attributes.body.rating) == ("Low NPC", 25)
    (dog,) = cast("Name,Body,Mind,Attacks\nDog,30%,5,Bite 2d10 lethal")
    assert dog.attacks[0].summary == "Bite (2d10 Body, lethal)"


def test_a_c2020_roster(sample):
    campaign = sample("c2020.csv").campaign
    (kit,) = campaign.characters
    assert (kit.stat("int"), kit.attitude, campaign.rulesets[-1]) == (7, "wil", "c2020")
    assert [(it.name, it.rating) for it in kit.skills] == [("Netrunning", 6), ("Forgery", 3)]
    assert [(it.name, it.rating) for it in kit.passions] == [("Find my brother", 4)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Body,Mind\nIda,Stout,Sharp",
        "Name,Tough,Body,Mind\nIda,5,40,40",
        "Name,STR,INT\nIda,9,12",
    ],
)
def test_a_roster_is_another_games_only_by_its_numbers(text):
    assert cast(text)[0].ruleset == "rustbelt"


@pytest.mark.parametrize("game", REGISTRY.games)
def test_each_games_cast_goes_out_and_comes_back_the_same(game):
    campaign = sample_campaign()
    saved = exported(campaign, game, secrets=True)
    assert imported(saved, campaign=campaign).campaign == campaign
    assert exported(imported(saved).campaign, game, secrets=True) == saved


def test_an_export_names_those_it_leaves_out(cli, data, tmp_path):
    game, out = tmp_path / "game.rustbelt", tmp_path / "out.csv"
    cli("import", game, data / "inputs/rosters/secret.csv", data / "inputs/rosters/c2020.csv")
    assert '"Kit Sorrel"' in cli("export", game, "-o", out)[2]
    assert '"Ida Voss"' in cli("export", game, "-o", out, "--game", "c2020")[2]
    assert cast(out.read_bytes())[0].name == "Kit Sorrel"


def test_notes_and_tags_read_as_they_were_typed_and_no_nul_goes_out():
    campaign = imported('Name,Notes,Tags\nIda,"*not* [[a link]]\n# 1","mill, #debt"').campaign
    (ida,) = campaign.characters
    assert (plain_text(campaign, ida.notes), ida.tags) == (
        "*not* [[a link]]\n# 1",
        ("mill", "debt"),
    )
    odd = Campaign(characters=(replace(ida, concept="a\0b", tags=("x, y",)),))
    (back,) = cast(exported(odd))
    assert (back.concept, back.notes, back.tags) == ("ab", ida.notes, ("x, y",))


def test_a_name_of_another_game_takes_shared_columns_only():
    campaign = Campaign(characters=(RustbeltCharacter(name="Ida"),))
    with pytest.raises(InputError, match="another game"):
        imported("Name,Body,Mind\nIda,1,2", campaign=campaign)


def test_a_workbook_reads_as_it_is_shown():
    book = openpyxl.Workbook()
    for row in (
        ["Name", "Met", "Cut", "Gang"],
        ["Ida", datetime.date(2031, 5, 17), 0.25, "Mill"],
        ["Otto"],
    ):
        book.active.append(row)
    book.active["C2"].number_format = "0%"
    book.active.merge_cells("D2:D3")
    book.save(saved := io.BytesIO())
    assert [each.notes for each in cast(saved.getvalue())] == [
        "Met: 2031-05-17\nCut: 25%\nGang: Mill",
        "Gang: Mill",
    ]

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.log.lines import newest_first
from rustbelt_desktop.maps.whereabouts import move_party_to
from rustbelt_desktop.model.records import find
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from tests.support.pdf import all_text
from tests.support.shelves import pick_from

ROAD = "On the county road"


@pytest.fixture
def prep(gm):
    gm.go("Oracle")
    gm.turn_to("Oracle tabs", "Tables")
    return gm


def test_a_campaign_of_any_game_rolls_and_keeps_its_tables(user):
    table = RandomTable(name="Met", text="2d4 dogs\nNobody")
    user.window.document.load(Campaign(rulesets=("c2020",), tables=(table,)), None)
    user.go("Oracle")
    user.throws(1, 3, 4)
    user.click("Roll on the table")
    assert "7 dogs\n2d4 dogs · d2 shows 1" in user.reads(user.page)
    entry = next(newest_first(user.campaign.log))
    assert (entry.text, entry.secret) == ("Met: 7 dogs", True)
    user.click("Keep")
    assert user.find("Name of the result").text() == "7 dogs"
    user.press("Ctrl+Z")
    assert user.find("Name of the table").text() == "Met"


def test_one_column_is_drawn_several_times_without_repeats_and_with_a_modifier(prep):
    pick_from(prep, "Random tables", ROAD)
    prep.choose("What to roll", "Only Wants")
    prep.type("How many", 2)
    prep.click("No repeats")
    prep.type("Modifier", 1)
    prep.throws(2, 2, 3)
    prep.click("Roll on the table")
    assert prep.logged[-1] == f"{ROAD}: A push · News of the Number 12"
    prep.type("How many", 9)
    prep.click("Roll on the table")
    assert "Only 5 different entries can come up" in prep.reads()


def test_a_table_is_found_by_its_tag_and_rolled_with_enter(prep):
    prep.throws(3)
    prep.type("Find a table", "encounters\n")
    assert prep.logged[-1] == f"{ROAD}: A tow truck with nobody in it; Wants: A push"


def test_a_tied_table_comes_to_the_top_where_the_party_is(prep):
    pick_from(prep, "Random tables", "In the mailbag")
    prep.choose("Tie to a place", "Vesper")
    prep.window.document.apply("Move", move_party_to("vesper"))
    shelf = prep.find("Random tables")
    assert len(shelf.findItems("In the mailbag", Qt.MatchFlag.MatchRecursive)) == 2
    prep.click("Untie Vesper")
    assert find(prep.campaign.tables, "in-the-mailbag").places == ()
    assert prep.find("Name of the table").text() == "In the mailbag"


def test_a_pasted_table_with_a_gap_is_opened_with_its_line_and_mended(prep):
    QApplication.clipboard().setText("1-3 Rain\r\n5-6 Ash")
    prep.menu("Paste", of=prep.find("New table"))
    assert "Line 2: nothing covers 4 (a gap)." in prep.reads()
    assert not prep.find("Roll on the table").isEnabled()
    prep.type("Entries", "1-3 Rain\n4-6 <b>Ash</b>")
    prep.throws(4)
    prep.click("Roll on the table")
    assert prep.logged[-1] == "Pasted table: <b>Ash</b>"


def test_a_bad_table_and_an_unticked_one_are_skipped_and_the_rest_is_one_step(prep, tmp_path):
    before, path = prep.campaign, tmp_path / "mine.md"
    path.write_text("# In the mailbag\n- a\n- b\n# Sky\n1-3 Rain\n4 Ash\n# Bad\n1-2 a\n2-3 b")

    def skip_the_first(dialog):
        assert "1 to replace, 1 to add and 1 left out for a fault" in prep.reads(dialog)
        assert "covers 2 too" in prep.find("Left out or guessed").toPlainText()
        prep.press("Space")
        prep.press("Down")
        assert "1-3\t75%\tRain" in prep.find("What it holds").toPlainText()
        prep.click("Import the rest")

    with prep.answering(path, skip_the_first):
        prep.menu("Import tables", of=prep.find("New table"))
    assert prep.campaign.tables[:-1] == before.tables
    assert prep.find("Name of the table").text() == "Sky"
    prep.click("Delete the table or result")
    prep.press("Ctrl+Z")
    prep.press("Ctrl+Z")
    assert prep.campaign == before


def test_a_rosters_columns_are_given_their_fields_in_the_preview(gm, tmp_path):
    (path := tmp_path / "gente.csv").write_text("nombre,verdad,foto\nIda,Hush,ida.png")

    def map_columns(dialog):
        assert not gm.find("Import", within=dialog).isEnabled()
        gm.choose("Read as", "A roster")
        gm.choose("Field of nombre", "Name")
        gm.choose("Field of verdad", "Secret notes")
        gm.choose("Field of foto", "Leave out")
        gm.choose("Game", "C2020")
        gm.click("Import", within=dialog)

    with gm.answering(path, map_columns):
        gm.menu("File", "Import…")
    ida = gm.campaign.characters[-1]
    assert (ida.name, ida.ruleset, ida.notes, ida.secret_notes) == ("Ida", "c2020", "", "Hush")


def test_the_roster_goes_out_with_secrets_only_when_asked(gm, tmp_path):
    secret = replace(gm.campaign.characters[0], secret_notes="Hush")
    gm.window.document.load(replace(gm.campaign, characters=(secret,)), None)

    def with_secrets(dialog):
        gm.choose("Copy", "Everyone, with secret")
        gm.click("Export…")

    for answer, name in (("Export…", "open.csv"), (with_secrets, "gm.csv")):
        with gm.answering(answer, tmp_path / name):
            gm.menu("File", "Export the Roster")
        assert (b"Hush" in (tmp_path / name).read_bytes()) == (name == "gm.csv")


def test_tables_print_for_the_gm_and_are_covered_while_secrets_are_hidden(prep):
    text = all_text(make_pdf(prep.page.printouts()[-1], prep.campaign, PrintOptions()))
    assert all(words in text for words in (ROAD, "2d4 ditch dogs", "Wants", "10–11", "For Vesper"))
    pick_from(prep, "Random tables", ROAD)
    prep.press("Ctrl+Shift+H")
    assert not prep.find_all("Random tables") and not prep.page.view.printouts()
    prep.press("Ctrl+Shift+H")
    assert prep.find("Name of the table").text() == ROAD


def test_the_tray_offers_d66_as_digits(gm):
    gm.go("Oracle")
    gm.turn_to("Dice tray tabs", "Dice")
    gm.type("Dice notation", "d66")
    gm.throws(4, 2)
    gm.click("Roll d66 as digits")
    assert gm.logged[-1] == "d6*10+d6: 42"

"""The library, the group, and what casting leaves behind."""

from PySide6.QtWidgets import QLabel

from rustbelt_desktop.campaign.root import Campaign
from tests.support.dragging import middle_of, row_of, top_of
from tests.support.pdf import all_text
from tests.ui.spells.test_builder import add, labels, risks


def take_from_library(user, words):
    def browse(dialog):
        user.type("Filter the library", words)
        user.click("Copy to the grimoire")

    with user.answering(browse):
        user.click("Library…")
    return user.page.current


def casters(user):
    return [each.currentText() for each in user.find_all("Caster")]


def cast_it(user):
    def roll(dialog):
        user.click("Roll")
        user.click("Close")

    user.throws(*[10] * 9)
    with user.answering(roll):
        user.click("Cast…")


def gear_of(user, character_id):
    (who,) = (each for each in user.campaign.characters if each.id == character_id)
    return {gear.name: gear.doses for gear in who.gear}


def test_a_dose_is_brewed_given_away_and_used(witch):
    take_from_library(witch, "second wind")
    assert "Makes 4 doses of Second wind, at Power 5" in witch.reads()
    cast_it(witch)
    assert gear_of(witch, "mara")["Second wind"] == 4
    witch.go("Cast").show_entry("mara")
    witch.click("Stats, and giving it away", -1)
    witch.choose("Give to", "Pike")
    witch.page.show_entry("pike")
    assert (gear_of(witch, "mara")["Second wind"], gear_of(witch, "pike")) == (
        3,
        {"Second wind": 1},
    )
    witch.click("Use a dose")
    assert gear_of(witch, "pike") == {}
    assert witch.logged[-1] == "Pike uses a dose of Second wind (Power 5). It was the last."
    witch.press("Ctrl+Z")
    assert gear_of(witch, "pike") == {"Second wind": 1}


def test_a_brewed_drug_stands_in_the_palette_and_casting_uses_it_up(witch, pointer):
    salt = witch.page.current.id
    take_from_library(witch, "academy blue")
    cast_it(witch)
    witch.page.show_entry(salt)
    pointer.drag(row_of(witch.page.components, "Academy blue"), middle_of(witch.find("The sum")))
    assert witch.find("Drugs tray").figure == "+5"
    cast_it(witch)
    assert gear_of(witch, "mara")["Academy blue"] == 1
    cast_it(witch)
    assert "Nobody has: Academy blue" in witch.reads()


def test_a_ritual_for_three_is_saved_reopened_and_printed(witch, pointer, start, tmp_path):
    witch.type("Casters needed", 3)
    assert "It needs 3 casters, and has 1." in witch.reads()
    assert not witch.find("Cast…").isEnabled()
    for _ in range(2):
        witch.click("Add a caster, for group magic")
    pointer.double_click(top_of(witch.find("A cut thumb")))
    witch.choose("Brought by", "Pike")
    before = risks(witch)
    with witch.answering(tmp_path / "game"):
        witch.press("Ctrl+S")
    witch.window.close()

    again = start()
    again.go("Spells")
    assert (casters(again), risks(again)) == (["Mara", "Pike", "Crow"], before)
    assert "Brings: A cut thumb" in again.reads() and again.find("Cast…").isEnabled()

    with again.answering("Save PDF…", tmp_path / "spell.pdf"):
        again.press("Ctrl+P")
    printed = " ".join(all_text(tmp_path / "spell.pdf").split())
    assert "Needs 3 casters: Mara, Pike and Crow" in printed and "Pike brings" in printed


def test_a_group_stays_with_its_own_spell_and_campaign(witch):
    witch.click("Duplicate spell")
    first, alone = witch.campaign.spells[0], risks(witch)
    witch.click("Hexwork")
    witch.click("Add a caster, for group magic")
    assert casters(witch) == ["Mara", "Pike"] and risks(witch) != alone
    witch.page.show_entry(first.id)
    assert (casters(witch), risks(witch)) == (["Mara"], alone)
    witch.page.show_entry(witch.campaign.spells[1].id)
    only = witch.campaign.characters[1:2]
    witch.window.document.load(Campaign(characters=only, spells=(first,)), None)
    assert casters(witch) == ["Pike"]


def test_a_lingering_spell_is_listed_with_its_power_until_it_is_ended(witch):
    witch.choose("What it leaves", "Lingers")
    cast_it(witch)
    assert "Power 20 · Mara" in witch.reads(witch.find("Lingering"))
    witch.click("End Salt the threshold")
    assert witch.campaign.workshop.lingering == () and not witch.find_all("Lingering")


def test_a_lingering_spell_is_countered_by_the_open_one(witch):
    witch.choose("What it leaves", "Lingers")
    cast_it(witch)
    take_from_library(witch, "everything must go")

    def duel(dialog):
        assert witch.find("Second Power").value() == 20
        witch.click("Pit them against each other")
        witch.click("Close")

    with witch.answering(duel):
        witch.click("Counter Salt the threshold")
    assert witch.campaign.workshop.lingering == ()


def test_a_focus_is_kept_as_gear(witch):
    add(witch, "union pin")
    witch.click("Keep Your father's union pin as gear")
    assert witch.campaign.characters[0].gear[-1].bonus == 3
    assert not witch.find_all("Keep Your father's union pin as gear")


def test_the_sigil_shows_a_drag_before_it_lands(witch, pointer):
    sigil = witch.find("Sigil")
    before = sigil.grab().toImage()
    pointer.carry(row_of(witch.page.components, "A mild drug"), middle_of(witch.find("The sum")))
    foreseen = sigil.grab().toImage()
    pointer.release()
    assert before != foreseen == sigil.grab().toImage()
    witch.press("Ctrl+Z")
    assert sigil.grab().toImage() == before


def test_a_search_that_finds_nothing_makes_the_component(witch):
    witch.type("Search components", "Bottled thunder")
    witch.press("Down")
    witch.press("Down")
    witch.press("Return")
    assert labels(witch, "Reagents")[-1] == "Bottled thunder"


def test_the_palette_shows_fifteen_rows_with_the_tray_open_or_folded(witch):
    view = witch.page.components.list
    for _ in range(2):
        witch.press("Ctrl+T")
        witch.reads()
        last = view.indexAt(view.viewport().rect().bottomLeft()).row()
        assert last >= 15


def test_a_variant_is_compared_and_only_its_differences_are_marked(witch):
    take_from_library(witch, "pilot light")
    witch.page.show_entry(witch.campaign.spells[0].id)
    witch.click("Duplicate spell")
    add(witch, "black hen")
    marked = []

    def look(dialog):
        assert witch.find("Compare with").currentText() == "Salt the threshold"
        marked.extend(it.text() for it in dialog.findChildren(QLabel) if it.accessibleDescription())
        witch.click("Open the other")

    with witch.answering(look):
        witch.click("Compare…")
    assert {"Sacrifices", "+7", "+2", "Challenge"} <= set(marked) and "Time" not in marked
    assert witch.page.current.name == "Salt the threshold"

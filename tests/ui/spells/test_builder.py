import json

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.maps.whereabouts import move_party_to, rust_at_place
from tests.support.dragging import LEFT, middle_of, row_of, top_of
from tests.support.pdf import all_text


def spell(user):
    return user.page.current


def challenge(user):
    return user.find("The sum").costing.challenge


def risks(user):
    names = ("Chance of a Price", "Chance of getting out of hand")
    return tuple(user.find(name).text() for name in names)


def steps(user):
    return user.window.document.stack.index()


def labels(user, tray):
    return [chip.face.title for chip in user.find(f"{tray} tray").chips.values()]


def pick(user, text):
    """From the menu that has just popped up."""
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text().startswith(text)).trigger()
    menu.close()
    QApplication.processEvents()


def add(user, words):
    user.type("Search components", words)
    user.press("Return")


def test_a_drag_lights_its_tray_foretells_the_challenge_and_lands_in_one_step(witch, pointer):
    drugs = witch.find("Drugs tray")
    assert (drugs.figure, drugs.why.text()) == ("−5", "Stone sober")
    pointer.carry(row_of(witch.page.components, "A mild drug"), middle_of(witch.find("Time tray")))
    assert drugs.lit and not witch.find("Time tray").lit
    assert witch.find("Being dragged").caption == "Challenge 6 → 0"
    assert steps(witch) == 0
    pointer.release()
    assert (labels(witch, "Drugs"), challenge(witch), steps(witch)) == (["A mild drug"], 0, 1)
    assert not drugs.lit and not witch.find_all("Being dragged")
    witch.press("Ctrl+Z")
    assert (labels(witch, "Drugs"), challenge(witch)) == ([], 6)


def test_a_drop_on_blank_space_lands_in_the_right_tray(witch, pointer):
    witch.window.resize(1366, 1000)
    blank = middle_of(witch.find("The sum")) - QPoint(0, 80)
    assert not any(
        it.geometry().contains(it.parentWidget().mapFromGlobal(blank))
        for it in witch.page.editor.working.trays.values()
    )
    pointer.drag(row_of(witch.page.components, "A black hen"), blank)
    assert labels(witch, "Sacrifices") == ["A cut thumb", "A black hen"]


def test_a_cancelled_drag_or_a_drop_elsewhere_changes_nothing(witch, pointer):
    palette, outside = witch.page.components, middle_of(witch.page.list)
    pointer.carry(row_of(palette, "A mild drug"), middle_of(witch.find("Drugs tray")))
    pointer.key(Qt.Key.Key_Escape)
    assert not witch.find("Drugs tray").lit and witch.find("The sum").coming is None
    pointer.release()
    pointer.drag(row_of(palette, "A black hen"), outside)
    pointer.drag(top_of(witch.find("A cut thumb")), outside)
    pointer.carry(top_of(witch.find("A cut thumb")), middle_of(palette.list))
    assert witch.find("Being dragged").caption == "Remove: Challenge 6 → 13"
    pointer.key(Qt.Key.Key_Escape)
    pointer.release()
    assert steps(witch) == 0 and QApplication.overrideCursor() is None


def test_a_chip_that_is_dragged_back_to_the_palette_is_removed(witch, pointer):
    pointer.drag(top_of(witch.find("A cut thumb")), middle_of(witch.page.components.list))
    assert labels(witch, "Sacrifices") == []


def test_undo_is_ignored_in_mid_drag(witch, pointer):
    add(witch, "black hen")
    pointer.carry(top_of(witch.find("A black hen")), middle_of(witch.page.list))
    pointer.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    pointer.key(Qt.Key.Key_Escape)
    pointer.release()
    assert labels(witch, "Sacrifices") == ["A cut thumb", "A black hen"]


def test_a_foreign_drop_is_ignored(witch):
    text = QMimeData()
    text.setText("eye of newt")
    offer = QDragEnterEvent(
        QPointF(9, 9), Qt.DropAction.CopyAction, text, LEFT, Qt.KeyboardModifier.NoModifier
    )
    QApplication.sendEvent(witch.find("Drugs tray"), offer)
    assert not offer.isAccepted()


def test_chips_are_dragged_into_order_and_out(witch, pointer):
    pointer.double_click(row_of(witch.page.components, "A black hen"))
    pointer.drag(top_of(witch.find("A black hen")), top_of(witch.find("A cut thumb")))
    assert (labels(witch, "Sacrifices"), steps(witch)) == (["A black hen", "A cut thumb"], 2)
    pointer.drag(top_of(witch.find("A cut thumb")), middle_of(witch.find("Time tray")))
    assert steps(witch) == 2
    pointer.drag(top_of(witch.find("A cut thumb")), middle_of(witch.page.components))
    assert (labels(witch, "Sacrifices"), steps(witch)) == (["A black hen"], 3)


def test_the_keyboard_adds_moves_turns_edits_and_removes(witch):
    witch.press("Ctrl+E")
    witch.write("rats")
    witch.press("Down")
    witch.press("Return")
    witch.find("Three rats from one nest").setFocus()
    witch.press("Alt+Up")
    witch.press("-")
    assert witch.find("Sacrifices tray").why.text() == "1 Blood × 2 (+2), 2 animals × 5 (+10)"
    witch.press("Return")
    witch.write("Two rats")
    witch.press("Return")
    assert labels(witch, "Sacrifices") == ["Two rats", "A cut thumb"]
    witch.press("Down")
    witch.press("Del")
    assert (labels(witch, "Sacrifices"), steps(witch)) == (["Two rats"], 5)
    assert witch.window.focusWidget() is witch.find("Two rats")


def test_numbers_are_edited_in_place(witch, pointer):
    pointer.double_click(top_of(witch.find("From dusk until the lamps are lit")))
    witch.type("Hours", 1)
    witch.type("Minutes", 30)
    assert (spell(witch).components[0].seconds, challenge(witch)) == (5400, 10)
    pointer.double_click(top_of(witch.find("Road salt, rue, iron filings")))
    witch.click("Rare")
    assert witch.find("Reagents tray").figure == "+12" and not witch.find_all("Hours")
    witch.press("Ctrl+Z")
    assert not witch.find("Rare").isChecked()


def test_a_trays_button_offers_its_components_and_a_click_finds_its_shelf(witch):
    witch.click("Add to Drugs")
    pick(witch, "A poisonous drug")
    assert labels(witch, "Drugs") == ["A poisonous drug"]
    witch.click("Taboos tray", at=QPoint(60, 12))
    assert witch.page.components.list.current.label == "An easy taboo"


def test_a_component_is_saved_used_again_and_forgotten(witch):
    chip = witch.find("A cut thumb")
    ask = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), middle_of(chip))
    QApplication.sendEvent(chip, ask)
    pick(witch, "Save to My")
    witch.click("New spell", at=QPoint(8, 8))
    witch.choose("Shelf", "Mine")
    add(witch, "thumb")
    assert labels(witch, "Sacrifices") == ["A cut thumb"]
    witch.press("Down")
    witch.press("Del")
    witch.type("Search components", "")
    assert witch.campaign.workshop.components == () and "Nothing saved yet" in witch.reads()


def test_a_component_switched_off_costs_challenge_or_power(witch):
    witch.click("From dusk until the lamps are lit", at=QPoint(10, 12))
    assert challenge(witch) == 24 and "A split second, 2 Sweat and 1 Blood" in witch.reads()
    witch.choose("What gives", "Less Power")
    assert (challenge(witch), witch.find("The sum").costing.power) == (6, 2)
    witch.choose("Art", "Method")
    assert not witch.find("Cast…").isEnabled() and "cannot be cast" in witch.reads()
    witch.click("All on")
    assert witch.find("Cast…").isEnabled()


def test_the_odds_follow_the_caster_the_group_and_the_rust(witch):
    witch.type("Power", 24)
    assert risks(witch) == ("40%", "45%") and "average 1.0, at worst 4" in witch.reads()
    assert [it.label for it in witch.find("Chance of each Price").bars] == list("01234")
    assert witch.find("Challenge at Rust 10").text().endswith("\n5")
    witch.click("Hexwork")
    assert risks(witch)[0] == "6.4%"
    witch.click("A layman")
    assert risks(witch)[0] == "34.3%"
    witch.click("Add a caster, for group magic")
    assert "worst 2" in witch.reads()  # Thorough 2 and Uncanny 4, and a die each, against 10
    witch.click("Challenge at Rust 20")
    assert challenge(witch) == 0
    witch.click("Use the Rust where the party is")
    assert challenge(witch) == 10


def test_an_empty_campaign_can_cost_a_spell_with_no_cast(user):
    user.go("Spells")
    assert "The grimoire is empty" in user.reads()
    user.press("Ctrl+Shift+N")
    user.write("Will")
    user.type("Caster's Ability", 50)
    assert (spell(user).name, challenge(user)) == ("Will", 55) and risks(user)[0] == "40%"
    user.click("Delete spell")
    assert not user.find("Cast…").isEnabled()


def test_the_power_helper(witch):
    def conjure(dialog):
        witch.find("Guide").setCurrentRow(3)
        witch.type("Measure", 75)
        assert "Power 38" in witch.reads()
        witch.click("Evoking a bound spirit: half Power")
        witch.click("Use it")

    with witch.answering(conjure):
        witch.click("Work out the Power")
    assert (spell(witch).power, spell(witch).guide, steps(witch)) == (19, "conjuring", 1)


def test_make_it_safe_offers_ways_and_applies_the_one_picked(witch, qtbot):
    witch.type("Power", 40)

    def take_time(dialog):
        qtbot.waitUntil(lambda: dialog.settled, timeout=30_000)
        witch.click("Take your time")
        witch.click("Use this way")

    with witch.answering(take_time):
        witch.click("Make it safe…")
    assert challenge(witch) <= 6 and risks(witch)[0] == "0%"
    assert (spell(witch).power, steps(witch), len(labels(witch, "Time"))) == (40, 2, 2)


def test_a_custom_art_is_made_and_renamed_and_its_spells_follow(witch):
    def describe(dialog):
        witch.type("Name of the art", "Ritual")
        assert not witch.find("Keep it").isEnabled()
        witch.type("Name of the art", "Dowsing")
        witch.choose("It rolls", "Cagey")
        witch.click("Abjuration")
        witch.click("Keep it")

    def rename(dialog):
        witch.type("Name of the art", "Water witching")
        witch.click("Keep it")

    more = witch.find("Methods, arts and files")
    with witch.answering(describe, rename):
        witch.menu("New custom art", of=more)
        witch.menu("Edit a custom art", "Dowsing", of=more)
    assert "Water witching cannot work abjuration." in witch.reads()
    assert witch.find("Ability").currentText() == "Cagey 4"


def test_a_saved_method_starts_a_spell_for_its_magician(witch):
    def tick_pike(dialog):
        names = witch.find("Characters")
        (pike,) = names.findItems("Pike", Qt.MatchFlag.MatchStartsWith)
        witch.click(names.viewport(), at=names.visualItemRect(pike).center())
        witch.click("They know it")

    with witch.answering(tick_pike):
        witch.click("Known by")
    assert witch.find("Caster").currentText() == "Pike"
    with witch.answering("Save"):
        witch.menu("Save as a method", of=witch.find("Methods, arts and files"))
    witch.menu("From the method: Salt the threshold (Pike)", of=witch.find("New spell"))
    old, new = witch.campaign.spells
    assert (new.art, new.known_by) == ("method", ("pike",))
    assert [it.label for it in new.components] == [it.label for it in old.components]


def test_the_grimoire_filters_duplicates_exports_and_prints(witch, tmp_path):
    witch.click("Duplicate spell")
    add(witch, "black hen")
    witch.type("Filter the spell list", "black hen")
    assert witch.page.list.model().rowCount() == 1
    with witch.answering(tmp_path / "one.json"):
        witch.menu("Export the selected", of=witch.find("Methods, arts and files"))
    assert json.loads((tmp_path / "one.json").read_text())["name"] == "Salt the threshold (copy)"
    with witch.answering("Save PDF…", tmp_path / "one.pdf"):
        witch.press("Ctrl+P")
    assert "A black hen" in all_text(tmp_path / "one.pdf")


def test_the_limit_of_components_is_refused_and_the_page_stays_small(witch, tmp_path):
    full = {
        "name": "<b>Big",
        "power": 9999,
        "components": [{"kind": "taboo", "label": "x" * 900}] * 200,
    }
    (tmp_path / "big.json").write_text(json.dumps(full))
    with witch.answering(tmp_path / "big.json", "Import"):
        witch.menu("Import", of=witch.find("Methods, arts and files"))
    witch.page.show_entry(witch.campaign.spells[-1].id)
    with witch.answering("Close") as said:
        add(witch, "black hen")
    assert "200 components" in said[0]
    least = witch.page.minimumSizeHint()
    assert least.width() <= 540 and least.height() <= 400


def test_a_double_click_leads_to_reordering_and_removing(witch, pointer):
    pointer.double_click(row_of(witch.page.components, "A black hen"))
    pointer.double_click(top_of(witch.find("A black hen")))
    assert not witch.find_all("Move down")
    witch.click("Move up")
    assert (labels(witch, "Sacrifices"), steps(witch)) == (["A black hen", "A cut thumb"], 2)
    witch.menu("Duplicate", of=witch.find("More to do with it"))
    pointer.double_click(top_of(witch.find("A cut thumb")))
    witch.click("Remove")
    assert (labels(witch, "Sacrifices"), steps(witch)) == (["A black hen"] * 2, 4)


def test_one_search_follows_another(witch):
    witch.press("Ctrl+E")
    witch.write("black hen\nmild drug\n")
    assert labels(witch, "Drugs") == ["A mild drug"] and len(labels(witch, "Sacrifices")) == 2


def test_the_odds_stay_in_view_of_a_group(witch):
    witch.window.resize(1366, 560)
    for _ in range(2):
        witch.click("Add a caster, for group magic")
    chart = witch.find("Chance of each Price")
    assert witch.find("Caster", -1).visibleRegion()
    assert chart.visibleRegion().boundingRect() == chart.rect()


def test_the_rust_follows_the_party_and_the_scene(gm):
    gm.go("Spells")
    gm.type("Rust here", 12)
    gm.type("Power", 21)
    assert gm.find("The sum").costing.rust == 12
    gm.window.document.apply("Move", move_party_to("vesper"))
    assert gm.find("The sum").costing.rust == rust_at_place(gm.campaign, "vesper") > 12
    gm.go("Table")
    gm.type("Rust in this scene", 17)
    gm.go("Spells")
    assert gm.find("The sum").costing.rust == 17

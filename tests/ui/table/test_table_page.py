from msgspec.structs import replace
from PySide6.QtCore import Qt

from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect, Tracks
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.yarns.playing import scene_in_play
from tests.support.table import RIGGS
from ui.games.rustbelt.tray import RustbeltTray


def test_people_come_into_the_scene_and_leave_it(table):
    def tick_caldwell(dialog):
        table.find("Characters").item(1).setCheckState(Qt.CheckState.Checked)
        table.click("Set the scene")

    table.set().menu("Send everyone out", of=table.find("Who is present"))
    table.click("Bring in the player characters")
    assert table.campaign.stage.present == ("riggs",)
    with table.answering(tick_caldwell):
        table.click("Who is present")
    table.menu("Leave the Scene", of=table.find("More for Riggs"))
    assert table.campaign.stage.present == ("caldwell",)
    table.menu("Bring in a quick NPC", of=table.find("Who is present"))
    assert len(table.find_all("Blood track")) == 2
    table.window.document.apply("Delete", CHARACTERS.remove("caldwell"))
    assert not table.find_all("Roll for Caldwell")
    table.undo()
    assert table.find("Roll for Caldwell")


def test_a_card_edits_tracks_ends_effects_and_leads_to_the_other_tabs(table):
    table.set(riggs={"effects": (Effect(text="Smitten"),)})
    marks = table.find("Tears track")
    table.click(marks, at=marks.box(20).center().toPoint())
    assert "Overwrought" in table.reads(table.page)
    table.click("End Smitten")
    assert table.effects("riggs") == []
    table.menu("Check", "Concentration", of=table.find("More for Caldwell"))
    assert table.find("Roll Performance").text() == "Roll Thorough 4 + d10"
    table.menu("Take Damage", "Crash", of=table.find("More for Riggs"))
    table.throws(1, 2, 3)
    table.click("Roll damage")
    assert "Owes 6 damage." in table.reads(table.find("Owed by Riggs"))
    table.menu("Psyche", of=table.find("More for Riggs"))
    assert table.page.current_entry() == "dynamics"


def test_a_horror_is_faced_or_escaped(table):
    table.set(RustbeltCharacter(id="it", name="It", kind="horror", fright=20, danger="Eaten"))
    table.click("Face it")
    assert table.find("Challenge to meet").value() == 20
    table.click("Get away")
    assert table.find("Danger of Giving").text() == "Eaten" and table.find("Rust to meet")


def test_another_games_character_goes_to_its_own_tray(table):
    asked = []
    table.set(HundredLiteCharacter(id="coy", name="Coy"))
    table.window.desk.tray_requested.connect(lambda it: asked.append((it.tab, it.character.id)))
    table.click("Roll for Coy")
    assert asked == [("hundred_lite", "coy")]
    swapped = Campaign(
        characters=(HundredLiteCharacter(id="riggs"),), stage=Stage(present=("riggs",))
    )
    table.window.document.load(swapped, None)
    assert not table.find_all("Blood track", table.go("Table"))


def test_the_scene_is_prepared_on_the_page(table):
    table.set().click("Add Challenge")
    table.type("Obstacle", "The fog")
    table.choose("Kind of task", "Rust check")
    table.choose("Ability for the task", "Cagey")
    table.click("Roll against this Challenge")
    assert table.find("Roll Performance").text() == "Roll Cagey 4 + d10"
    assert table.find("Rust to meet").value() == 5


def test_the_tray_works_at_280_pixels_before_and_after_a_roll(table):
    table.set(riggs={"name": "Wide " * 400, "tracks": Tracks(blood=20, sweat=20)})
    tray = table.window.findChild(RustbeltTray)
    table.throws(1)
    for name in ("Roll Performance", "Pay in Injury", "Pay in Loss", "Give"):
        assert table.find(name) and tray.minimumSizeHint().width() <= 280
        table.click(name, within=tray)


def test_every_tab_fits_a_small_screen_with_nobody_or_with_long_names(table):
    long = replace(RIGGS, id="long", name="Wide " * 4000, effects=(Effect(text="x" * 9000),))
    for prepare in (lambda: table.go("Table"), lambda: table.set(long)):
        prepare()
        for key in ("scene", "round", "dynamics", "time", "paper"):
            table.page.show_entry(key)
            table.reads()
            size = table.page.minimumSizeHint()
            assert size.width() <= 540 and size.height() <= 400, key


def test_what_is_done_by_hand_on_a_card_is_logged(table):
    table.set(riggs={"effects": (Effect(text="Smitten"),)})
    table.find("Sweat track").setFocus()
    for _ in range(3):
        table.press("Right")
    table.click("End Smitten")
    assert [(entry.text, entry.working) for entry in table.log] == [
        ('Riggs: "Smitten" is over', ""),
        ("Riggs: set by hand", "Sweat 0 → 3"),
    ]
    table.undo(2)
    assert table.who("riggs").effects and table.tracks("riggs") == (0, 0, 0) and not table.log


def test_a_card_leads_to_the_spells_that_its_character_knows(gm):
    gm.go("Table")
    gm.menu("Spells", "Ask the road", of=gm.find("More for Hollis Teague"))
    assert (gm.page.current.name, gm.find("Caster").currentText()) == (
        "Ask the road",
        "Hollis Teague",
    )


def test_the_scene_is_read_from_the_table_and_leads_on_to_the_next(gm):
    gm.go("Table")
    gm.menu("4. Road Closed", of=gm.find("Next scene"))
    scene = scene_in_play(gm.campaign).scene
    assert scene.opening[:30] in gm.find("Read aloud").text()
    assert "Sheriff Amos Tarr, Woe" in gm.reads(gm.page)
    gm.click("Show to players", within=gm.find("The scene in play"))
    assert gm.campaign.screen.exhibit.entry == scene.id
    gm.type("What happened", "Tarr stood down")
    assert scene_in_play(gm.campaign).scene.happened == "Tarr stood down"
    gm.press("Ctrl+Shift+H")
    assert scene.opening[:30] not in gm.reads(gm.page) and not gm.find_all("What happened")
    gm.press("Ctrl+Shift+H")
    before = gm.campaign.clock.seconds
    gm.click("Next scene")
    assert scene_in_play(gm.campaign).number == 5 and gm.campaign.clock.seconds == before + 600
    assert gm.find("What happened").toPlainText() == ""


def test_a_group_check_is_rolled_for_everyone_ticked_on_its_own_terms(table):
    table.set(replace(RIGGS, id="ann", name="Ann", traits=(), hungers=(), gear=()))
    table.window.desk.settings.change(real_dice=True)
    table.click("Check Ann")
    table.click("Check Caldwell")
    table.type("Die of Riggs", 2)
    table.throws(9)
    table.click("Roll for all ticked")
    results = table.find("The group's results")
    assert "Caldwell's 13 (Carnage check) against 10" in table.reads(results)
    assert "Ann" not in table.reads(results)
    table.click("Push", within=results)
    assert not table.find_all("Pay it in Blood", results)
    table.click("Pay it in Tears", within=results)
    assert table.tracks("riggs") == (0, 0, 4)

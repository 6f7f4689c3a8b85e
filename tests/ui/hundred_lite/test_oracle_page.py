import msgspec
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from rustbelt_desktop.campaign.hundred_lite.conflict import Conflict
from rustbelt_desktop.games.hundred_lite.people import CONFLICT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.secrecy.players import players_campaign
from ui.interface.page import TABLE_PAGE
from ui.state.document import Spot
from ui.state.requests import RollFor
from ui.widgets.tab_order import tab_stops


def open_tab(user, name):
    user.window.tray.hide()
    if name == "Questions":
        user.turn_to(user.go("Oracle").tabs, name)
    else:
        user.window.desk.show(Spot(TABLE_PAGE, name.lower(), "hundred_lite"))
    user.window.tray.hide()


def rows(user, name):
    model = user.find(name).model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def pick(user, name, double=False):
    view = user.find("Combatants")
    row = next(at for at, text in enumerate(rows(user, "Combatants")) if name in text)
    centre = view.visualRect(view.model().index(row, 0)).center()
    user.click(view.viewport(), at=centre)
    if double:
        QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=centre)


def test_a_twist_moves_the_chaos_which_is_saved_reset_and_undone(user, start, tmp_path):
    open_tab(user, "Questions")
    assert "Nothing has been asked" in user.reads()
    user.throws(70, 70)
    user.click("Likely")
    user.type("Question", "Is it <b>locked</b>?\n")
    assert "Yes, with a twist" in user.reads()
    assert user.find("Likely").text() == "Likely 65%"
    user.type("What it means", "From the inside")
    with user.answering(tmp_path / "game"):
        user.press("Ctrl+S")
    user.click("Ask")
    assert "No, with a twist" in user.reads() and user.find("Chaos offset").value() == 0
    user.press("Ctrl+Z")
    user.window.close()

    again = start()
    open_tab(again, "Questions")
    assert rows(again, "Questions asked") == ["Is it <b>locked</b>?"]
    assert "From the inside" in again.reads()
    assert again.find("Infeasible").text() == "Infeasible 10%"
    again.click("Hold to 10–90%")
    assert again.find("Infeasible").text() == "Infeasible 0%"
    again.click("Reset chaos")
    assert again.find("Unknown").text() == "Unknown 50%"


def test_hiding_secrets_hides_secret_questions_and_a_half_typed_one(gm):
    open_tab(gm, "Questions")
    gm.throws(5, 5)
    gm.type("Question", "Is Queenie lying?\n")
    gm.type("Question", "Is Tarr")
    gm.press("Ctrl+Shift+H")
    assert "Queenie lying" not in gm.reads() + str(rows(gm, "Questions asked"))
    assert gm.find("Question").text() == ""
    gm.type("Question", "Is it raining?\n")
    assert rows(gm, "Questions asked")[0] == "Is it raining?"
    gm.press("Ctrl+Shift+H")
    assert gm.find("Question").text() == "Is Tarr"
    gm.click("Secret question")
    assert b"raining?" not in msgspec.json.encode(players_campaign(gm.campaign))


def test_the_history_is_filtered_and_cleared(gm):
    open_tab(gm, "Questions")
    everything = rows(gm, "Questions asked")
    gm.type("Filter the questions", "hatband")
    assert rows(gm, "Questions asked") == ["Has Deputy Coy read the letters that he kept?"]
    gm.type("Note", "Burned")
    assert gm.find("Note").toPlainText() == "Burned"
    gm.click("Delete question")
    gm.type("Filter the questions", "")
    assert len(rows(gm, "Questions asked")) == len(everything) - 1
    gm.click("Clear")
    assert gm.campaign.hundred_lite.oracle.questions == ()


def test_a_strength_makes_the_check_hard_or_the_gm_roll_at_75(gm):
    open_tab(gm, "Odds")
    gm.choose("Who rolls", "Junie")
    gm.type("Target", 50)
    gm.choose("Against", "Marguerite")
    gm.choose("Their skill", "↑ Bargaining")
    assert "26% to succeed" in gm.reads()
    gm.throws(19, 19, 72)
    gm.click("Roll d100")
    assert "19, read as 91 against 50 (hard)" in gm.reads()
    gm.click("The GM rolls too")
    assert (gm.find("Opposition").value(), gm.find("Difficulty").currentText()) == (75, "Normal")
    gm.click("Roll d100")
    assert gm.logged[-2:] == [
        "Junie Sprocket, d100 check against Marguerite Flint: failure",
        "Junie Sprocket, d100 opposed check against Marguerite Flint: loses",
    ]


def test_the_tray_takes_a_character_and_real_dice(gm):
    gm.window.desk.ask_tray(
        RollFor(find(gm.window.desk.document.campaign.characters, "deputy-coy"))
    )
    assert gm.find("Target").value() == 38
    gm.window.desk.settings.change(real_dice=True)

    def type_double_zero(dialog):
        gm.type("Faces", "00")
        gm.click("Use these")

    with gm.answering(type_double_zero):
        gm.click("Roll d100")
    assert gm.logged[-1] == "Deputy Lyle Coy, Body check: fumble"
    before = gm.campaign
    with gm.answering("Cancel"):
        gm.click("Roll d100")
    assert gm.campaign is before


def test_the_tray_asks_the_oracle_and_deals_damage(gm):
    tray = gm.window.tray
    gm.window.desk.ask_tray(
        RollFor(find(gm.window.desk.document.campaign.characters, "deputy-coy"))
    )
    gm.throws(41, 6, 3)
    gm.click("Oracle mode")
    gm.click("Ask")
    assert "41 against 40" in gm.reads(tray)
    gm.click("Damage mode")
    gm.choose("Damage by", "Marguerite")
    gm.choose("Damage to", "Deputy")
    gm.click("Faster damage")
    gm.click("Roll damage")
    gm.click("Hit location")
    assert "Left arm" in gm.reads(tray)
    gm.click("Apply")
    assert gm.logged[-1] == "Deputy Lyle Coy: Will 25 → 1"
    assert tray.trays.turn_to("hundred_lite").minimumSizeHint().width() <= 280


def test_a_conflict_of_typed_names_where_each_picks_the_next(user):
    open_tab(user, "Fight")
    assert "Nobody is here yet" in user.reads()
    user.type("Add by name", "Ada\nWolf\nWolf\n")
    pick(user, "Wolf 2", double=True)
    pick(user, "Ada")
    user.press("Return")
    assert rows(user, "Combatants") == ["→ Ada", "Wolf", "✓ Wolf 2"]
    assert user.window.focusWidget().text() == "Roll d100"
    pick(user, "Ada")
    user.press("Del")
    assert user.campaign.hundred_lite.conflict.acting is None
    user.type("Combatant's name", "Old wolf")
    user.click("Act now")
    user.click("End turn")
    assert "The round is over" in user.reads()
    user.click("Next round")
    assert "Round 2" in user.reads() and rows(user, "Combatants") == ["Old wolf", "Wolf 2"]
    user.click("End the fight")
    open_tab(user, "Questions")
    user.press("Ctrl+Z")
    assert rows(user, "Combatants") == ["Old wolf", "Wolf 2"]


def test_initiative_by_check_with_waiting(gm):
    open_tab(gm, "Fight")
    gm.click("Next round")
    pick(gm, "Hollis")
    gm.type("Their one skill", 45)
    gm.throws(70, 40, 56)
    gm.click("Roll initiative")
    order = [name.split()[-1] for name in rows(gm, "Combatants")]
    assert order == ["Teague", "Coy", "dog", "Sprocket", "Crane"]
    gm.click("Wait")
    gm.click("End turn")
    pick(gm, "Hollis", double=True)
    gm.click("End turn")
    assert "The deputy's dog is acting" in gm.reads()


def test_the_cast_joins_by_menu_or_name_and_a_new_npc_is_one_step(gm):
    open_tab(gm, "Fight")
    gm.window.document.apply("Empty", CONFLICT.set(Conflict()))
    gm.type("Add by name", "sheriff amos tarr\n")
    gm.menu("Junie", of=gm.find("Add from the cast"))
    before = gm.campaign
    assert [each.character for each in before.hundred_lite.conflict.combatants] == ["tarr", "junie"]
    gm.menu("New elite", of=gm.find("Add from the cast"))
    gm.type("Body", 120)
    assert gm.campaign.characters[-1].attributes.body.rating == 120
    gm.press("Ctrl+Z")
    gm.press("Ctrl+Z")
    assert gm.campaign is before


def test_damage_is_rolled_resisted_overwritten_and_undone_apart_from_its_roll(gm):
    def body():
        return find(gm.campaign.characters, "deputy-coy").attributes.body.current

    open_tab(gm, "Fight")
    assert "Junie Sprocket acts" in gm.reads()
    gm.type("Damage dice", 2)
    gm.click("With hit location")
    gm.throws(9, 8, 10, 1, 1, 1)
    gm.click("Roll damage")
    assert "Body 38 → 26" in gm.reads()
    gm.type("Resisted", 0)
    gm.click("Apply")
    assert body() == 21 and not gm.find_all("Apply")
    gm.press("Ctrl+Z")
    assert body() == 38 and gm.logged[-1] == "17 damage, head"
    gm.click("Lethal blow")
    gm.click("Apply")
    assert body() == 0
    gm.choose("Target of the attack", "The deputy's dog")
    gm.click("Roll damage")
    gm.choose("Who is hit", "Deputy Lyle")
    gm.type("Damage", 7)
    gm.click("Heal")
    assert body() == 7


def test_an_undone_damage_roll_leaves_the_screen(gm):
    open_tab(gm, "Fight")
    gm.throws(9)
    gm.click("Roll damage")
    assert "9 damage" in gm.reads()
    gm.press("Ctrl+Z")
    assert "9 damage" not in gm.reads() and not gm.find_all("Apply")


def test_a_clue_of_the_scene_in_play_is_always_found_and_is_told_only_when_the_gm_says(user):
    user.window.files.open_sample("hundred_lite")
    open_tab(user, "Scene")
    user.throws(20, 21, 71, 70)
    for words in ("salvage yard", "an advantage", "a setback", "goes over the side"):
        user.click("Investigate")
        assert words in user.reads(user.find("Investigation"))
    assert b"twice the oil" not in msgspec.json.encode(players_campaign(user.campaign))
    user.click("Tell the players")
    assert b"twice the oil" in msgspec.json.encode(players_campaign(user.campaign))
    user.click("Hide or show the GM's secrets")
    assert not user.find_all("Investigate") and not user.find_all("Roll it")


def test_an_npc_is_generated_and_edited_on_the_cast_page(user):
    user.menu("High NPC", of=user.find("New character"))
    user.type("Body", 140)
    assert "Not broken or shaken through Body" in user.reads()
    user.choose("Level", "Low")
    assert "at most 49" in user.reads()
    user.click("Use the formula")
    user.click("Add attack")
    user.write("Brick")
    user.click("Add an idea to weaknesses")
    (npc,) = user.campaign.characters
    assert (npc.attributes.body.rating, npc.attributes.total) == (25, 45)
    assert (npc.attacks[-1].summary, len(npc.weaknesses)) == ("Brick (1d10 Body)", 2)


def test_every_tab_fits_a_small_window_and_names_its_controls(gm):
    for name in ("Scene", "Fight", "Odds", "Questions"):
        open_tab(gm, name)
        view = gm.page if name == "Questions" else gm.page.table.show_current()
        least = view.minimumSizeHint()
        assert least.width() <= 540 and least.height() <= 400, name
        for each in tab_stops(gm.page):
            assert each.accessibleName() or (isinstance(each, QAbstractButton) and each.text())
    gm.click("Hundred Lite rules")
    assert "Faster damage" in gm.page.text.toPlainText()


def test_a_question_can_be_typed_as_soon_as_the_page_opens(user):
    user.click("New character")
    user.go("Oracle")
    user.write("Is it locked?\n")
    assert [each.text for each in user.campaign.hundred_lite.oracle.questions] == ["Is it locked?"]

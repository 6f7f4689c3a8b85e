import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.web import SPAN, Pin
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.plot import running_order
from rustbelt_desktop.yarns.web_diagram import PINS, web_of
from tests.support.dragging import Pointer, middle_of
from tests.support.pdf import all_text, page_texts
from ui.state.document import Spot
from ui.widgets.picker import in_picking_order

LEFT = Qt.MouseButton.LeftButton


def turn(user, title):
    user.turn_to("Parts of the Yarn", title)


@pytest.fixture
def gm(gm):
    gm.go("Yarns")
    return gm


def yarn(user):
    return user.campaign.yarns[0]


def order(user):
    return [(scene.id, scene.act) for _, scene in running_order(yarn(user))]


def drag(widget, start, end, escape=False):
    widget.setFocus()
    pointer = Pointer(widget.window())
    pointer.carry(widget.mapToGlobal(start), widget.mapToGlobal(end))
    if escape:
        pointer.key(Qt.Key.Key_Escape)
    pointer.release()


def cell(table, row, column):
    return table.visualRect(table.model().index(row, column)).center()


def choose_member(user, row):
    members = user.find("Cast members")
    user.click(members.viewport(), at=cell(members, row, 0))


def versions_menu(user, row):
    choose_member(user, row)
    return user.find("Sheet and versions")


def pin(user, character):
    return next(((it.x, it.y) for it in user.campaign.web.pins if it.character == character), None)


def test_a_yarn_is_prepared_from_nothing_saved_and_printed(user, start, tmp_path):
    user.click("Random character")
    user.go("Yarns")
    user.click("New Yarn")
    user.write("Salt")
    user.type("Situation", "The well has gone bad.")
    user.choose("Structure", "In medias res")
    user.menu("Woe", of=user.find("Tough Question ideas"))
    with user.answering("Add"):
        user.click("Add to the cast")
    user.menu("Quick NPC", of=user.find("Make a character for this Yarn"))
    user.choose("Role", "Antagonist")
    for row in (0, 1):
        choose_member(user, row)
        user.type("Player", "Ann")
    assert "Ann holds both sides" in user.reads()
    user.type("Player", "")
    assert "both sides" not in user.reads()

    turn(user, "Scenes")
    user.click("Add a scene to Conflict")
    user.write("At the pump")
    hero, villain = user.campaign.characters
    user.click(villain.name)
    user.click("Add Challenge")
    user.write("Prime it")
    user.type("Danger of the task", "It screams")
    user.choose("Ability for the task", "Savvy", within=user.page)
    user.click("Add reserved Price")
    user.write("Lose a finger")
    user.choose("Form of the Price", "Injury")
    user.click("Add pressure")
    user.click("Add clue")
    user.write("Salt on the handle")
    turn(user, "Props")
    user.menu("", of=user.find("Add prop"))
    user.type("Prop heading", "Boil notice")
    user.choose("Handed over in", "1. At the pump")
    with user.answering(tmp_path / "game"):
        user.menu("File", "Save")
    user.window.close()

    again = start()
    (scene,) = yarn(again).secret_scenes
    assert (scene.act, scene.present) == ("conflict", (hero.id, villain.id))
    again.go("Print")
    with again.answering(tmp_path / "packet.pdf"):
        again.click("Save PDF…")
    text = all_text(tmp_path / "packet.pdf")
    written = (
        "The well has gone bad.|the making of you?|1. At the pump|10 Prime it (Savvy) It screams"
    )
    for words in f"{written}|5 Injury: Lose a finger|Salt on the handle|Props: “Boil notice”".split(
        "|"
    ):
        assert words in text
    assert f"Hunger: {hero.hungers[0].text}" in text and "PLAYER Ann YARN Salt" in text


def test_a_card_is_dragged_in_one_step_and_escape_cancels(gm):
    turn(gm, "Scenes")
    board, before = gm.find("Scene board"), gm.campaign
    start = gm.find("Scene: The Night Sack").geometry().center()
    between = gm.find("Scene: Road Closed").geometry().center()
    drag(board, start, between, escape=True)
    assert gm.campaign is before
    drag(board, start, between)
    assert order(gm)[1:4] == [
        (key, "escalation") for key in ("room-6", "night-sack", "road-closed")
    ]
    gm.go("Cast")
    gm.press("Ctrl+Z")
    assert gm.campaign is before and gm.find("Scene name").text() == "The Night Sack"
    drag(board, start, QPoint(board.width() - 5, board.height() - 5))
    assert order(gm)[-1] == ("night-sack", "denouement")


def test_cards_are_chosen_moved_and_deleted_without_dragging(gm):
    turn(gm, "Scenes")
    board = gm.find("Scene board")
    board.setFocus()
    for keys in ("Right", "Alt+Right", "Alt+Down"):
        gm.press(keys)
    assert order(gm)[2] == ("county-business", "escalation")
    assert "opening conflict" in gm.reads()
    gm.press("Del")
    assert not find(yarn(gm).secret_scenes, "county-business")
    gm.click(board, at=(card := gm.find("Scene: Room 6").geometry().center()))
    QTest.mouseDClick(board, LEFT, pos=card)
    assert gm.find("Scene name").hasFocus()
    gm.choose("Act", "Climax")
    assert ("room-6", "climax") in order(gm)


def test_a_scene_shows_its_rust_and_is_played(gm):
    gm.window.desk.show_requested.emit(Spot("yarns", "county-business"))
    gm.choose("Place", "Kessler")
    assert "Rust 5" in gm.reads(gm.page)
    gm.click("Play this scene")
    assert gm.find("Scene title").text() == "County Business"
    assert gm.find("Obstacle").toPlainText() == "Get the sack to the van unseen"
    assert (gm.campaign.stage.scene, gm.campaign.stage.place) == ("county-business", "kessler")
    gm.press("Ctrl+Z")
    assert gm.campaign.stage.scene != "county-business" and not gm.find("Played").isChecked()


def test_the_board_is_marked_and_a_hard_choice_drafted(gm):
    turn(gm, "Pressure")
    table = gm.find("Pressure board")
    texts = [table.model().index(row, 2).data() for row in range(table.model().rowCount())]
    syrup, limit = texts.index("Cough syrup (Grip 3)"), texts.index("Won't open a sealed letter")
    gm.click(table.viewport(), at=cell(table, syrup, 4))
    assert yarn(gm).secret_scenes[0].pressures[-1].entry == "hollis-vice-2"
    assert table.model().index(syrup, 3).data() != "Untouched"
    table.setFocus()
    gm.press("Space")
    assert all(it.entry != "hollis-vice-2" for it in yarn(gm).secret_scenes[0].pressures)
    for row in (syrup, limit):
        gm.click(table.viewport(), at=cell(table, row, 2))
        QTest.mouseDClick(table.viewport(), LEFT, pos=cell(table, row, 2))
    chance, cost = yarn(gm).secret_choices[-1].text.split("but only if")
    assert "Cough syrup" in chance and "sealed letter" in cost
    gm.choose("A chance for", "Junie Sprocket, Woe")
    gm.click("Draft")
    assert "Bought Wren the bus ticket" in gm.find("Hard choice", -1).toPlainText()


def test_half_a_hard_choice_is_not_carried_to_another_yarn(gm):
    turn(gm, "Pressure")
    for each in gm.campaign.yarns[:2]:
        gm.page.list.select(each.id)
        table = gm.find("Pressure board")
        gm.click(table.viewport(), at=cell(table, 1, 2))
        QTest.mouseDClick(table.viewport(), LEFT, pos=cell(table, 1, 2))
    assert gm.campaign.yarns[1] == each


def test_a_scene_or_a_person_dropped_outside_its_board_changes_nothing(gm):
    turn(gm, "Scenes")
    board, before = gm.find("Scene board"), gm.campaign
    start = gm.find("Scene: The Night Sack").geometry().center()
    for elsewhere in (gm.window.statusBar(), gm.page.list):
        drag(board, start, board.mapFromGlobal(middle_of(elsewhere)))
    turn(gm, "Web")
    canvas = gm.find("Web of relationships")
    outside = canvas.mapFromGlobal(middle_of(gm.window.statusBar()))
    drag(canvas, canvas.box_of("odalie").center().toPoint(), outside)
    assert gm.campaign is before


def test_the_web_is_rearranged_by_mouse_and_by_key(gm):
    turn(gm, "Web")
    canvas, before = gm.find("Web of relationships"), gm.campaign
    start = canvas.box_of("odalie").center().toPoint()
    drag(canvas, start, QPoint(2, 2), escape=True)
    assert gm.campaign is before
    drag(canvas, start, QPoint(2, 2))
    assert pin(gm, "odalie") == (0, 0)
    gm.press("Right")
    gm.press("Right")
    assert pin(gm, "odalie") == (50, 0)
    gm.press("Ctrl+Z")
    assert pin(gm, "odalie") == (0, 0)
    QTest.mouseDClick(canvas, LEFT, pos=QPoint(canvas.width() - 2, 2))
    assert pin(gm, "odalie") == (SPAN, 0)
    gm.click("Ring")
    assert pin(gm, "odalie") is None


def test_a_relationship_is_added_turned_round_printed_and_deleted(gm, tmp_path):
    turn(gm, "Web")
    before = gm.campaign.web
    gm.click("Add a relationship")
    gm.write("owes a tire to")
    gm.choose("To", "Mister Tuesday")
    gm.choose("From", "Mister Tuesday")
    with gm.answering(lambda _: gm.click("Save PDF…"), tmp_path / "web.pdf"):
        gm.menu("File", "Print")
    (page,) = page_texts(tmp_path / "web.pdf")
    assert "Mister Tuesday → owes a tire to → Odalie Crane" in page
    gm.click("Delete relationship")
    assert gm.campaign.web == before


def test_a_rated_relationship_is_shown_but_not_edited(gm):
    gm.window.desk.show_requested.emit(Spot("yarns", "vex-marlowe"))
    assert "Uneasy partners 4" in gm.find("Relationships").currentItem().text()
    assert not gm.find_all("Relationship") and not gm.find("Delete relationship").isEnabled()


def test_hiding_secrets_hides_the_plot(gm):
    gm.press("Ctrl+Shift+H")
    assert gm.find_all("Situation") and not gm.find_all("The truth") and not gm.find_all("Role")
    assert "Queenie" in gm.reads(gm.page) and "Conductor" not in gm.reads(gm.page)
    for title, name in (
        ("Scenes", "Scene board"),
        ("Pressure", "Pressure board"),
        ("Props", "Prop text"),
    ):
        turn(gm, title)
        assert not gm.find_all(name) and "for the GM only" in gm.reads()
    turn(gm, "Web")
    ties = gm.find("Relationships")
    shown = " ".join(ties.item(at).text() for at in range(ties.count()))
    assert "owes rent" in shown and "blackmails" not in shown and "knows the secret" not in shown
    turn(gm, "Scenes")
    gm.press("Ctrl+Shift+H")
    assert gm.find_all("Scene board")


def test_a_version_is_made_for_a_yarn_and_its_changes_shown(gm):
    gm.menu("New version", of=versions_menu(gm, 2))
    assert gm.find("Name").text() == "Junie Sprocket (Dead Letters)"
    assert "Nothing has changed yet" in gm.reads()
    gm.type("Deepness", 16)
    gm.type("Secret notes", "She knew")
    assert "deepness: 14 → 16" in gm.reads() and "She knew" in gm.reads()
    assert find(gm.campaign.characters, "junie").woes[0].deepness == 14
    gm.press("Ctrl+Shift+H")
    assert "She knew" not in gm.reads()
    gm.press("Ctrl+Shift+H")
    gm.go("Yarns")
    with gm.answering("Cancel") as said:
        gm.menu("What has changed", of=versions_menu(gm, 2))
    assert "14 → 16" in said[0]


def test_relationships_outlast_the_version_that_they_were_made_for(gm):
    def web():
        drawn = web_of(gm.campaign)
        return {it.figure.person: (it.x, it.y) for it in drawn.nodes}, len(drawn.ties)

    gm.window.document.apply("Pin", PINS.set((Pin(character="junie", x=7, y=9),)))
    gm.menu("New version", of=versions_menu(gm, 2))
    before, (_, ties) = gm.campaign, web()
    gm.page.show_entry("junie")
    gm.click("Delete character")
    assert not find(gm.campaign.characters, "junie")
    assert (web()[0]["junie"], web()[1]) == ((7, 9), ties)
    gm.page.show_entry(gm.campaign.characters[-1].id)
    gm.click("Delete character")
    assert "junie" not in web()[0] and web()[1] < ties
    gm.press("Ctrl+Z")
    gm.press("Ctrl+Z")
    assert gm.campaign is before


def test_every_tab_follows_a_yarn_that_is_copied_deleted_and_brought_back(gm):
    before = gm.campaign
    for title in ("Story", "Pressure", "Props", "Web", "Scenes"):
        turn(gm, title)
    gm.click("Duplicate Yarn")
    gm.type("Scene name", "Changed")
    assert gm.campaign.yarns[-1].secret_scenes[0].name == "Changed" and yarn(gm) is before.yarns[0]
    while gm.campaign.yarns:
        gm.click("Delete Yarn")
    assert "No Yarns yet" in gm.reads()
    while gm.campaign is not before:
        gm.press("Ctrl+Z")
    shown = gm.page.current.secret_scenes[0]
    assert gm.find("Scene name").text() == shown.name and gm.find(f"Scene: {shown.name}")


def test_another_games_campaign_has_no_rustbelt_controls(gm):
    turn(gm, "Pressure")
    gm.window.document.load(replace(gm.campaign, rulesets=("c2020",)), None)
    assert gm.find_all("Situation") and "TOUGH" not in gm.reads()
    assert not any(map(gm.find_all, ("Roll up a situation", "Tough Question ideas")))
    turn(gm, "Scenes")
    assert not any(map(gm.find_all, ("Add pressure", "Add Challenge")))
    assert gm.find_all("Place") and "Rust" not in gm.reads(gm.page)
    assert gm.find_all("Add clue") and "Rust" not in gm.find("Scene: Room 6").toolTip()
    gm.go("Print")
    assert gm.find_all("Scenes") and gm.find_all("Map and key")
    assert not any(map(gm.find_all, ("Pressure board", "Spell cards")))


def test_a_table_is_opened_on_its_tab(gm):
    table = gm.campaign.tables[0]
    gm.window.desk.open_entry(table.id)
    assert gm.page.current_tab() == "tables" and gm.page.current_entry().endswith(table.id)


def test_a_click_on_a_name_or_on_its_box_ticks_it(gm):
    def tick(dialog):
        names = gm.find("Characters")
        for row, x in ((0, 150), (1, 10), (2, 150), (2, 150)):
            middle = names.visualItemRect(names.item(row)).center().y()
            gm.click(names.viewport(), at=QPoint(x, middle))
        gm.click("Add")

    cast = {each.character for each in yarn(gm).cast}
    offered = in_picking_order(gm.campaign, gm.campaign.characters)
    others = [each.id for each in offered if each.id not in cast]
    with gm.answering(tick):
        gm.click("Add to the cast")
    assert [each.character for each in yarn(gm).cast[len(cast) :]] == others[:2]


def test_a_situation_is_rolled_until_the_gm_writes_in_it(user):
    user.go("Yarns")
    user.click("New Yarn")
    user.write("Salt")
    rolled = set()
    for _ in range(5):
        user.click("Roll up a situation")
        rolled.add(yarn(user).situation)
    assert len(rolled) > 1 and yarn(user).name == "Salt" and yarn(user).secret_notes
    user.press("Ctrl+Z")
    assert user.find("Roll up a situation").isEnabled()
    user.type("The truth", "Mine")
    user.click("Roll up a situation")
    assert yarn(user).secret_notes == "Mine"
    user.type("Situation", "The well has gone bad.")
    assert not user.find("Roll up a situation").isEnabled()


def test_a_clue_has_outcomes_only_where_a_game_investigates(gm):
    gm.window.desk.open_entry("room-6")
    gm.click("Outcomes")
    assert "Same hand, same sign" in gm.find("On a critical").toPlainText()
    gm.window.document.load(replace(gm.campaign, rulesets=("rustbelt",)), None)
    gm.window.desk.open_entry("room-6")
    assert gm.find_all("Clue") and not gm.find_all("Outcomes")


def test_a_row_added_below_the_fold_is_scrolled_to(gm, qtbot):
    turn(gm, "Scenes")
    gm.click("Add reserved Price")
    qtbot.waitUntil(lambda: not gm.window.focusWidget().visibleRegion().isEmpty())
    assert gm.window.focusWidget() is gm.find("Reserved Price", -1)


def test_a_special_price_is_rolled_into_a_scene_from_the_gms_own_table(gm):
    table = RandomTable(text="The van (Loss, Price 12)", replaces="price/the-price")
    gm.window.document.load(replace(gm.campaign, tables=(table,)), None)
    gm.go("Yarns")
    turn(gm, "Scenes")
    gm.click("Roll up a special Price")
    price = yarn(gm).secret_scenes[0].prices[-1]
    assert price.text.startswith("The van. ") and (price.form, price.value) == ("loss", 12)

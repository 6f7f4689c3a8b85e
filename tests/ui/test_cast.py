from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

import resources
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.rustbelt.ideas import ideas
from tests.support.pdf import all_text, bookmarks, layout_faults, page_texts


def listed(user):
    model = user.page.list.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def open_entry(user, name):
    view = user.page.list
    view.scrollTo(index := view.model().index(listed(user).index(name), 0))
    user.click(view.viewport(), at=view.visualRect(index).center())


def click_box(user, name, number):
    marks = user.find(name)
    user.click(marks, at=marks.box(number).center().toPoint())


def test_a_character_is_typed_in_undone_saved_reopened_and_printed(user, start, tmp_path):
    user.click("New character")
    user.write("Zośka Bell")
    user.click("Add Hunger")
    user.write("To be needed")
    user.click("Add Vice")
    user.write("Radiator gin")
    user.type("Grip", 7)
    user.type("Tough", 8)
    user.click("Add Trait")
    user.write("Driving")
    click_box(user, "Rank", 4)
    click_box(user, "Sweat track", 6)
    user.type("Secret notes", "She took the money")
    click_box(user, "Blood track", 19)
    user.press("Ctrl+Z")
    with user.answering(tmp_path / "game"):
        user.press("Ctrl+S")
    user.window.close()

    again = start()
    (made,) = again.campaign.characters
    assert (made.name, made.vices[0].grip, made.traits[0].rank) == ("Zośka Bell", 7, 4)
    assert (made.abilities.tough.score, made.tracks.sweat, made.tracks.blood) == (8, 6, 0)

    def players_copy(dialog):
        again.choose("Copy", "The players'")
        again.click("Save PDF…")

    with again.answering(players_copy, tmp_path / "sheet.pdf"):
        again.press("Ctrl+P")
    (page,) = page_texts(tmp_path / "sheet.pdf")
    assert all(
        words in page for words in ("Zośka Bell", "To be needed", "Radiator gin 7", "8 TOUGH")
    )
    assert "money" not in page
    assert bookmarks(tmp_path / "sheet.pdf") == ["Zośka Bell"]
    assert layout_faults(tmp_path / "sheet.pdf") == []


def test_the_roster_is_imported_edited_and_undone_in_one_step(user, data):
    with user.answering(data / "roster.csv", "Import") as said:
        user.press("Ctrl+I")
    assert "4 to add" in said[1]
    assert listed(user) == ["Mara Voss", "Deacon Pike", "Tin Annie", "Foreman Gault"]
    open_entry(user, "Deacon Pike")
    assert [each.value() for each in user.find_all("Grip")] == [9, 3]
    user.type("Grip", 4, index=1)
    assert [vice.grip for vice in user.campaign.characters[1].vices] == [9, 4]
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert user.campaign.characters == ()


def test_a_bad_roster_names_its_faults_and_changes_nothing(user, data):
    lines = []

    def read_and_cancel(dialog):
        lines.extend(pane.toPlainText() for pane in dialog.findChildren(QPlainTextEdit))
        user.click("Cancel")

    with user.answering(data / "roster-bad.csv", read_and_cancel):
        user.press("Ctrl+I")
    assert "Row 3: Tough is not a number" in "\n".join(lines)
    assert "Row 3: Grip is above 20" in "\n".join(lines)
    assert not user.window.document.modified


def test_awkward_names_appear_as_typed(user, data):
    with user.answering(data / "roster-awkward.csv", "Import"):
        user.press("Ctrl+I")
    for name in ("Zośka Борис 龍", "Smith & <Sons> <b>", "=SUM(A1:A9)", "CON: a/b?"):
        open_entry(user, name)
        assert user.find("Name").text() == name
    offered = []

    def note_the_name(dialog):
        offered.extend(dialog.selectedFiles())
        dialog.reject()

    def save_and_close(dialog):
        user.click("Save PDF…")
        dialog.reject()

    with user.answering(save_and_close, note_the_name):
        user.press("Ctrl+P")
    assert offered[0].endswith("/CON a b.pdf")


def test_typing_is_one_step_and_undo_returns_to_the_character(gm):
    gm.type("Concept", "Retired")
    open_entry(gm, "Hollis Teague")
    assert gm.campaign.characters[0].concept == "Retired"
    gm.go("Rules")
    gm.press("Ctrl+Z")
    assert gm.find("Name").text() == "Odalie Crane"
    assert gm.find("Concept").text().startswith("Mail carrier")
    assert not gm.window.document.modified
    gm.press("Ctrl+Y")
    assert gm.find("Concept").text() == "Retired"


def test_text_fields_leave_undo_to_the_campaign(gm):
    gm.click("Quick NPC")
    for field in ("Notes", "Player", "Tough"):
        before = gm.campaign
        gm.type(field, "9")
        gm.press("Ctrl+Z")
        assert gm.campaign is before


def test_the_cursor_stays_put_while_typing(gm):
    name = gm.find("Name")
    name.setFocus()
    name.setCursorPosition(6)
    gm.write(" Mae")
    assert gm.campaign.characters[0].name == "Odalie Mae Crane"


def test_what_is_lost_stays_struck_through(gm):
    gm.click("Limit")
    gm.click("Limit lost")
    assert gm.campaign.characters[0].limits[0].lost
    assert gm.find("Limit").font().strikeOut()
    gm.type("Grip", 0)
    assert gm.find("Vice").font().strikeOut()


def test_idea_buttons_draw_on_the_lists(user):
    user.click("New character")
    user.click("Another idea for Name")
    user.click("Add a Woe idea")
    first = user.campaign.characters[0].woes[0].text
    user.click("Another idea for Woe")
    (made,) = user.campaign.characters
    assert made.name in resources.read_lines("cast/names.txt")
    assert made.woes[0].text in set(ideas("woes")) - {first}


def test_a_kind_gives_hints_and_a_horror_has_no_stats(user):
    user.click("New character")
    user.type("Slick", 10)
    assert "A 10 is freakish" in user.reads()
    user.type("Slick description", "Born on a moving bus")
    assert "A 10 is freakish" not in user.reads()
    user.choose("Kind", "Spirit")
    assert "Usually 11 to 20" in user.reads()
    user.choose("Kind", "Horror")
    assert user.find_all("Danger") and not user.find_all("Tough", user.page)


def test_gear_comes_from_the_catalogue_with_its_stats(user):
    user.click("New character")
    user.menu("Blades", "Sledgehammer", of=user.find("Pick gear from the catalogue"))
    user.click("Stats, and giving it away")
    assert user.find("Arms Level", within=user.page).value() == 3
    assert "4 Sweat each time" in user.reads()
    user.click("Remove gear")
    assert user.campaign.characters[0].gear == ()


def test_rows_move_by_keyboard(gm):
    gm.find("Trait").setFocus()
    gm.press("Alt+Down")
    gm.press("Alt+Down")
    assert [each.text() for each in gm.find_all("Trait")] == [
        "Knows every mailbox",
        "Pistols",
        "Driving",
    ]


def test_the_list_filters_sorts_duplicates_and_deletes(gm):
    gm.type("Filter the character list", "sprock")
    assert listed(gm) == ["Junie Sprocket", "Wren Sprocket"]
    gm.click("Duplicate character")
    gm.menu("By name", of=gm.find("Sort"))
    assert listed(gm) == ["Junie Sprocket", "Junie Sprocket (copy)", "Wren Sprocket"]
    gm.type("Name", "Ada")
    assert listed(gm)[0] == "Ada"
    gm.page.list.setFocus()
    gm.press("Del")
    assert listed(gm) == ["Junie Sprocket", "Wren Sprocket"]
    gm.press("Ctrl+Z")
    assert gm.find("Name").text() == "Ada"


def test_the_one_character_left_selected_is_the_one_that_is_open(gm):
    view = gm.page.list
    open_entry(gm, "Odalie Crane")
    hollis = view.visualRect(view.model().index(listed(gm).index("Hollis Teague"), 0)).center()
    for _ in range(2):
        QTest.mouseClick(
            view.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, hollis
        )
    assert gm.find("Name").text() == "Odalie Crane"
    gm.click("Delete character")
    assert "Odalie Crane" not in listed(gm) and "Hollis Teague" in listed(gm)
    assert "Deleted Odalie Crane" in gm.window.statusBar().currentMessage()


def test_a_version_is_compared_with_the_one_before_whatever_was_open(gm):
    for yarn in ("For The Night Run", "For The Claim"):
        gm.menu(yarn, of=gm.find("New version for a Yarn"))
    latest, before = gm.page.current.id, gm.find("Compare with").currentText()
    gm.page.show_entry("hollis")
    gm.page.show_entry(latest)
    assert gm.find("Compare with").currentText() == before == "Odalie Crane (The Night Run 2)"


def test_a_random_hundred_lite_character_can_be_of_any_level(user):
    user.window.document.load(Campaign(rulesets=("hundred_lite",)), None)
    user.window.desk.rng.seed(1)
    levels = set()
    for _ in range(6):
        user.click("Random character")
        levels.add(user.campaign.characters[0].level)
        user.press("Ctrl+Z")
    assert len(levels) > 1


def test_one_click_makes_a_usable_character(user):
    user.click("Quick NPC")
    user.click("Random character")
    npc, player = user.campaign.characters
    assert npc.kind == "npc" and npc.name and npc.concept and npc.hungers and npc.traits
    assert player.hungers and player.traits and player.gear
    assert user.find("Name").text() == player.name


def test_the_preview_is_the_real_pdf_and_follows_the_form(gm, qtbot):
    preview = gm.page.preview
    gm.press("Ctrl+T")
    gm.click("Show or hide the sheet")
    gm.type("Concept", "Keeps bees")
    qtbot.waitUntil(lambda: preview.settled and bool(preview.pdf), timeout=30_000)
    assert "Keeps bees" in all_text(preview.pdf)
    assert "SECRET" in all_text(preview.pdf)
    gm.press("Ctrl+Shift+H")
    assert not gm.find_all("Secret notes")
    assert preview.pdf is None
    qtbot.waitUntil(lambda: preview.settled and bool(preview.pdf), timeout=30_000)
    assert "SECRET" not in all_text(preview.pdf)


def test_a_portrait_is_scaled_down_and_a_bad_one_refused(gm, tmp_path):
    Image.new("RGBA", (2000, 1000), "red").save(tmp_path / "face.png")
    (tmp_path / "not.png").write_text("no picture")
    with gm.answering(tmp_path / "face.png"):
        gm.click("Portrait")
    with gm.answering(tmp_path / "not.png", "Close") as said:
        gm.click("Portrait")
    assert "not.png: not a readable picture" in said[1]
    assert gm.campaign.characters[0].portrait.size == (512, 256)


def test_the_wheel_leaves_a_field_without_focus_alone(gm):
    for name in ("Grip", "Kind"):
        turn = QWheelEvent(
            QPointF(5, 5),
            QPointF(5, 5),
            QPoint(),
            QPoint(0, -120),
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(gm.find(name), turn)
        assert not turn.isAccepted()
    assert not gm.window.document.modified


def test_text_over_the_limit_is_refused_and_not_cut(gm):
    QApplication.clipboard().setText("x" * 200_001)
    gm.find("Player").setFocus()
    with gm.answering("Close") as said:
        gm.press("Ctrl+V")
    assert "200,000" in said[0]
    assert gm.find("Player").text() == ""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.log.lines import add_to_log, log_entries
from rustbelt_desktop.sessions.tapestry import in_story_order
from tests.support.dragging import Pointer
from tests.support.pdf import all_text, layout_faults, page_texts
from tests.support.table import RIGGS
from ui.sessions.journal import AT_A_TIME


def turn(user, title):
    user.go("Yarns")
    user.turn_to("Parts of the Yarn", title)


def line_menu(user, index, choice):
    user.click("Change this line", index)
    menu = QApplication.activePopupWidget()
    chosen = next(it for it in menu.actions() if it.text().startswith(choice))
    menu.hide()
    user.window.windowHandle().requestActivate()
    QApplication.processEvents()
    chosen.trigger()
    menu.close()


def printed(user, path):
    with user.answering("Save PDF…", path):
        user.menu("File", "Print")
    return path


def test_two_sessions_are_prepared_played_recapped_and_printed(user, start, tmp_path):
    user.window.document.load(Campaign(rulesets=("rustbelt",), characters=(RIGGS,)), None)
    user.go("Yarns")
    user.click("New Yarn")
    user.write("Salt")
    with user.answering("Add"):
        user.click("Add to the cast")
    turn(user, "Scenes")
    for act, name in (("Climax", "Down the well"), ("Conflict", "At the pump")):
        user.click(f"Add a scene to {act}")
        user.write(name)
    for clue in ("Salt on the handle", "The mayor's boot"):
        user.click("Add clue")
        user.write(clue)

    user.click("Play this scene")
    user.click("Start session")
    user.go("Cast")
    user.click("Roll Tough")
    user.type("Challenge to meet", 12)
    user.throws(2)
    user.click("Roll Performance")
    user.click("Pay in Sweat")
    user.click("Push", within=user.window.tray)
    user.type("Frustration", 2)
    turn(user, "Clues")
    user.click("They find it")
    turn(user, "Sessions")
    user.type("Write in the journal", "The handle came off in his hand.")
    with user.answering(tmp_path / "game"):
        user.menu("File", "Save")
    user.window.close()

    user = start()
    user.go("Table")
    user.click("End session")
    recap = user.find("Recap").toPlainText()
    drafted = ("At the pump: The handle came", "3 Sweat", "Frustration 0 → 2", "Salt on the handle")
    assert [words for words in drafted if words not in recap] == []
    assert "boot" not in recap and "boot" in user.find("Secret recap").toPlainText()
    user.type("Recap", "Riggs broke the pump.")

    turn(user, "Scenes")
    with user.answering(
        lambda _: (user.type("Name of the new Yarn", "Rain"), user.click("Carry over"))
    ):
        user.click("Carry over…")
    salt, rain = user.campaign.yarns
    assert [[it.name for it in yarn.secret_scenes] for yarn in (salt, rain)] == [
        ["At the pump"],
        ["Down the well"],
    ]
    user.go("Print")
    with user.answering(tmp_path / "gm.pdf"):
        user.click("Save PDF…")
    text = all_text(tmp_path / "gm.pdf")
    assert text.index("Riggs broke the pump.") < text.rindex("Down the well")
    assert "The mayor's boot" in text
    (sheet,) = (page for page in page_texts(tmp_path / "gm.pdf") if "Frustration 0 → 2" in page)
    assert "Sweat: 0 → 3" in sheet
    user.click("The players' handouts")
    with user.answering(tmp_path / "players.pdf"):
        user.click("Save PDF…")
    text = all_text(tmp_path / "players.pdf")
    assert "Riggs broke the pump." in text and "boot" not in text

    turn(user, "Sessions")
    user.click("Start session")
    turn(user, "Scenes")
    user.click("Play this scene")
    user.click("End session")
    assert [(it.name, it.yarn) for it in user.campaign.sessions] == [
        ("Session 1", salt.id),
        ("Session 2", rain.id),
    ]
    assert "Down the well" in user.find("Recap").toPlainText()


def test_the_journal_is_written_in_and_keeps_its_secrets(gm, tmp_path):
    turn(gm, "Sessions")
    before = gm.campaign
    assert gm.reads().index("Closing Time") < gm.reads().index("The Boiler Room")
    line_menu(gm, 1, "Add a paragraph")
    gm.write("Nobody had a <b>stamp</b>.")
    gm.click("Secret paragraph")
    gm.press("Esc")
    assert list(log_entries(gm.campaign.log))[2].note == "Nobody had a <b>stamp</b>."
    assert "&lt;b&gt;stamp" in gm.reads()
    text = all_text(printed(gm, tmp_path / "journal.pdf"))
    assert text.index("still damp") < text.index("<b>stamp</b>") < text.index("rolls Grizzled")
    assert layout_faults(tmp_path / "journal.pdf") == []
    gm.press("Ctrl+Shift+H")
    assert "stamp" not in gm.reads() and "back door" not in gm.reads() and "damp" in gm.reads()
    assert not gm.find_all("Secret recap")
    gm.press("Ctrl+Shift+H")
    gm.menu("Drop its rolls", of=gm.find("This session"))
    assert "rolls Tough" not in gm.reads() and "knew the handwriting" in gm.reads()
    gm.menu("Delete it", of=gm.find("This session"))
    assert "No sessions yet" in gm.reads()
    while gm.campaign is not before:
        gm.press("Ctrl+Z")
    assert "rolls Tough" in gm.reads() and "damp envelope" in gm.find("Recap").toPlainText()


def test_a_running_journal_follows_play_and_asks_what_an_answer_means(user):
    turn(user, "Sessions")
    user.click("Start session")
    for number in range(AT_A_TIME + 1):
        user.window.document.apply("Roll", add_to_log(LogEntry(text=f"Roll {number}.")))
    assert "Roll 0." not in user.reads(user.page)
    user.click("Show earlier lines")
    assert "Roll 0." in user.reads(user.page)
    user.window.document.apply("Ask", add_to_log(LogEntry(text="Yes, but", kind="oracle")))
    user.type("What it means", "The door is open, and wet.")
    assert user.campaign.log[-1].entries[-1].note == "The door is open, and wet."
    user.type("Write in the journal", "x")
    user.press("Backspace")
    user.press("Esc")
    assert user.logged[-1] == "Yes, but"


def test_a_clue_is_told_and_taken_back_in_any_game(gm, tmp_path):
    gm.window.document.load(replace(gm.campaign, rulesets=("c2020",)), None)
    gm.window.desk.open_entry("room-6")
    gm.click("Known")
    turn(gm, "Clues")
    assert "wet bootprints" in gm.find("Known fact", -1).toPlainText()
    assert "wet bootprints" in all_text(printed(gm, tmp_path / "known.pdf"))
    gm.window.desk.open_entry("room-6")
    gm.click("Known")
    assert "wet bootprints" not in repr(gm.window.document.for_players)


def test_words_to_read_aloud_are_shown_to_the_players(gm):
    gm.window.desk.open_entry("room-6")
    gm.click("Show to players", within=gm.page)
    exhibit = gm.campaign.screen.exhibit
    assert (exhibit.aspect, exhibit.entry) == ("read_aloud", "room-6")


def test_the_tapestry_is_put_in_order_and_printed(gm, tmp_path):
    def order():
        return [it.id for it in in_story_order(gm.campaign.yarns)]

    turn(gm, "Tapestry")
    canvas = gm.find("Tapestry")
    assert order() == ["night-run", "dead-letters", "the-claim"]
    pointer = Pointer(gm.window)
    pointer.carry(*(canvas.mapToGlobal(canvas.band(at).center()) for at in (2, 0)))
    pointer.release()
    assert order() == ["the-claim", "night-run", "dead-letters"]
    canvas.setFocus()
    gm.press("Alt+Right")
    gm.type("When it is set", "Next spring")
    assert order() == ["night-run", "the-claim", "dead-letters"]
    (page,) = page_texts(printed(gm, tmp_path / "tapestry.pdf"))
    assert page.index("The Night Run") < page.index("Next spring") < page.index("Dead Letters")
    assert "Grip 1 → 6" in page and "Last Light Motel" in page
    assert layout_faults(tmp_path / "tapestry.pdf") == []
    QTest.mouseDClick(canvas, Qt.MouseButton.LeftButton, pos=canvas.band(1).center())
    assert gm.find("Name").text() == "The Claim"

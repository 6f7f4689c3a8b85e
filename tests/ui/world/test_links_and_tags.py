"""Links in long texts, tags and the archive, on whichever page they are met."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QDesktopServices, QHelpEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit, QToolTip

from rustbelt_desktop.model.records import find
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.storage.campaign_file import write_campaign
from rustbelt_desktop.world.kinds import NOTES
from ui.widgets.picker import characters, in_picking_order


def point_at(area, words):
    cursor = area.document().find(words, 0, QTextDocument.FindFlag.FindCaseSensitively)
    assert not cursor.isNull(), area.toPlainText()
    cursor.setPosition(cursor.selectionStart() + 2)
    return area.cursorRect(cursor).center() + QPoint(1, 0)


def click_on(area, words, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.mouseClick(area.viewport(), Qt.MouseButton.LeftButton, modifier, point_at(area, words))
    QApplication.processEvents()


def offered():
    rows = QApplication.activePopupWidget().model()
    return [rows.index(at, 0).data() for at in range(rows.rowCount())]


def choose(*keys):
    for key in (*keys, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)


def listed(user):
    rows = user.page.list.model()
    return [rows.index(at, 0).data() for at in range(rows.rowCount())]


def test_a_link_is_completed_survives_a_rename_and_opens_with_back_and_forward(gm, qtbot):
    gm.go("World").show_entry("odalies-night")
    gm.type("Text", "Ask [[quee")
    assert offered()[0].startswith("Queenie Marlow")
    choose()
    gm.write(" **first**.")
    area = gm.find("Text")
    assert area.toPlainText() == "Ask [[Queenie Marlow]] **first**."
    assert find(gm.campaign.notes, "odalies-night").text == "Ask [[#queenie]] **first**."
    gm.window.activateWindow()
    gm.press("Tab")
    assert area.toPlainText() == "Ask Queenie Marlow first."

    at = point_at(area, "Queenie")
    QApplication.sendEvent(area.viewport(), QHelpEvent(QEvent.Type.ToolTip, at, at))
    assert "Runs the Last Light Motel" in QToolTip.text()
    click_on(area, "Queenie")
    assert gm.page.current_entry() == "queenie"
    qtbot.waitUntil(lambda: "What did Odalie see" in gm.find("Mentions").text())
    gm.type("Name", "Mrs Marlow")
    gm.click("Go back")
    assert gm.find("Text").toPlainText() == "Ask Mrs Marlow first."
    gm.menu("View", "Forward")
    assert gm.page.current_entry() == "queenie"


def test_a_click_beside_a_link_edits_at_that_word(gm):
    gm.go("World").show_entry("boiler-knock")
    area = gm.find("Text")
    click_on(area, "hiding")
    gm.write("X")
    assert (
        area.toPlainText() == "[[Junie Sprocket]] opened it up. It was [[Solder]], hiXding spoons."
    )
    gm.press("Ctrl+Z")
    assert find(gm.campaign.notes, "boiler-knock").text.endswith("[[#solder]], hiding spoons.")
    click_on(area, "Solder", Qt.KeyboardModifier.ControlModifier)
    assert gm.page.current_entry() == "solder"


def test_what_is_missing_is_made_from_any_page_and_is_secret_if_the_text_is(user):
    user.click("New character")
    user.type("Secret notes", "Owes [[Boss Harlan")
    assert offered()[:2] == ["Make a note “Boss Harlan”", "Make an NPC “Boss Harlan”"]
    choose(Qt.Key.Key_Down)
    first, harlan = user.campaign.characters
    assert (harlan.name, harlan.secret) == ("Boss Harlan", True)
    assert first.secret_notes == f"Owes [[#{harlan.id}]]"

    user.type("Notes", "From [[Tallow]]")
    user.press("Ctrl+Return")
    QApplication.activePopupWidget().actions()[2].trigger()
    (place,) = user.campaign.maps[0].places
    assert (place.name, place.secret) == ("Tallow", False)
    assert user.campaign.characters[0].notes == f"From [[#{place.id}]]"


def test_hidden_secrets_are_not_named_in_a_link_and_the_link_is_kept(gm):
    text = NOTES.item("lost-bus").field(lambda it: it.text)
    gm.window.document.apply("Write", text.set("Ask [[#conductor]]"))
    gm.go("World").show_entry("lost-bus")
    area = gm.find("Text")
    gm.menu("View", "Hide Secrets")
    assert area.toPlainText() == "Ask [unknown]"
    area.setFocus()
    gm.press("Ctrl+End")
    gm.write("!")
    assert area.toPlainText() == "Ask [[unknown]]!"
    assert text.read(gm.campaign) == "Ask [[#conductor]]!"


def test_html_pictures_and_addresses_stay_text_and_open_nothing(gm, tmp_path, monkeypatch):
    reached = []
    monkeypatch.setattr(QDesktopServices, "openUrl", reached.append)
    monkeypatch.setattr(QTextEdit, "loadResource", lambda *asked: reached.append(asked))
    bait = (tmp_path / "bait.png").as_uri()
    words = f'<img src="{bait}"> ![a]({bait}) [open it]({bait}) <a href="{bait}">here</a> <{bait}>'
    text = NOTES.item("lost-bus").field(lambda it: it.text)
    gm.window.document.apply("Write", text.set(f"**x** {words} {as_prose('*y* [[z]]')}"))
    gm.go("World").show_entry("lost-bus")
    area = gm.find("Text")
    assert area.toPlainText() == f"x {words} *y* [[z]]"
    formats = area.document().allFormats()
    assert not any(it.isImageFormat() or it.toCharFormat().isAnchor() for it in formats)
    click_on(area, "open it")
    assert reached == [] and gm.page.current_entry() == "lost-bus"


def test_tags_narrow_a_list_and_the_archive_takes_an_entry_out_of_it_and_of_the_pickers(gm):
    gm.go("Cast").show_entry("solder")
    gm.type("Tags", "#birds, Route-9")
    assert find(gm.campaign.characters, "solder").tags == ("birds", "Route-9")
    shelves = gm.find("Show a tag or the archive")
    gm.menu("#birds", of=shelves)
    assert listed(gm) == ["Solder"]
    gm.click("Show everything")
    gm.click("Archive character, or bring it back")
    assert "Solder" not in listed(gm)
    assert not find(in_picking_order(gm.campaign, characters(gm.campaign)), "solder")
    gm.menu("The archive", of=shelves)
    assert listed(gm) == ["Solder"]
    gm.press("Ctrl+Z")
    assert "Solder" in listed(gm) and len(listed(gm)) > 1


def test_copying_a_magician_offers_his_spells(gm, tmp_path):
    write_campaign(tmp_path / "other.rustbelt", gm.campaign)
    spells = len(gm.campaign.spells)

    def tick_hollis(dialog):
        tree = gm.find("What to copy", within=dialog)
        anywhere = Qt.MatchFlag.MatchRecursive
        tree.findItems("Hollis Teague", anywhere)[0].setCheckState(0, Qt.CheckState.Checked)
        assert tree.findItems("goes with Hollis Teague", anywhere, 1)
        gm.click("Copy", within=dialog)

    with gm.answering(tmp_path / "other.rustbelt", tick_hollis):
        gm.menu("File", "Copy from Another")
    assert len(gm.campaign.spells) > spells


def test_a_table_is_rolled_from_the_finder(gm):
    table = gm.campaign.tables[0]
    with gm.answering(lambda _: gm.write(f"roll on {table.name}\n")):
        gm.menu("View", "Find Anything")
    assert gm.logged[-1].startswith(f"{table.name}: ")

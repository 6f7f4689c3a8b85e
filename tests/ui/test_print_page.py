import threading

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.yarn import CastMember, Yarn
from sheets.interface.printout import make_document
from tests.support.pdf import all_text, page_texts
from ui.packet.part_row import PartRow


def test_the_print_page_previews_what_is_ticked_for_whoever_it_is_for(gm, qtbot, tmp_path):
    preview = gm.go("Print").preview

    def pages():
        qtbot.waitUntil(lambda: preview.settled and bool(preview.pdf), timeout=60_000)
        return page_texts(preview.pdf)

    for part in ("NPC cards", "Spell cards", "Map and key", "Rules references"):
        gm.click(part)
    shown = pages()
    assert f"{len(shown)} pages" in gm.reads() and "NPC cards" not in shown[0]
    assert "Road Closed" in shown[0]
    gm.click("Print on both sides")
    assert "" in pages() and "leaves" in gm.reads()
    gm.press("Ctrl+Shift+H")
    assert preview.pdf is None and not gm.find("The GM's packet").isEnabled()
    assert not gm.find("Scenes").isEnabled() and "GM only" in gm.reads()
    gm.click("Fillable sheets")
    with gm.answering(tmp_path / "handouts.pdf"):
        gm.click("Save PDF…")
    assert b"/AcroForm" in (tmp_path / "handouts.pdf").read_bytes()
    assert "Road Closed" not in all_text(tmp_path / "handouts.pdf")
    for part in ("Cover and contents", "Situation and cast", "Relationships", "Character sheets"):
        gm.click(part)
    for box in gm.page.findChildren(PartRow):
        if box.box.isChecked():
            gm.click(box.box.text())
    assert not gm.find("Save PDF…").isEnabled()


def test_a_long_export_shows_its_page_and_stops_at_the_cancel_button(
    user, qtbot, tmp_path, monkeypatch
):
    pressed, ended, reached = threading.Event(), threading.Event(), []

    def held_at_page_two(printout, campaign, options, report):
        def turn(page):
            report(page)
            reached.append(page)
            if page == 2:
                pressed.wait(30)

        try:
            return make_document(printout, campaign, options, turn)
        finally:
            ended.set()

    def cancel():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QProgressDialog) and dialog.labelText().endswith("page 2"):
            user.click("Cancel", within=dialog)
            QTimer.singleShot(0, pressed.set)

    monkeypatch.setattr("ui.printing.output.make_document", held_at_page_two)
    user.go("Print")
    watch = QTimer(interval=5, timeout=cancel)
    watch.start()
    with user.answering(tmp_path / "packet.pdf"):
        user.click("Save PDF…")
    watch.stop()
    qtbot.waitUntil(ended.is_set, timeout=30_000)
    assert pressed.is_set() and max(reached) == 2
    assert list(tmp_path.iterdir()) == []


def test_an_empty_part_says_what_would_fill_it(user):
    yarn = Yarn(cast=(CastMember(character="mara"),))
    campaign = Campaign(
        characters=(RustbeltCharacter(id="mara"),), spells=(Spell(),), yarns=(yarn,)
    )
    user.window.document.load(campaign, None)
    user.go("Print")
    assert (
        not user.find("Spell cards").isEnabled()
        and "Known by" in user.find("Spell cards").toolTip()
    )
    assert not user.find("Character sheets").toolTip()

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.edits import CHARACTERS, STAGE
from ui.widgets.picker import Picker, characters, npc_maker


def picker_in(user, **more):
    picker = Picker(user.window.desk, "Who", characters, "Nobody", **more)
    user.window.statusBar().addWidget(picker)
    picker.show()
    return picker


def test_typing_part_of_a_name_picks_the_original_before_its_version(gm):
    picker = picker_in(gm)
    QTest.keyClick(picker, "O")
    words = QApplication.activePopupWidget().focusWidget()
    QTest.keyClicks(words, "dal")
    QTest.keyClick(words, Qt.Key.Key_Return)
    assert (picker.chosen, picker.currentText()) == ("odalie", "Odalie Crane")


def test_the_scene_comes_first_and_the_archive_not_at_all(gm):
    gm.window.document.apply("Arrange", STAGE.field(lambda it: it.present).set(("wren",)))
    gm.window.document.apply(
        "Arrange", CHARACTERS.item("tarr").field(lambda it: it.archived).set(True)
    )
    offered = [value for value, _ in picker_in(gm).matches("")]
    assert offered[:2] == [None, "wren"] and "tarr" not in offered


def test_it_makes_what_is_missing_and_follows_an_undo(user):
    picker = picker_in(user, make=npc_maker(user.window.desk))
    user.choose(picker, "Old Sal")
    (made,) = user.campaign.characters
    assert (made.name, made.is_player_character, picker.chosen) == ("Old Sal", False, made.id)
    user.press("Ctrl+Z")
    assert (picker.chosen, picker.currentText()) == (None, "Nobody")


def test_the_clock_moves_on_and_is_set(gm):
    gm.go("Table")
    gm.menu("A night's sleep", of=gm.find("Clock"))
    assert gm.find("Clock").text().strip() == "Day 1, 16:00"

    def set_it(dialog):
        gm.type("Day", 3)
        gm.click("Set")

    with gm.answering(set_it):
        gm.menu("Set the clock", of=gm.find("Clock"))
    assert gm.campaign.clock.words == "day 3, 16:00"

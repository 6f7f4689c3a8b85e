import pytest

from rustbelt_desktop.campaign.log import PAGE_LENGTH, LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.log.lines import appended, log_entries
from tests.support.pdf import all_text, layout_faults
from ui.state.requests import RollFor


@pytest.fixture
def roller(user, monkeypatch):
    monkeypatch.setattr("ui.widgets.dice_view.TUMBLE_MS", 60_000)  # so that no test races it
    user.turn_to("Dice tray tabs", "Dice")
    return user


def test_a_roll_is_drawn_and_logged(roller):
    roller.throws(3, 9, 2)
    roller.type("Dice notation", "3d10kh+1\n")
    assert roller.find("Total").text() == "10"
    dice = roller.find("Dice rolled")
    assert [(die.face, die.marked) for die in dice.dice] == [(3, False), (9, True), (2, False)]
    assert dice.tumbling
    assert roller.logged == ["3d10kh+1: 10"]


def test_the_tumble_can_be_turned_off(roller):
    roller.menu("Tumble", of=roller.find("Dice options"))
    roller.click("d20")
    assert not roller.find("Dice rolled").tumbling


def test_the_distribution_shows_before_the_roll(roller, qtbot):
    roller.type("Dice notation", "2d6")
    roller.type("At least", 11)
    qtbot.waitUntil(lambda: "8.3% · mean 7.0" in roller.reads(), timeout=20_000)
    assert [bar.label for bar in roller.find("Chance of each total").bars if bar.good] == [
        "11",
        "12",
    ]


def test_bad_notation_is_pointed_at_and_not_logged(roller):
    roller.type("Dice notation", "2d6foo\n")
    assert 'At character 4 ("foo")' in roller.reads()
    assert roller.find("Dice notation").cursorPosition() == 3
    assert roller.logged == []


def test_a_saved_roll_is_kept_in_the_campaign(roller):
    roller.throws(7)
    roller.type("Dice notation", "d10/2")
    roller.click("Save this roll")
    roller.write("Fists")
    roller.click("Roll this")
    assert roller.campaign.saved_rolls[0].notation == "d10/2"
    assert roller.logged == ["Fists (d10/2): 4"]


def test_real_dice_are_typed_in(roller):
    roller.menu("Real Dice", of=roller.find("Dice options"))

    def type_faces(dialog):
        roller.type("Faces", "4 11")
        assert '"11" is not a face of a d10' in roller.reads()
        assert not dialog.accept_button.isEnabled()
        roller.type("Faces", "4 0")
        roller.click("Use these")

    with roller.answering(type_faces, "Cancel"):
        roller.click("2d10")
        roller.click("2d10")
    assert roller.logged == ["2d10: 14"]
    for faces, trouble in (("4 11", "is not a face of a d10"), ("1 2 3", "1 face too many")):
        roller.type("Real dice", f"{faces}\n")
        assert trouble in roller.window.statusBar().currentMessage()
    roller.type("Real dice", "1 2\n")
    assert roller.logged == ["2d10: 14", "2d10: 3"] and not roller.find("Real dice").text()


def test_the_log_is_searched_annotated_and_printed(user, qtbot, tmp_path):
    user.press("Ctrl+L")
    for line in ("The bus arrives", "Tarr <b>draws</b>"):
        user.type("Write in the log", f"{line}\n")
    entries = user.find("Log entries")
    assert [row[1] for row in entries.rows] == ["Tarr <b>draws</b>", "The bus arrives"]
    user.type("Search the log", "BUS")
    qtbot.waitUntil(lambda: len(entries.rows) == 1)
    user.type("Note", "Six years late")
    assert next(log_entries(user.campaign.log)).note == "Six years late"
    with user.answering("Save PDF…", tmp_path / "log.pdf"):
        user.click("Print the log")
    assert "The bus arrives Note Six years late" in all_text(tmp_path / "log.pdf")
    assert "Tarr" not in all_text(tmp_path / "log.pdf")
    assert layout_faults(tmp_path / "log.pdf") == []
    user.click("Delete this log entry")
    assert user.logged == ["Tarr <b>draws</b>"]


def test_a_long_log_shows_its_newest_and_hides_its_secrets(user):
    log = ()
    for number in range(PAGE_LENGTH + 50):
        log = appended(log, LogEntry(text=f"Entry {number}", secret=number == 249))
    user.window.document.load(Campaign(log=log), None)
    user.press("Ctrl+L")
    entries = user.find("Log entries")
    assert entries.rows[0][1] == "Entry 249"
    user.press("Ctrl+Shift+H")
    user.click("Show older entries")
    assert (entries.rows[0][1], entries.rows[-1][1]) == ("Entry 248", "Entry 0")
    assert "Entry 249" not in user.reads()


def test_the_tray_is_folded_while_preparing_until_something_is_rolled(start):
    user = start()
    user.click("Open the sample")
    tray = user.window.tray
    assert tray.isHidden()
    user.go("Table")
    assert tray.isVisible()
    user.go("Cast")
    assert tray.isHidden()
    user.window.desk.ask_tray(RollFor(user.campaign.characters[0]))
    user.go("Map")
    assert tray.isVisible()
    user.click("Hide the dice tray")
    user.go("Table")
    assert tray.isHidden()

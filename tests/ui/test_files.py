"""Opening, saving, and everything that can go wrong round them."""

import errno
import os
import sys
import threading

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.storage.backups import backups_of
from rustbelt_desktop.storage.campaign_file import read_campaign, write_campaign
from tests.support.user import pause
from ui.shell import autosaver
from ui.shell.crash_reporter import CrashReporter


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "Frédéric's games" / "friday game.rustbelt"
    path.parent.mkdir()
    write_campaign(
        path, Campaign(characters=(RustbeltCharacter(name="Mara"), RustbeltCharacter(name="Pike")))
    )
    return path


def first_name(path):
    return read_campaign(path).characters[0].name


def rename_outside(path, name):
    campaign = read_campaign(path)
    write_campaign(
        path, replace(campaign, characters=(replace(campaign.characters[0], name=name),))
    )


def crash(user):
    """What the system does when a process dies: its locks go, and its files stay."""
    files = user.window.files
    files.autosaver.slot.release()
    files.autosaver.blockSignals(True)
    user.window.document.blockSignals(True)
    files._hold(None)
    user.window.hide()


def test_half_typed_text_survives_switching_saving_and_closing(start, path):
    user = start(path)
    user.type("Notes", "half a sent")
    user.go("Rules")
    user.go("Cast")
    user.type("Concept", "Tow-tru")
    with user.answering("Save"):
        user.window.close()
    mara = read_campaign(path).characters[0]
    assert (mara.notes, mara.concept) == ("half a sent", "Tow-tru")


def test_modified_follows_the_undo_stack(start, path):
    user = start(path)
    user.type("Name", "Ada")
    user.press("Ctrl+Z")
    assert not user.window.isWindowModified()
    user.type("Name", "Ada")
    user.press("Ctrl+S")
    user.write("h")
    user.press("Ctrl+Z")
    assert not user.window.isWindowModified()
    user.press("Ctrl+Z")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert first_name(path) == "Mara"


def test_closing_can_be_cancelled_or_discarded(start, path):
    user = start(path)
    user.type("Name", "Ada")
    with user.answering("Cancel"):
        user.window.close()
    assert user.window.isVisible()
    with user.answering("Discard"):
        user.window.close()
    assert not user.window.isVisible()
    assert start().find("Name").text() == "Mara"


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_leaves_the_old_file_and_the_edits(start, path, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    user = start(path)
    user.type("Name", "Ada")
    monkeypatch.setattr(os, "fsync", fail)
    with user.answering("Save", "Close") as said:
        user.window.close()
    assert f"{path}: {os.strerror(code)}" in said[1]
    assert user.window.isVisible() and user.window.isWindowModified()
    assert first_name(path) == "Mara"


def test_the_layout_theme_and_recent_files_are_remembered(start, path):
    user = start(path)
    user.menu("View", "Theme", "Dark")
    user.go("Table")
    user.click("Hide the dice tray")
    user.window.close()
    again = start()
    assert again.window.document.path == path
    assert again.window.workspace.key == "table"
    assert again.window.tray.isHidden()
    assert QApplication.palette().window().color().name() == "#1e1b19"
    with again.answering("Start"):
        again.press("Ctrl+N")
    again.menu("File", "Open Recent", "friday game")
    assert "friday game" in again.window.windowTitle() and "Rustbelt" in again.window.windowTitle()


@pytest.mark.parametrize(
    "damage",
    [
        b"\xff\x00{",
        b'{"theme": 7}',
        rb'{"recent": ["a\u0000b"]}',
        b'{"remembered": {"geometry": "zz", "page": "?"}}',
    ],
)
def test_damaged_settings_do_not_stop_the_start(start, empty_profile, damage):
    (empty_profile / "settings").mkdir()
    (empty_profile / "settings" / "settings.json").write_bytes(damage)
    user = start()
    user.click("Open the sample")
    assert user.find("Name").text() == "Odalie Crane"


@pytest.mark.parametrize("spoil", [os.remove, lambda path: path.write_text("{")])
def test_a_missing_or_damaged_last_file_does_not_stop_the_start(start, path, spoil):
    start(path).window.close()
    spoil(path)
    user = start()
    assert "The last campaign could not be opened" in user.reads()
    assert user.find("New campaign")


@pytest.mark.parametrize("titled", [True, False])
def test_unsaved_work_is_offered_after_a_crash(start, path, qtbot, titled):
    user = start(path)
    if not titled:
        with user.answering("Start"):
            user.press("Ctrl+N")
        user.click("New character")
    user.type("Name", "Ada")
    qtbot.waitUntil(user.window.files.autosaver.slot.path.exists, timeout=20_000)
    crash(user)
    with user.answering("Recover"):
        again = start()
    assert again.find("Name").text() == "Ada"
    assert again.window.isWindowModified()
    assert again.window.document.path == (path if titled else None)
    with again.answering(*([] if titled else [path.with_name("new")])):
        again.press("Ctrl+S")
    assert list(user.window.files.autosaver.slot.path.parent.iterdir()) == []


def test_a_running_windows_autosave_is_not_offered_to_another(start, path):
    user = start(path)
    user.type("Name", "Ada")
    assert user.window.files.autosaver.write_now()
    with user.answering():
        assert "open in another window" in start().reads()


def test_a_campaign_open_elsewhere_opens_only_as_a_copy(start, path, cli, data):
    first = start(path)
    with first.answering("Open a copy"):
        second = start(path)
    assert second.window.document.path is None
    status, _, error = cli("import", path, data / "roster.csv")
    assert status == 2 and "open in another window" in error
    first.window.close()
    assert cli("import", path, data / "roster.csv")[0] == 0


def test_a_change_from_outside_is_noticed_and_reloading_can_be_undone(start, path, qtbot):
    user = start(path)
    user.type("Name", "Mine")
    with user.answering("Reload"):
        rename_outside(path, "Theirs")
        qtbot.waitUntil(lambda: user.campaign.characters[0].name == "Theirs", timeout=20_000)
    assert not user.window.isWindowModified()
    assert first_name(backups_of(user.campaign.id)[0].path) == "Mine"
    user.press("Ctrl+Z")
    assert user.find("Name").text() == "Mine"


def test_escape_does_not_free_the_window_during_a_slow_save(start, path, monkeypatch):
    user, disk, still_shown = start(path), threading.Event(), []
    user.type("Name", "Ada")
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(30))

    def try_to_escape():
        if (dialog := QApplication.activeModalWidget()) and not disk.is_set():
            user.press("Esc")
            dialog.close()
            still_shown.append(dialog.isVisible())
            disk.set()

    timer = QTimer(interval=20, timeout=try_to_escape)
    timer.start()
    user.press("Ctrl+S")
    timer.stop()
    assert still_shown == [True]
    assert first_name(path) == "Ada"


def test_saving_over_a_change_asks_and_backs_the_other_version_up(start, path):
    user = start(path)
    user.window.files._watch.stop()
    user.type("Name", "Mine")
    rename_outside(path, "Theirs")
    with user.answering("Decide later"):
        user.press("Ctrl+S")
    assert first_name(path) == "Theirs"
    with user.answering("Replace it with mine"):
        user.press("Ctrl+S")
    assert [first_name(each.path) for each in backups_of(user.campaign.id)] == ["Mine", "Theirs"]


def test_a_copy_can_be_saved_beside_a_changed_file(start, path):
    user = start(path)
    user.type("Name", "Mine")
    with user.answering("Save a copy…", path.with_name("copy")):
        rename_outside(path, "Theirs")
        user.window.files.look_for_outside_change()
    assert (first_name(path), first_name(path.with_name("copy.rustbelt"))) == ("Theirs", "Mine")


def test_a_damaged_file_is_left_alone_and_its_backup_offered_after_a_move(start, path):
    user = start(path)
    user.type("Name", "Ada")
    user.press("Ctrl+S")
    with user.answering("Start"):
        user.press("Ctrl+N")
    moved = path.rename(path.parent.with_name("moved.rustbelt"))
    moved.write_bytes(damaged := moved.read_bytes()[:-30])
    with user.answering(moved, "Open the backup") as said:
        user.press("Ctrl+O")
    assert "moved.rustbelt: line " in said[1]
    assert user.find("Name").text() == "Ada"
    assert user.window.document.path is None
    assert moved.read_bytes() == damaged


def test_restore_shows_what_each_backup_holds(start, path):
    user = start(path)
    user.click("Delete character")
    user.press("Ctrl+S")

    def pick_the_older(dialog):
        backups = user.find("Backups")
        assert [row[2] for row in backups.rows] == ["1 character", "2 characters"]
        backups.setFocus()
        user.press("Down")
        assert "Mara and Pike" in user.reads()
        user.click("Restore")

    with user.answering(pick_the_older):
        user.menu("File", "Restore")
    assert len(user.campaign.characters) == 2
    user.press("Ctrl+Z")
    assert len(user.campaign.characters) == 1


def test_an_unexpected_exception_autosaves_logs_and_carries_on(
    user, empty_profile, qtbot, monkeypatch
):
    user.click("New character")
    user.write("Ada")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    CrashReporter(user.window, user.window.files.autosaver).install()
    user.find("Quick NPC").clicked.connect(lambda: 1 / 0)
    with user.answering("Close") as said:
        user.click("Quick NPC")
        qtbot.waitUntil(lambda: bool(said))
    log = empty_profile / "logs" / "errors.log"
    assert str(log) in said[0]
    assert "ZeroDivisionError" in log.read_text()
    assert first_name(user.window.files.autosaver.slot.path) == "Ada"
    user.type("Name", "Still here")
    assert user.campaign.characters[-1].name == "Still here"


def drop(user, mime):
    how = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    entering = QDragEnterEvent(QPointF(30, 500), *how)
    QApplication.sendEvent(user.window, entering)
    if entering.isAccepted():
        QApplication.sendEvent(user.window, QDropEvent(QPointF(30, 500), *how))
        pause(20)
    return entering.isAccepted()


def test_a_dropped_file_is_opened_or_imported_and_a_foreign_drop_ignored(user, path, data):
    mime = QMimeData()
    mime.setText("just words")
    assert not drop(user, mime)
    mime.setUrls([QUrl.fromLocalFile(str(path))])
    assert drop(user, mime)
    assert user.window.document.path == path
    mime.setUrls([QUrl.fromLocalFile(str(data / "roster.csv"))])
    with user.answering("Import"):
        drop(user, mime)
    assert len(user.campaign.characters) == 6


def test_pasted_cells_are_previewed_and_imported(start, path):
    user = start(path)
    QApplication.clipboard().setText("NAME\tTough\r\nmara\t7,0\r\nGault\t8\r\n")

    def read_the_preview(dialog):
        shown = user.find("What it holds").toPlainText()
        assert shown == 'Update Mara: Tough from "4" to "7"'
        assert "1 to update and 1 to add" in user.reads(dialog)
        user.click("Import")

    with user.answering(read_the_preview):
        user.press("Ctrl+Shift+V")
    assert [each.abilities.tough.score for each in user.campaign.characters] == [7, 4, 8]


def test_entries_are_copied_from_another_campaign(user, path):
    def tick_pike(dialog):
        user.find("What to copy").setFocus()
        for key in ("End", "Space"):
            user.press(key)
        user.click("Copy")

    with user.answering(path, tick_pike):
        user.menu("File", "Copy from")
    (copy,) = user.campaign.characters
    assert copy.name == "Pike" and copy.id != read_campaign(path).characters[1].id


def test_a_damaged_file_without_a_backup_offers_what_can_be_read(start, path):
    path.write_bytes(damaged := path.read_bytes().replace(b'"Pike"', b'"Pike", "hat": 1'))
    user = start()
    with user.answering(path, "Open what can be read") as said:
        user.press("Ctrl+O")
    assert '• characters 2 ("Pike") > unknown field "hat"' in said[1]
    assert [it.name for it in user.campaign.characters] == ["Mara", "Pike"]
    assert user.window.document.path is None and path.read_bytes() == damaged


def test_a_file_that_was_cut_short_while_open_is_copied_and_saved_over(start, path):
    user = start(path)
    user.type("Name", "Mine")
    path.write_bytes(cut := path.read_bytes()[:40])
    with user.answering("Keep mine") as said:
        user.window.files.look_for_outside_change()
    user.press("Ctrl+S")
    assert "has been damaged" in said[0] and first_name(path) == "Mine"
    assert [it.read_bytes() for it in path.parent.glob("*damaged*")] == [cut]


def test_reloading_another_campaign_puts_the_old_one_where_restore_looks(start, path):
    user = start(path)
    write_campaign(path, Campaign(characters=(RustbeltCharacter(name="Theirs"),)))
    with user.answering("Reload"):
        user.window.files.look_for_outside_change()
    assert [first_name(it.path) for it in backups_of(user.campaign.id)] == ["Mara"]


def test_a_full_disk_under_the_autosave_is_said_until_another_try_works(
    start, path, monkeypatch, qtbot
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(autosaver, "DELAY_MS", 1)
    monkeypatch.setattr(autosaver, "RETRY_MS", 20)
    user, warning = start(path), "not being autosaved: the disk is full."
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        user.type("Name", "A")
        qtbot.waitUntil(lambda: warning in user.reads(), timeout=20_000)
    qtbot.waitUntil(lambda: warning not in user.reads(), timeout=20_000)
    assert first_name(user.window.files.autosaver.slot.path) == "A"


def test_a_picture_that_is_dropped_on_the_window_becomes_a_map(start, path):
    Image.new("RGB", (300, 200), "tan").save(picture := path.with_name("Mill town.png"))
    user = start(path)
    with user.answering("Import"):
        user.window.take_files([picture])
    assert [it.name for it in user.campaign.maps] == ["Mill town"]

"""The file is always the old one or the new one."""

import errno
import os
import signal
import subprocess
import sys
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files import whole_files as files
from rustbelt_desktop.files.whole_files import write_file
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.backups import backups_of, keep_backup, newest_good_backup
from rustbelt_desktop.storage.campaign_file import encode_campaign, read_campaign
from rustbelt_desktop.storage.locks import InUseError
from rustbelt_desktop.storage.open_file import OpenFile

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses fork, modes or symlinks")
OLD, NEW = Campaign(id="one", title="Old"), Campaign(id="one", title="New")


@pytest.fixture
def file(tmp_path):
    with OpenFile(tmp_path / "game.rustbelt") as file:
        file.save(OLD)
        yield file


def failing(code, times=99):
    calls = []

    def fail(*_, **__):
        calls.append(code)
        if len(calls) <= times:
            raise OSError(code, os.strerror(code))

    return fail


class HalfWritten:
    def __init__(self, real, step):
        self._real, self._step = real, step

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._real.close()

    def __getattr__(self, name):
        if name == self._step:
            self._real.write(b'{"vers')
            return failing(errno.ENOSPC)
        return getattr(self._real, name)


@pytest.mark.parametrize(
    "step", ["read_bytes", "open", "chmod", "write", "flush", "fsync", "replace"]
)
def test_each_step_of_a_save_can_fail(file, monkeypatch, step):
    real_open = Path.open

    def opening(path, mode="r", **more):
        if mode == "xb" and step == "open":
            failing(errno.EROFS)()
        opened = real_open(path, mode, **more)
        return HalfWritten(opened, step) if mode == "xb" else opened

    with monkeypatch.context() as patch:
        if step in ("open", "write", "flush"):
            patch.setattr(Path, "open", opening)
        else:
            patch.setattr(os if step == "fsync" else Path, step, failing(errno.EIO))
        with pytest.raises(InputError, match=r"game\.rustbelt: "):
            file.save(NEW)
    assert read_campaign(file.path) == OLD
    assert list(file.path.parent.iterdir()) == [file.path]
    file.save(NEW)
    assert read_campaign(file.path) == NEW


def test_a_save_waits_for_a_program_that_holds_the_file(file, monkeypatch):
    held, real = failing(errno.EACCES, times=2), Path.replace
    monkeypatch.setattr(files, "RETRY_SECONDS", (0, 0, 0))
    monkeypatch.setattr(Path, "replace", lambda *paths: held() or real(*paths))
    file.save(NEW, backups=False)
    assert read_campaign(file.path) == NEW
    held = failing(errno.EACCES)
    with pytest.raises(InputError, match="open in another program"):
        file.save(OLD, backups=False)
    assert read_campaign(file.path) == NEW


def test_a_backup_that_fails_does_not_stop_the_save(tmp_path, empty_profile):
    (empty_profile / "backups").write_text("in the way")
    with OpenFile(tmp_path / "game.rustbelt") as file:
        assert "no backup could be kept" in file.save(NEW)[0]
    assert read_campaign(file.path) == NEW


@posix_only
def test_permissions_and_symlinks_are_kept(file, tmp_path):
    file.close()
    file.path.chmod(0o640)
    (link := tmp_path / "link.rustbelt").symlink_to(file.path)
    with OpenFile(link) as linked:
        linked.read()
        linked.save(NEW)
        with pytest.raises(InUseError):
            OpenFile(file.path)
    assert link.is_symlink()
    assert read_campaign(file.path) == NEW
    assert file.path.stat().st_mode & 0o777 == 0o640


def test_a_damaged_file_is_copied_before_it_is_saved_over(file):
    file.path.write_bytes(there := b'{"version": 1, "tit')
    with pytest.raises(InputError, match="changed by another program"):
        file.save(NEW)
    file.accept_change()
    [warning] = file.save(NEW)
    [copy] = file.path.parent.glob("*damaged*")
    assert copy.name in warning and copy.read_bytes() == there
    assert read_campaign(file.path) == NEW


def test_what_a_killed_save_left_is_cleared_unless_it_is_being_written(file, monkeypatch):
    folder = file.path.parent
    dead, foreign = folder / f".{file.path.name}.0123abcd.tmp", folder / ".other.0123abcd.tmp"
    dead.write_bytes(b"half")
    foreign.write_bytes(b"half")
    file.close()
    monkeypatch.setattr(os, "fsync", lambda _: OpenFile(file.path).close())
    write_file(file.path, b"whole")
    assert file.path.read_bytes() == b"whole"
    assert list(folder.glob(".*.tmp")) == [foreign]


def test_a_newer_file_is_never_overwritten(file):
    file.path.write_bytes(there := b'{"version": 99}')
    file.accept_change()
    with pytest.raises(InputError, match="not overwritten"):
        file.save(NEW)
    assert file.path.read_bytes() == there


def test_the_newest_good_backup_is_found_with_the_id_gone(file):
    file.save(NEW)
    backups_of("one")[0].path.write_text("spoilt too")
    file.path.write_bytes(bytes(100))
    assert newest_good_backup(file.path)[1] == OLD


def test_a_version_from_outside_outlasts_later_saves(file):
    file.path.write_bytes(encode_campaign(theirs := Campaign(id="one", title="Theirs")))
    file.accept_change()
    for number in range(15):
        file.save(Campaign(id="one", title=str(number)))
    assert theirs in [read_campaign(each.path) for each in backups_of("one")]


def test_backups_thin_with_age(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    now = datetime(2026, 6, 30, 12)
    ages = [timedelta(days=days) for days in range(500, 0, -2)] + [
        timedelta(minutes=m) for m in range(600, -1, -10)
    ]
    for age in ages:
        keep_backup("one", tmp_path / "game.rustbelt", str(age).encode(), now - age)
    kept = [now - backup.made for backup in backups_of("one")]
    assert kept[:10] == ages[:-11:-1]
    assert 8 <= sum(timedelta(hours=2) <= age < timedelta(days=1) for age in kept) <= 9
    assert 4 <= sum(age > timedelta(days=365) for age in kept) <= 6
    assert len(kept) < 100


def test_a_strangers_id_cannot_steer_a_backup_out_of_its_folder(tmp_path, empty_profile):
    with OpenFile(tmp_path / "game.rustbelt") as file:
        file.save(Campaign(id="../../escaped"))
    (backup,) = backups_of("../../escaped")
    assert backup.path.resolve().parents[1] == empty_profile / "backups"


KILLER = """
import os, random, signal, sys, time
from pathlib import Path
from rustbelt_desktop.storage.campaign_file import read_campaign
from rustbelt_desktop.storage.open_file import OpenFile

path, *sources = map(Path, sys.argv[1:])
versions = [source.read_bytes() for source in sources]
campaigns = [read_campaign(source) for source in sources]
moments = random.Random(1)
for _ in range(200):
    saving, tell = os.pipe()
    if (child := os.fork()) == 0:
        file = OpenFile(path)  # the last one's lock died with it
        file.read()
        while True:
            for campaign in campaigns:
                file.save(campaign, backups=False)
                os.write(tell, b".")
    os.close(tell)
    os.read(saving, 1)
    time.sleep(moments.random() * 0.012)
    os.kill(child, signal.SIGKILL)
    status = os.waitpid(child, 0)[1]
    os.close(saving)
    held = path.read_bytes()
    print(os.WTERMSIG(status), versions.index(held) if held in versions else "torn")
"""


@posix_only
def test_a_process_killed_while_saving_leaves_the_old_file_or_the_new(tmp_path):
    paths = [tmp_path / name for name in ("game.rustbelt", "old", "new")]
    for path, letter in zip(paths, "aab", strict=True):
        path.write_bytes(encode_campaign(Campaign(id="one", title=letter * 200_000)))
    done = subprocess.run(
        [sys.executable, "-c", KILLER, *paths], capture_output=True, text=True, timeout=200
    )
    outcomes = Counter(done.stdout.splitlines())
    assert outcomes.total() == 200, done.stderr
    assert set(outcomes) == {f"{signal.SIGKILL.value} 0", f"{signal.SIGKILL.value} 1"}

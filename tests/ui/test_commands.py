import os
import subprocess
import sys

import pytest

from rustbelt_desktop.storage.campaign_file import read_campaign
from tests.support.display import HAS_XVFB, virtual_display, xdotool
from tests.support.pdf import bookmarks, metadata, page_texts

RUSTBELT = [sys.executable, "-m", "ui"]


def headless(*words, before="", **more):
    environment = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_" not in key
    }
    program = f"import sys\n{before}\nfrom ui.cli.main import main\nsys.exit(main())"
    command = [sys.executable, "-c", program, *map(str, words)]
    return subprocess.run(
        command, env=environment | more, capture_output=True, timeout=120, errors="replace"
    )


@pytest.fixture
def game(tmp_path, data, cli):
    assert cli("import", tmp_path / "game.rustbelt", data / "roster.csv")[0] == 0
    return tmp_path / "game.rustbelt"


def test_check_says_what_the_campaign_holds(cli, game):
    status, out, _ = cli("check", game)
    assert status == 0
    assert "4 characters\n  Mara Voss\n" in out


def test_the_sample_is_written_but_never_over_a_campaign(cli, game, tmp_path):
    assert [cli("sample", tmp_path / "s.rustbelt")[0] for _ in range(2)] == [0, 0]
    assert read_campaign(tmp_path / "s.rustbelt").title == "Dead Letters"
    before = game.read_bytes()
    assert cli("sample", game)[0] == 2
    assert game.read_bytes() == before


def test_an_import_is_all_or_nothing(cli, game, data, tmp_path):
    before = game.read_bytes()
    status, _, error = cli("import", game, data / "roster-awkward.csv", data / "roster-bad.csv")
    assert status == 2
    assert "roster-bad.csv: row 3: Tough is not a number" in error
    assert "roster-bad.csv: row 3: Grip is above 20" in error
    assert game.read_bytes() == before
    assert cli("import", tmp_path / "new.rustbelt", data / "roster-bad.csv")[0] == 2
    assert not (tmp_path / "new.rustbelt").exists()


def test_import_does_not_take_an_emptied_campaign_for_a_new_one(cli, game, data):
    game.write_bytes(b"")
    status, _, error = cli("import", game, data / "roster.csv")
    assert (status, game.read_bytes()) == (2, b"") and "empty" in error


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_name_that_is_not_utf8_works(tmp_path, data):
    game = tmp_path / os.fsdecode(b"caf\xe9.rustbelt")
    assert headless("import", game, data / "roster.csv").returncode == 0
    assert headless("export", game, "-o", tmp_path / "a.pdf", "--name", "Tin Annie").returncode == 0


def test_export_picks_by_kind_and_name(cli, game, tmp_path):
    out = tmp_path / "out.pdf"
    assert cli("export", game, "-o", out, "--only", "characters")[0] == 0
    assert len(page_texts(out)) == 4
    assert cli("export", game, "-o", out, "--name", "tin annie", "--name", "Mara Voss")[0] == 0
    assert bookmarks(out) == ["Characters", "Mara Voss", "Tin Annie"]
    assert metadata(out)["Title"] == "game"


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        (["-o", "out.pdf", "--name", "Nobody"], 'is named "Nobody"'),
        (["-o", "out.docx"], "must end in .pdf"),
        (["-o", "out.csv", "--only", "maps"], "holds only characters"),
        (["-o", "out.svg"], "it has no maps"),
        (["-o", "missing/out.csv"], "out.csv: No such file"),
        (["-o", "out.pdf", "--paper", "a3"], "invalid choice"),
    ],
)
def test_a_bad_export_says_why_and_writes_nothing(cli, game, tmp_path, monkeypatch, words, fault):
    monkeypatch.chdir(tmp_path)
    status, _, error = cli("export", game, *words)
    assert (status, fault in error) == (2, True), error
    assert list(tmp_path.iterdir()) == [game]


def test_a_newer_file_is_refused_and_not_rewritten(cli, tmp_path, data):
    (newer := tmp_path / "newer.rustbelt").write_text('{"version": 99}')
    for words in (["check", newer], ["import", newer, data / "roster.csv"], ["sample", newer]):
        status, _, error = cli(*words)
        assert status == 2 and "newer version" in error
    assert newer.read_text() == '{"version": 99}'


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_without_a_display_the_window_points_to_export(display):
    done = headless(**display)
    assert done.returncode == 2
    assert "rustbelt export" in done.stderr


@pytest.mark.parametrize(
    ("locale", "height"), [("de_DE.ISO-8859-1", "841.8"), ("en_US.UTF-8", "792"), ("C", "841.8")]
)
def test_the_locale_picks_the_paper_and_changes_nothing_else(tmp_path, data, locale, height):
    (folder := tmp_path / "mes parties d'été").mkdir()
    no_gui = "sys.modules['PySide6.QtGui'] = None"
    for words in (
        ["import", folder / "a b.rustbelt", data / "roster-awkward.csv"],
        ["export", folder / "a b.rustbelt", "-o", folder / "é.pdf", "--name", "=SUM(A1:A9)"],
    ):
        done = headless(*words, before=no_gui, LC_ALL=locale, PYTHONIOENCODING="ascii")
        assert done.returncode == 0, done.stderr
    assert height.encode() in (folder / "é.pdf").read_bytes()
    assert read_campaign(folder / "a b.rustbelt").characters[0].name == "Zośka Борис 龍"


@pytest.mark.skipif(not HAS_XVFB, reason="needs Xvfb and xdotool")
def test_the_real_window_opens_on_the_file(game):
    with (
        virtual_display() as environment,
        subprocess.Popen([*RUSTBELT, game], env=environment) as app,
    ):
        try:
            window = xdotool(environment, "search", "--sync", "--onlyvisible", "--name", "^game")
            assert "Rustbelt" in xdotool(environment, "getwindowname", window)
        finally:
            app.terminate()


def test_an_unexpected_exception_is_logged_and_not_shown_as_a_traceback(
    cli, game, monkeypatch, empty_profile
):
    monkeypatch.setattr("ui.cli.check_command.contents", lambda *_: 1 / 0)
    status, _, error = cli("check", game)
    assert status == 1 and "Traceback" not in error
    assert "ZeroDivisionError" in (empty_profile / "logs" / "errors.log").read_text()


def test_import_prints_no_control_character_from_a_name(cli, tmp_path):
    (tmp_path / "spell.json").write_text(
        '{"name": "A\\u001b[31mred", "art": "sorcery", "power": 1, "components": []}'
    )
    status, printed, _ = cli("import", tmp_path / "game.rustbelt", tmp_path / "spell.json")
    assert status == 0 and "A [31mred" in printed

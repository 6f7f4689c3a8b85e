"""The archive that `dev.py bundle` made, unpacked elsewhere and run with no Python on the PATH.

`python3 dev.py smoke` runs this folder. Its files are not named test_*, since they are slow.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from rustbelt_desktop import __version__
from tests.support.display import HAS_XVFB, virtual_display, xdotool
from tests.support.pdf import all_text

DIST = Path(__file__).parents[2] / "dist"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux bundle")
# The C library, and what must match the machine's own graphics drivers and display server.
ON_EVERY_DESKTOP = re.compile(
    r"ld-linux|lib(c|m|dl|rt|pthread|resolv|util|GL|EGL|xcb|wayland-(client|cursor))\.so"
)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mes jeux d'été")
    (archive,) = DIST.glob(f"rustbelt-{__version__}-*")
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
        return folder / "Rustbelt Desktop.app/Contents/MacOS/rustbelt"
    shutil.unpack_archive(archive, folder)
    return folder / "rustbelt" / ("rustbelt.com" if os.name == "nt" else "rustbelt")


@pytest.fixture
def bare(tmp_path):
    kept = {
        key: os.environ[key]
        for key in ("RUSTBELT_HOME", "SYSTEMROOT", "WINDIR")
        if key in os.environ
    }
    return kept | {
        "PATH": str(tmp_path),
        "HOME": str(tmp_path),
        "USERPROFILE": str(tmp_path),
        "LANG": "C.UTF-8",
    }


@pytest.fixture
def run(program, bare, tmp_path):
    def run(*words):
        done = subprocess.run(
            [program, *words], cwd=tmp_path, env=bare, capture_output=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode(errors="replace")

    run("sample", "game.rustbelt")
    return run


def test_it_exports_every_format(run, tmp_path):
    assert __version__ in run("--version")
    for name in ("a.pdf", "a.csv", "a.png", "a.svg", "a.tmj", "vault"):
        run("export", "game.rustbelt", "-o", name)
    assert "Odalie Crane" in all_text(tmp_path / "a.pdf")
    assert "Odalie Crane" in (tmp_path / "a.csv").read_text("utf-8")
    assert len(Image.open(tmp_path / "a.png").convert("RGB").getcolors(1 << 24)) > 50
    assert "Kessler" in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert json.loads((tmp_path / "a.tmj").read_text("utf-8"))["orientation"] == "hexagonal"
    assert list((tmp_path / "vault").rglob("Odalie Crane.md"))


def test_its_other_commands_have_their_libraries(run, data, tmp_path):
    import openpyxl

    workbook = openpyxl.Workbook()
    for row in (["Name"], ["Zośka 龍"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "cast.xlsx")
    run(
        "import", "game.rustbelt", "cast.xlsx", data / "roster-spreadsheet.csv", data / "spell.json"
    )
    run("export", "game.rustbelt", "-o", "b.pdf", "--name", "Zośka 龍", "--fillable")
    assert "Salt the threshold" in run("check", "game.rustbelt")
    assert json.loads(run("spell", data / "spell.json", "--json"))["challenge"] == 6
    assert "657/1000" in run("odds", "3d10kh1+4", "--at-least", "12")


@pytest.mark.skipif(not HAS_XVFB, reason="needs Xvfb and xdotool")
def test_it_opens_the_sample_and_every_page_in_a_real_window(
    program, run, bare, tmp_path, empty_profile
):
    def last_page():
        return json.loads((empty_profile / "settings" / "settings.json").read_text())[
            "remembered"
        ].get("page")

    with (
        virtual_display() as display,
        subprocess.Popen(
            [program, "game.rustbelt"], cwd=tmp_path, env=bare | {"DISPLAY": display["DISPLAY"]}
        ) as app,
    ):
        try:
            window = xdotool(
                display,
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "^Dead Letters.*Rustbelt",
            )
            xdotool(display, "windowfocus", "--sync", window)
            for number in range(1, 10):
                xdotool(display, "key", f"ctrl+{number}")
                time.sleep(1.5)  # long enough for its preview to be begun
            xdotool(display, "key", "ctrl+q")
            app.wait(60)
        finally:
            app.kill()
    log = empty_profile / "logs" / "errors.log"
    assert not log.exists(), log.read_text()
    assert (app.returncode, last_page()) == (0, "rules")


@linux_only
def test_it_is_small_and_carries_its_licences(program):
    files = [path for path in program.parent.rglob("*") if path.is_file() and not path.is_symlink()]
    assert sum(path.stat().st_size for path in files) <= 165_000_000
    index = (program.parent / "licences" / "README.txt").read_text()
    assert all(name in index for name in ("PySide6", "reportlab", "icepool", "pillow"))
    assert (program.parent / "licences" / "PySide6_Essentials" / "LGPL-3.0.txt").exists()
    assert not [path for path in files if "Commercial" in path.name]
    faces = (program.parent / "licences" / "Fonts.txt").read_text()
    assert all(name in faces for name in ("FiraGO", "Noto Sans", "Space Mono", "Zilla Slab"))
    assert not [path for path in files if path.name == "ZillaSlab-Light.ttf"]


@linux_only
def test_it_leans_on_no_library_that_a_desktop_may_lack(program):
    libraries = list(program.parent.rglob("*.so*"))
    listing = subprocess.run(["readelf", "-d", *libraries], capture_output=True, text=True).stdout
    needed = set(re.findall(r"\(NEEDED\).*\[(.*)\]", listing))
    assert "libxcb-cursor.so.0" in needed
    outside = needed - {path.name for path in libraries}
    assert {name for name in outside if not ON_EVERY_DESKTOP.match(name)} == set()


@linux_only
def test_the_desktop_entry_points_at_the_program(program, tmp_path):
    subprocess.run(
        [program.parent / "desktop" / "install.sh"],
        env=os.environ | {"XDG_DATA_HOME": str(tmp_path)},
        check=True,
    )
    assert f'Exec="{program}" %f' in (tmp_path / "applications" / "rustbelt.desktop").read_text()
    assert "*.rustbelt" in (tmp_path / "mime" / "packages" / "rustbelt-campaign.xml").read_text()

"""python3 dev.py windows: test under Wine, then build, install, use and uninstall the program."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pypdf
from installer import make_installer
from wine import DOCUMENTS, HOME, PREFIX, PYTHON_HOME, environment, set_up, windows_path, wine

PYTHON = PYTHON_HOME / "python.exe"
BACKUPS = "Local/rustbelt-desktop/backups/*/*"
PATIENCE = 180
"""Seconds, for any one thing to happen."""


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Under Wine, this failed: {what}")
    print(f"ok  {what}", flush=True)


def wait_until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.5)
    require(holds(), what)


def in_app_data(pattern: str) -> list[Path]:
    return list(PREFIX.glob(f"drive_c/users/*/AppData/{pattern}"))


def build() -> Path:
    shutil.rmtree(dist := HOME / "dist", ignore_errors=True)
    folders = ("--distpath", windows_path(dist), "--workpath", windows_path(HOME / "work"))
    status = wine(
        PYTHON, "-m", "PyInstaller", "--log-level=WARN", *folders, "packaging/rustbelt.spec"
    )
    require(status == 0, "the bundle is built")
    return make_installer(dist / "rustbelt")


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


def turn_to(title: str) -> None:
    """Wait for a window, and give it the keyboard."""

    def window() -> str:
        return xdotool("search", "--onlyvisible", "--limit", "1", "--name", title)

    wait_until(window, f"a window opens: {title}")
    time.sleep(5)
    xdotool("windowfocus", "--sync", window())
    time.sleep(1)


def print_from_the_window(program: Path, campaign: Path) -> None:
    pdf = DOCUMENTS / "sheet.pdf"
    pdf.unlink(missing_ok=True)
    command = ["wine", str(program), windows_path(campaign)]
    nothing = subprocess.DEVNULL  # it cannot start with its output led to a file
    with subprocess.Popen(
        command, env=environment(shipped=True), stdin=nothing, stdout=nothing, stderr=nothing
    ) as app:
        try:
            turn_to("^Dead Letters.*Rustbelt")
            xdotool("key", "ctrl+s")
            wait_until(lambda: in_app_data(BACKUPS), "saving keeps a backup")
            xdotool("sleep", "3", "key", "ctrl+p")
            turn_to("^Print")
            xdotool("key", "ctrl+s")
            turn_to("^Save")
            xdotool("key", "Home", "shift+End", "type", windows_path(pdf))
            xdotool("key", "Return")
            wait_until(pdf.exists, "the window saves a PDF")
            turn_to("^Dead Letters.*Rustbelt")
            xdotool("key", "ctrl+s", "sleep", "3", "key", "ctrl+q")  # what was printed is noted
            require(app.wait(PATIENCE) == 0, "the program quits")
        finally:
            app.kill()
    require("Odalie Crane" in pypdf.PdfReader(pdf).pages[0].extract_text(), "the PDF is her sheet")


def install_and_use(installer: Path) -> None:
    def is_associated() -> bool:
        return wine("reg", "query", r"HKCU\Software\Classes\.rustbelt") == 0

    shortcut = "Roaming/Microsoft/Windows/Start Menu/Programs/Rustbelt Desktop.lnk"
    for earlier in in_app_data("Local/rustbelt-desktop"):
        shutil.rmtree(earlier)
    require(wine(installer, "/S") == 0, "the installer runs")
    require(
        in_app_data(shortcut) and is_associated(), "it is in the Start menu, and opens .rustbelt"
    )
    (folder,) = in_app_data("Local/Programs/Rustbelt Desktop")
    campaign = folder / "kept here.rustbelt"
    campaign.unlink(missing_ok=True)
    status = wine(folder / "rustbelt.com", "sample", windows_path(campaign), shipped=True)
    require(status == 0, "the command line writes the sample")
    picture = DOCUMENTS / "map.png"
    picture.unlink(missing_ok=True)
    words = ("export", windows_path(campaign), "-o", windows_path(picture))
    status = wine(folder / "rustbelt.com", *words, shipped=True)
    require(status == 0 and picture.exists(), "the command line draws a map")
    print_from_the_window(folder / "rustbelt.exe", campaign)
    require(not in_app_data("Local/rustbelt-desktop/Logs/*"), "no fault was logged")
    wine(folder / "uninstall.exe", "/S")
    wait_until(
        lambda: list(folder.iterdir()) == [campaign], "uninstalling leaves only the campaign"
    )
    wait_until(
        lambda: not in_app_data(shortcut) and not is_associated(), "it leaves the Start menu"
    )
    require(in_app_data(BACKUPS), "the backups stay")


def main() -> None:
    display = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(display, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        try:
            set_up()
            tested = wine(PYTHON, "-m", "pytest", "-q", *(sys.argv[1:] or ["--numprocesses=auto"]))
            install_and_use(build())
            require(tested == 0, "the tests pass")
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment())
            server.terminate()


if __name__ == "__main__":
    main()

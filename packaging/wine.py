"""A Windows Python with the pinned wheels, under Debian's Wine. It is kept in build/windows."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / "build" / "windows"
PYTHON_HOME, PREFIX = HOME / "python", HOME / "prefix"
PACKAGES = PYTHON_HOME / "Lib" / "site-packages"
SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
DOCUMENTS = HOME / "Documents"
WHEELS = ("--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:")
ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
"""pip reads a requirement's conditions for the system that it runs on, and would miss these."""
COLOUR_CALLS = (
    "OpenColorProfileW",
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "WcsCreateIccProfile",
)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def environment(shipped: bool = False) -> dict[str, str]:
    """A `shipped` program sees neither the Python here nor this checkout."""
    own = os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d;mscms=n;ucrtbase=n,b",
    }
    # Wine drops variables named QT_*, and passes WINEQT_* on under that name.
    return (
        own
        if shipped
        else own
        | {
            "WINEPATH": ";".join(map(windows_path, (PYTHON_HOME, PYTHON_HOME / "Library" / "bin"))),
            "WINEQT_QPA_FONTDIR": windows_path(Path("/usr/share/fonts/truetype/droid")),
            "PYTHONPATH": windows_path(ROOT),
        }
    )


def wine(*command: str | Path, shipped: bool = False) -> int:
    """Gives the exit status. Python there can write to a pipe, but not to a file."""
    with subprocess.Popen(
        ["wine", *map(str, command)],
        cwd=ROOT,
        env=environment(shipped),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        while output := os.read(process.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), output)
    return process.returncode


def set_up() -> None:
    """Each step is skipped if it has been done with these pins."""
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first: it fetches a Python for Windows from conda-forge.")
    if not PYTHON_HOME.exists():
        _fetch(PYTHON_HOME, "python=3.11")
    pins = (ROOT / "pyproject.toml").read_text() + (ROOT / "constraints.txt").read_text()
    stamp = HOME / "ready"
    if not stamp.exists() or stamp.read_text() != pins:
        _install_wheels()
        _make_prefix()
        stamp.write_text(pins)


def _run(*command: str | Path) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(words, env=environment(), text=True)


def _fetch(folder: Path, package: str) -> None:
    create = ("create", "--yes", "--quiet", "--platform=win-64", "--override-channels")
    _run("micromamba", *create, "--channel=conda-forge", "--prefix", folder, package)
    for made_for_linux in ("lib", "bin"):  # and Windows would take `lib` for `Lib`
        shutil.rmtree(folder / made_for_linux, ignore_errors=True)


def _install_wheels() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [name for names in project["optional-dependencies"].values() for name in names]
    shutil.rmtree(PACKAGES, ignore_errors=True)
    install = (sys.executable, "-m", "pip", "install", "--quiet", "--no-compile")
    wanted = (*project["dependencies"], *extras, *ONLY_ON_WINDOWS)
    _run(*install, "--target", PACKAGES, *WHEELS, "-c", ROOT / "constraints.txt", *wanted)


def _make_prefix() -> None:
    _run("wineboot", "--init")
    _run("winecfg", "-v", "win10")
    DOCUMENTS.mkdir(exist_ok=True)
    for link in (PREFIX / "drive_c" / "users").glob("*/*"):
        if link.is_symlink():  # to the real home folder
            link.unlink()
            link.symlink_to(DOCUMENTS)
    icu = HOME / "icu"
    if not icu.exists():
        _fetch(icu, "icu=78")
    for name in ("icuuc78.dll", "icudt78.dll"):
        shutil.copy(icu / "Library" / "bin" / name, SYSTEM)
    imports = _run("objdump", "-p", PACKAGES / "PySide6" / "Qt6Core.dll")
    converters = set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports))
    _forward("icuuc", {name: f"icuuc78.{name}_78" for name in converters})
    _forward("mscms", dict.fromkeys(COLOUR_CALLS, "kernel32.IsDebuggerPresent"))  # which gives 0
    _forward("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})


def _forward(library: str, calls: dict[str, str]) -> None:
    """Qt needs three libraries that Wine lacks. These only pass calls on, and are never shipped."""
    exports = HOME / f"{library}.def"
    lines = (f"{name} = {target}" for name, target in calls.items())
    exports.write_text("\n".join((f"LIBRARY {library}", "EXPORTS", *lines, "")))
    _run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", SYSTEM / f"{library}.dll", exports)

#!/usr/bin/env python3
"""Set up a private environment, then run, test or measure Rustbelt Desktop.

    python3 dev.py run [ARGS]         the app, or one of its commands
    python3 dev.py test [ARGS]        ruff, mypy, import-linter and pytest (ARGS go to pytest)
    python3 dev.py bench [NAME...]    the speed and memory ratios
    python3 dev.py monkey [S [SEED]]  click, type, drag and undo at random, for S seconds
    python3 dev.py screenshots        remake the pictures in docs/
    python3 dev.py bundle             build the app, and one archive of it, into dist/
    python3 dev.py smoke              test that archive, and installs from a wheel and from git
    python3 dev.py windows [ARGS]     test, build and install under Wine (ARGS go to pytest)
    python3 dev.py libraries          as root on Debian, install only the system packages

Needs only Python 3.11 or later.
"""

from __future__ import annotations

import hashlib
import os
import platform
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# What Qt's wheels link against, and a font for the scripts that FiraGO lacks.
DEBIAN_TO_RUN = """
    fonts-droid-fallback libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2
    libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0
    libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxcb-xkb1
    libxkbcommon-x11-0
"""
DEBIAN_TO_TEST = "binutils git libcups2 libwayland-client0 libwayland-cursor0 xdotool xvfb"
DEBIAN_FOR_WINDOWS = "nsis wine wine64"


def call(*command: str | Path, cwd: Path | None = ROOT) -> None:
    """Run a program, and stop with its exit status if it fails."""
    status = subprocess.call([str(part) for part in command], cwd=cwd)
    if status:
        sys.exit(status)


def missing_debian_packages(wanted: list[str]) -> list[str]:
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return []
    listing = subprocess.run(
        ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n"],
        capture_output=True,
        text=True,
    ).stdout
    installed = {
        # Newer releases add "t64" to the names of some libraries.
        line.split()[1].removesuffix("t64")
        for line in listing.splitlines()
        if line.startswith("installed ")
    }
    return [package for package in wanted if package not in installed]


def install_system_packages(testing: bool, more: str = "") -> None:
    wanted = f"{DEBIAN_TO_RUN} {DEBIAN_TO_TEST if testing else ''} {more}".split()
    if sys.executable.startswith("/usr/bin/") and not PYTHON.exists():
        wanted.append("python3-venv")  # Debian's own Python cannot make an environment without it
    missing = missing_debian_packages(wanted)
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        call("apt-get", "update", "-qq")
        call(*install)
    else:
        print("System packages are missing. To install them, run:", file=sys.stderr)
        print(f"    sudo {' '.join(install)}", file=sys.stderr)


def prepare(extra: str = "") -> None:
    """Make the environment, unless it already matches this checkout and its pins."""
    install_system_packages(testing=bool(extra))
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    fingerprint = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"ready-{extra or 'run'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    print(f"Setting up {ENVIRONMENT} (once)...", file=sys.stderr)
    if not (PYTHON.exists() and any(PROGRAMS.glob("pip*"))):
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    call(PYTHON, *pip, "-c", "constraints.txt", "-e", f".[{extra}]" if extra else ".")
    for ready in (stamp, ENVIRONMENT / "ready-run"):
        ready.write_text(fingerprint)


def run(arguments: list[str]) -> None:
    prepare()
    call(PYTHON, "-P", "-m", "ui", *arguments, cwd=None)


def test(arguments: list[str]) -> None:
    prepare("test")
    call(PYTHON, "-m", "ruff", "check")
    call(PYTHON, "-m", "ruff", "format", "--check")
    call(PYTHON, "-m", "mypy")
    call(PROGRAMS / "lint-imports")
    call(PYTHON, "-m", "pytest", *(arguments or ["-q", "--numprocesses=auto", "--maxprocesses=4"]))


def bench(arguments: list[str]) -> None:
    prepare("test")
    call(PYTHON, "-m", "tests.benchmarks", *arguments)


def monkey(arguments: list[str]) -> None:
    prepare("test")
    call(PYTHON, "-m", "tests.monkey", *arguments)


def screenshots(arguments: list[str]) -> None:
    prepare("test")
    call(PYTHON, "-m", "tests.screenshots", *arguments)


def bundle(_: list[str]) -> None:
    prepare("bundle")
    dist = ROOT / "dist"
    shutil.rmtree(dist, ignore_errors=True)
    call(PYTHON, "-m", "PyInstaller", "--clean", "--log-level=WARN", "packaging/rustbelt.spec")
    version = runpy.run_path(str(ROOT / "rustbelt_desktop" / "__init__.py"))["__version__"]
    archive = dist / f"rustbelt-{version}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":  # only ditto keeps an app's links and signature in a zip
        call("ditto", "-c", "-k", "--keepParent", dist / "Rustbelt Desktop.app", f"{archive}.zip")
        disk = dist / "disk"
        call("ditto", dist / "Rustbelt Desktop.app", disk / "Rustbelt Desktop.app")
        (disk / "Applications").symlink_to("/Applications")
        image = dist / f"Rustbelt-Desktop-{version}.dmg"
        call("hdiutil", "create", "-volname", "Rustbelt Desktop", "-srcfolder", disk, image)
    else:
        shutil.make_archive(str(archive), "zip" if os.name == "nt" else "gztar", dist, "rustbelt")
    if os.name == "nt" and shutil.which("makensis"):
        call(PYTHON, "packaging/installer.py", dist / "rustbelt")
    print("Built", *(path for path in dist.iterdir() if path.is_file()))


def smoke(arguments: list[str]) -> None:
    prepare("test")
    call(PYTHON, "-m", "pytest", "-q", "-o", "python_files=check_*.py", "tests/shipped", *arguments)


def windows(arguments: list[str]) -> None:
    install_system_packages(testing=True, more=DEBIAN_FOR_WINDOWS)
    prepare("test")
    call(PYTHON, "packaging/windows.py", *arguments)


def libraries(_: list[str]) -> None:
    install_system_packages(testing=True)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an old Python meets first)
        sys.exit("Rustbelt Desktop needs Python 3.11 or later.")
    tasks = {
        task.__name__: task
        for task in (run, test, bench, monkey, screenshots, bundle, smoke, windows, libraries)
    }
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the whole app
    try:
        tasks[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()

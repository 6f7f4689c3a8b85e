"""Gathers the licences of everything that goes into a bundle."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import fonts

HERE = Path(__file__).parent
PYTHON_LICENCES = ("LICENSE.txt", "LICENSE_PYTHON.txt")


def _distributions(sources: list[str]) -> list[metadata.Distribution]:
    """Those that any bundled file came from. PyInstaller's own are the program's starter."""
    bundled = {os.path.normcase(os.path.normpath(source)) for source in sources}

    def is_bundled(package: metadata.Distribution) -> bool:
        paths = (os.path.normpath(str(file.locate())) for file in package.files or ())
        return any(os.path.normcase(path) in bundled for path in paths)

    found = {it.name: it for it in metadata.distributions() if is_bundled(it)}
    found.pop("rustbelt-desktop", None)
    return sorted(found.values(), key=lambda each: each.name.lower())


def _debian_copyrights(libraries: list[str]) -> set[Path]:
    system = [path for path in libraries if path.startswith(("/lib", "/usr/lib")) and ".so" in path]
    if not (system and shutil.which("dpkg-query")):
        return set()
    patterns = [f"*/{Path(path).name}" for path in system]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    packages = {line.split(":")[0] for line in owners.stdout.splitlines()}
    return {Path("/usr/share/doc", package, "copyright") for package in packages}


def _copy_terms(package: metadata.Distribution, folder: Path) -> str:
    """Gives the terms in a few words."""
    folder.mkdir()
    if package.name.lower().startswith(("pyside6", "shiboken6")):  # theirs has only the paid one
        for name in ("LGPL-3.0.txt", "GPL-3.0.txt"):
            shutil.copy(HERE / "licences" / name, folder)
        return "LGPL-3.0-only"
    for file in package.files or ():
        if ".dist-info" in str(file) and re.search("LICEN[CS]E|COPYING|NOTICE", str(file), re.I):
            shutil.copy(str(file.locate()), folder)
    fields = package.metadata.json
    stated = str(fields.get("license_expression") or fields.get("license") or "")
    terms = stated.splitlines()[0][:100] if stated else "see its folder"
    if not any(folder.iterdir()):
        if not stated:
            sys.exit(f"{package.name} is bundled, and states no licence.")
        author = fields.get("author") or fields.get("author_email") or package.name
        (folder / "STATED.txt").write_text(f"By {author}\n{stated}\n", encoding="utf-8")
    return terms


def _write_fonts(folder: Path) -> None:
    """Each face's own notice, then the one licence that they share."""
    notices = fonts.notices()
    if others := [it.name for it in notices if "Open Font License" not in it.terms]:
        sys.exit(f"These faces need a licence of their own: {others}")
    stated = (folder / "pymupdf-fonts" / "LICENSE.txt").read_text(encoding="utf-8")
    licence = stated[stated.index("This Font Software is licensed") :]
    lines = (f"{it.name}: {it.copyright}" for it in notices)
    (folder / "Fonts.txt").write_text("\n".join((*lines, "", licence)), encoding="utf-8")


def gather(folder: Path, sources: list[str]) -> None:
    """`sources` are the paths that the bundle's files and modules were copied from."""
    shutil.copytree(HERE / "licences", folder, dirs_exist_ok=True)
    lines = [
        f"{package.name} {package.version}: {_copy_terms(package, folder / package.name)}"
        for package in _distributions(sources)
    ]
    _write_fonts(folder)
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for stated in filter(Path.exists, (Path(home, name) for name in PYTHON_LICENCES)):
            shutil.copy(stated, folder / "Python.txt")
    for notice in filter(Path.exists, _debian_copyrights(sources)):
        shutil.copy(notice, folder / f"{notice.parent.name}.txt")
    with (folder / "README.txt").open("a", encoding="utf-8") as index:
        index.write("\n".join(("", *lines, "")))

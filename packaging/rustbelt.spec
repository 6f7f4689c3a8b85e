# PyInstaller's recipe for Linux, Windows and macOS. Run it with `python3 dev.py bundle`.

import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path[:0] = [str(HERE), str(ROOT)]

import fonts
import licences

from rustbelt_desktop import APP_NAME, __version__

LINUX, WINDOWS, MACOS = (sys.platform == each for each in ("linux", "win32", "darwin"))
ICON = str(HERE / "rustbelt.png")

DATA = [
    (str(path), str(Path(into, path.parent.relative_to(ROOT / folder))))
    for folder, into in (("resources", "resources"), ("docs", "resources/manual"))
    for path in (ROOT / folder).rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
DATA += [(str(path), str(path.parent.relative_to(path.parents[2]))) for path in fonts.display_files()]
UNUSED_MODULES = """
    PIL.ImageCms PIL._imagingcms PIL.ImageQt PIL.ImageTk
    PySide6.QtDBus PySide6.QtOpenGL PySide6.QtQml PySide6.QtTest _curses _ssl cryptography doctest
    hypothesis lxml mypy numpy pydoc pytest readline setuptools sqlite3 ssl tkinter unittest
    PIL._imagingft asyncio multiprocessing xmlrpc
""".split()
# Python and PyYAML have their own code for these, and the faster kinds come to 7 MB.
UNUSED_MODULES += ["_hashlib", "yaml._yaml", "yaml.cyaml"]
UNUSED_QT = re.compile(
    r"translations/|/(tls|networkinformation|generic|egldeviceintegrations|xcbglintegrations"
    r"|wayland-graphics-integration-client)/|virtualkeyboard|qgtk3"
    r"|q(eglfs|linuxfb|minimal|minimalegl|vnc|vkkhrdisplay|direct2d)\."
    r"|imageformats/(lib)?q(?!jpeg|svg)|opengl32sw",
    re.IGNORECASE,
)

UNSTRIPPED = ("PIL/", "bidi/", "uharfbuzz/")

analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    datas=DATA,
    excludes=UNUSED_MODULES + fonts.unused_modules(),
)


def used(entries):
    return [entry for entry in entries if not UNUSED_QT.search(entry[0].replace("\\", "/"))]


def without_orphans(binaries):
    """Drops the libraries that only the pruned plugins needed, such as GTK and Qt Quick."""
    from PyInstaller.depend.bindepend import get_imports

    sources = {Path(name).name: source for name, source, kind in binaries if kind != "SYMLINK"}
    waiting = [
        Path(name).name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")
    ]
    needed = set()
    while waiting:
        if (name := waiting.pop()) in sources and name not in needed:
            needed.add(name)
            waiting += [Path(library).name for library, _ in get_imports(sources[name])]
    return [entry for entry in binaries if Path(entry[0]).name in needed]


binaries, datas = used(analysis.binaries), used(analysis.datas)
if LINUX:
    binaries = without_orphans(binaries)
    kept = {Path(name).name for name, _, _ in binaries}
    datas = [entry for entry in datas if entry[2] != "SYMLINK" or Path(entry[0]).name in kept]

LICENCES = Path(workpath, "licences")
shutil.rmtree(LICENCES, ignore_errors=True)
licences.gather(LICENCES, [source for _, source, _ in (*binaries, *datas, *analysis.pure, *analysis.scripts) if source])


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    words = {"ProductName": APP_NAME, "FileDescription": APP_NAME, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])],
    )


code = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        code,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if LINUX else ICON,
        version=windows_version() if WINDOWS else None,
    )


programs = [program("rustbelt", console=LINUX)]
if WINDOWS:
    programs.append(program("rustbelt-console", console=True))
folder = COLLECT(*programs, binaries, datas, name="rustbelt")
BUILT = Path(DISTPATH, "rustbelt")
shutil.copytree(LICENCES, BUILT / "licences")

if WINDOWS:
    # A console prefers .com to .exe, so `rustbelt` there has output and an exit status, while a
    # double-click starts rustbelt.exe, which has no console.
    (BUILT / "rustbelt-console.exe").rename(BUILT / "rustbelt.com")
elif LINUX:
    shutil.copytree(HERE / "linux", BUILT / "desktop")
    shutil.copy(ICON, BUILT / "desktop")
    # A wheel's own libraries come stripped, and stripping them again can break them.
    if shutil.which("strip"):
        own = [name for name, source, kind in binaries if kind != "SYMLINK" and source.startswith(sys.base_prefix) and "site-packages" not in source]
        own += [name for name, _, kind in binaries if kind == "EXTENSION" and name.startswith(UNSTRIPPED)]
        subprocess.run(["strip", "--strip-unneeded", *own], cwd=BUILT / "_internal", check=True)
else:
    file_type = "org.rustbelt-desktop.campaign"
    BUNDLE(
        folder,
        Tree(str(LICENCES), prefix="licences"),
        name=f"{APP_NAME}.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="org.rustbelt-desktop.rustbelt",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "14.0",  # as Qt's wheels need
            "LSBackgroundOnly": False,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Rustbelt campaign",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [file_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": file_type,
                    "UTTypeDescription": "Rustbelt campaign",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["rustbelt"]},
                }
            ],
        },
    )

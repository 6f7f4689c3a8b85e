"""The app's own fonts. Unpacking one takes as long as drawing a page, so each is kept unpacked."""

from contextlib import suppress
from pathlib import Path

from rustbelt_desktop.files.whole_files import write_file
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.folders import user_folder

TRUETYPE = b"\0\1\0\0"


def unpacked_path(name: str) -> Path:
    """It is there once `font_file` has been asked for it, unless the disk refused."""
    return user_folder("cache") / f"{name}.ttf"


def font_file(name: str) -> bytes:
    """By its name in pymupdf_fonts."""
    import pymupdf_fonts

    path = unpacked_path(name)
    with suppress(OSError):
        kept = path.read_bytes()
        if len(kept) == pymupdf_fonts.fontdescriptors[name]["size"] and kept.startswith(TRUETYPE):
            return kept
    data: bytes = pymupdf_fonts.myfont(name)
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, data)
    return data

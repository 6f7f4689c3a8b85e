"""Which of the installed faces the app draws with, and what each says of its own terms."""

import sys
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
import uharfbuzz

from rustbelt_desktop.model.faces import FACES
from sheets.kit.fonts import DISPLAY_FILES, SPARE_FACES
from ui.theme import FONT_FILES

PACKED_FACES = {*FACES.values(), *SPARE_FACES, *FONT_FILES}

FULL_NAME, COPYRIGHT, TERMS = 4, 0, 13  # rows of a font's table of names


class Notice(NamedTuple):
    """What a font says of itself."""

    name: str
    copyright: str
    terms: str


def unused_modules() -> list[str]:
    """pymupdf_fonts keeps each face in a module, which it imports when the face is asked for."""
    for name in PACKED_FACES:
        pymupdf_fonts.myfont(name)
    files = Path(pymupdf_fonts.__file__).parent.glob("[A-Z]*.py")
    return sorted({f"pymupdf_fonts.{path.stem}" for path in files} - set(sys.modules))


def display_files() -> list[Path]:
    return sorted(set(DISPLAY_FILES.values()))


def notices() -> list[Notice]:
    fonts = [*map(pymupdf_fonts.myfont, PACKED_FACES), *map(Path.read_bytes, display_files())]
    faces = map(uharfbuzz.Face, fonts)
    rows = (FULL_NAME, COPYRIGHT, TERMS)
    return sorted(Notice(*(face.get_name(row) or "" for row in rows)) for face in faces)

"""The app's embedded fonts, and what stands in for a glyph that they lack."""

import io
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

import fontpkg_alfa_slab_one
import fontpkg_barlow_condensed
import fontpkg_caveat
import fontpkg_crimson_text
import fontpkg_ibm_plex_mono
import fontpkg_zilla_slab
import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from rustbelt_desktop.model.faces import FACES, Face

DisplayFace = Literal[
    "slab", "poster", "condensed", "typed", "typed bold", "serif", "serif bold", "hand"
]
PaperFace = Face | DisplayFace

DISPLAY_FILES: dict[DisplayFace, Path] = {
    "slab": fontpkg_zilla_slab.ROOT / "files/ZillaSlab-Bold.ttf",
    "poster": fontpkg_alfa_slab_one.ROOT / "files/AlfaSlabOne-Regular.ttf",
    "condensed": fontpkg_barlow_condensed.ROOT / "files/BarlowCondensed-SemiBold.ttf",
    "typed": fontpkg_ibm_plex_mono.ROOT / "files/IBMPlexMono-Regular.ttf",
    "typed bold": fontpkg_ibm_plex_mono.ROOT / "files/IBMPlexMono-SemiBold.ttf",
    "serif": fontpkg_crimson_text.ROOT / "files/CrimsonText-Regular.ttf",
    "serif bold": fontpkg_crimson_text.ROOT / "files/CrimsonText-Bold.ttf",
    "hand": fontpkg_caveat.ROOT / "files/Caveat[wght].ttf",
}
HEAVY_FACES = ("heading", "slab", "poster", "condensed", "typed bold", "serif bold")
SPARE_FACES = ("figo", "notos")

INDIC = "Bengali Gujarati Gurmukhi Kannada Malayalam Oriya Sinhala Tamil Telugu"
# TrueType outlines only: ReportLab cannot embed the CFF ones of Noto Sans CJK or PingFang.
SYSTEM_FONTS = (
    "DroidSansFallbackFull.ttf",
    "DroidSansFallback.ttf",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "uming.ttc",
    "NanumGothic.ttf",
    "msyh.ttc",
    "msgothic.ttc",
    "malgun.ttf",
    *(f"NotoSans{script}-Regular.ttf" for script in f"{INDIC} Khmer Lao Myanmar".split()),
    *(f"Lohit-{script}.ttf" for script in INDIC.split()),
    *(f"{script} Sangam MN.ttc" for script in f"{INDIC} Bangla".split()),
    "Nirmala.ttf",
    "Nirmala.ttc",
    "NotoEmoji-Regular.ttf",
    "Symbola.ttf",
    "Symbola_hint.ttf",
    "seguisym.ttf",
    "seguiemj.ttf",
    "Arial Unicode.ttf",
    "DejaVuSans.ttf",
)
FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
# Not embedded: the reader supplies these. Each is tried for what its legacy encoding covers.
CID_FONTS = {"STSong-Light": "gbk", "HeiseiKakuGo-W5": "shift_jis", "HYGothic-Medium": "cp949"}

_FILES: dict[str, bytes] = {}


def _register(name: str, data: bytes) -> TTFont:
    font = TTFont(name, io.BytesIO(data))
    pdfmetrics.registerFont(font)
    _FILES[name] = data
    return font


def font_file(name: str) -> bytes | None:
    """Of a registered font. None for one that the reader supplies."""
    return _FILES.get(name)


@cache
def _bundled(name: str) -> TTFont:
    return _register(name, pymupdf_fonts.myfont(name))


@cache
def _own(face: PaperFace) -> TTFont:
    for display, path in DISPLAY_FILES.items():
        if display == face:
            return _register(face.replace(" ", "-"), path.read_bytes())
    return next(_bundled(name) for plain, name in FACES.items() if plain == face)


@cache
def installed_fonts() -> dict[str, Path]:
    """Every font file of this computer, by its name in lower case."""
    return {
        name.lower(): Path(folder, name)
        for root in FONT_FOLDERS
        for folder, _, names in os.walk(Path(os.path.expandvars(root)).expanduser())
        for name in names
    }


@cache
def _system(name: str) -> TTFont | None:
    path = installed_fonts().get(name.lower())
    try:
        return _register(path.stem.replace(" ", ""), path.read_bytes()) if path else None
    except Exception:  # a damaged font, or one whose licence forbids embedding
        return None


def _candidates(face: PaperFace) -> Iterator[TTFont]:
    yield _own(face)
    if face in HEAVY_FACES:
        yield _own("bold")
    yield from map(_bundled, SPARE_FACES)
    yield from filter(None, map(_system, SYSTEM_FONTS))


def main_font(face: PaperFace) -> str:
    return _own(face).fontName


@cache
def font_for(characters: str, face: PaperFace) -> str | None:
    """The name of a registered font that has all of these glyphs."""
    for font in _candidates(face):
        if all(font.face.charToGlyph.get(ord(each)) for each in characters):
            return font.fontName
    for name, encoding in CID_FONTS.items():
        if all(each.encode(encoding, errors="ignore") for each in characters):
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            return name
    return None

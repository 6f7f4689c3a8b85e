"""The app's embedded fonts, and what stands in for a glyph that they lack."""

import io
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from rustbelt_desktop.model.faces import FACES, Face

SPARE_FACES = ("figo", "notos")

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
    "seguisym.ttf",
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
)
# Not embedded: the reader supplies these. Each is tried for what its legacy encoding covers.
CID_FONTS = {"STSong-Light": "gbk", "HeiseiKakuGo-W5": "shift_jis", "HYGothic-Medium": "cp949"}


@cache
def _bundled(name: str) -> TTFont:
    font = TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name)))
    pdfmetrics.registerFont(font)
    return font


@cache
def _system_font_files() -> list[Path]:
    found = {
        name: Path(folder, name)
        for root in FONT_FOLDERS
        for folder, _, names in os.walk(Path(os.path.expandvars(root)).expanduser())
        for name in names
    }
    return [found[name] for name in SYSTEM_FONTS if name in found]


@cache
def _system(path: Path) -> TTFont | None:
    try:
        font = TTFont(path.stem, str(path))
    except Exception:  # a damaged font, or one whose licence forbids embedding
        return None
    pdfmetrics.registerFont(font)
    return font


def _candidates(face: Face) -> Iterator[TTFont]:
    yield _bundled(FACES[face])
    if face == "heading":
        yield _bundled(FACES["bold"])
    yield from map(_bundled, SPARE_FACES)
    yield from filter(None, map(_system, _system_font_files()))


def main_font(face: Face) -> str:
    return _bundled(FACES[face]).fontName


@cache
def font_for(character: str, face: Face) -> str | None:
    """The name of a registered font that has the glyph."""
    for font in _candidates(face):
        if font.face.charToGlyph.get(ord(character)):
            return font.fontName
    for name, encoding in CID_FONTS.items():
        if character.encode(encoding, errors="ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            return name
    return None

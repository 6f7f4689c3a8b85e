"""The app's embedded fonts, and what stands in for a glyph that they lack."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal

import fontpkg_alfa_slab_one
import fontpkg_barlow_condensed
import fontpkg_caveat
import fontpkg_crimson_text
import fontpkg_ibm_plex_mono
import fontpkg_zilla_slab
import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from rustbelt_desktop.model.faces import FACES, Face
from rustbelt_desktop.storage.unpacked_fonts import font_file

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

CUT = "-Latin"
LATIN = (*range(0x20, 0x180), *range(0x2010, 0x2040), *range(0x2190, 0x2194), 0x2212)
PRIVATE_USE = range(0xE000, 0xF900)
MOST_MEANINGS = 5000


class EmbeddedFont(TTFont):
    """ReportLab embeds a glyph by a character of 16 bits. This lends one to any other glyph, and
    still tells the reader what to copy."""

    def __init__(self, name: str, file: bytes) -> None:
        super().__init__(name, io.BytesIO(file))
        self.file = file
        face: Any = self.face
        if name.endswith(CUT):  # or ReportLab would take it for the whole font
            face.name += CUT.encode()
        self._meanings: dict[int, str] = {}
        self._lent: dict[int, int] = {}
        """By glyph, the first code that it was lent."""
        self._unused = (each for each in PRIVATE_USE if each not in face.charToGlyph)

    def lend_code(self, glyph: int, width: float, meaning: str) -> str:
        """The last codes are kept for glyphs that have none, so that each can still be drawn."""
        face: Any = self.face
        if glyph in self._lent and len(self._meanings) > MOST_MEANINGS:
            return chr(self._lent[glyph])
        code = next(self._unused, None)
        if code is None:
            return "?"
        face.charToGlyph[code], face.charWidths[code] = glyph, width * 1000
        self._meanings[code] = meaning
        self._lent.setdefault(glyph, code)
        return chr(code)

    def addObjects(self, doc: Any) -> None:
        def meant(found: re.Match[str]) -> str:
            meaning = self._meanings.get(int(found[1], 16))
            return f" <{meaning.encode('utf-16-be').hex()}>" if meaning else found[0]

        before = set(doc.idToObject) if self._meanings else None
        super().addObjects(doc)
        for name in set(doc.idToObject) - before if before else ():
            if name.startswith("toUnicodeCMap:"):
                stream = doc.idToObject[name]
                stream.content = re.sub(r" <([EF][0-9A-F]{3})>", meant, stream.content)


EMBEDDED: dict[str, EmbeddedFont] = {}
"""Those loaded so far, by name. A font that the reader supplies is not among them."""


def _register(name: str, data: bytes) -> TTFont:
    EMBEDDED[name] = EmbeddedFont(name, data)
    pdfmetrics.registerFont(EMBEDDED[name])
    return EMBEDDED[name]


@cache
def _bundled(name: str) -> TTFont:
    return _register(name, font_file(name))


def cut_down(file: bytes, characters: Iterable[int]) -> Any:
    """A HarfBuzz face with only these, and no rules for shaping."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(characters))
    wanted.layout_feature_tag_set.clear()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NOTDEF_OUTLINE
    return uharfbuzz.subset(uharfbuzz.Face(file), wanted)


@cache
def _latin(name: str) -> TTFont:
    """ReportLab reads every glyph's measures before it sets one, and most pages need few."""
    return _register(name + CUT, cut_down(font_file(name), LATIN).blob.data)


@cache
def _own(face: PaperFace) -> TTFont:
    for display, path in DISPLAY_FILES.items():
        if display == face:
            return _register(face.replace(" ", "-"), path.read_bytes())
    return next(_latin(name) for plain, name in FACES.items() if plain == face)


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
    yield from (_bundled(name) for plain, name in FACES.items() if plain == face)
    if face in HEAVY_FACES:
        yield _bundled(FACES["bold"])
    yield from map(_bundled, SPARE_FACES)
    for name in SYSTEM_FONTS:
        heavy = name.replace("-Regular", "-Bold") if face in (*HEAVY_FACES, "bold") else name
        if font := _system(heavy) or _system(name):
            yield font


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

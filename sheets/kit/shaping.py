"""Turning characters into glyphs: a font for each, and HarfBuzz for the scripts that need it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz
from reportlab.pdfbase.pdfmetrics import stringWidth

from sheets.kit.fonts import EMBEDDED, PaperFace, font_for, main_font

JOINERS = "\u200c\u200d"
NEEDS_SHAPING = re.compile(
    "[\u0300-\u036f\u0590-\u109f\u1780-\u17ff\u200c\u200d\ufb1d-\ufefc\U00010000-\U0001ffff]"
)
LEADING_VOWELS = "เแโใไເແໂໃໄ"
TRAILING_VOWELS = "ะาำๅๆະາຳ"
VIRAMA = 9
"""Its combining class."""


class Glyph(NamedTuple):
    code: str
    """The character under which ReportLab knows it."""
    x: float
    y: float


class Run(NamedTuple):
    """A stretch in one font and one direction, measured at size 1."""

    font: str
    text: str
    width: float
    glyphs: tuple[Glyph, ...] = ()
    """From left to right, if it was shaped."""
    reordered: bool = False
    """Its glyphs may not stand in the order of its letters, so the PDF gives the text as well."""


def syllables(text: str) -> Iterator[str]:
    """The smallest pieces that can be parted: a letter stays with its marks and its conjuncts."""
    start = 0
    for at in range(1, len(text)):
        before, here = text[at - 1], text[at]
        joined = (
            unicodedata.category(here).startswith("M")
            or here in JOINERS + TRAILING_VOWELS
            or before in "\u200d" + LEADING_VOWELS
            or (unicodedata.combining(before) == VIRAMA and here.isalpha())
        )
        if not joined:
            yield text[start:at]
            start = at
    if text:
        yield text[start:]


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f"


def _with_fonts(text: str, face: PaperFace) -> Iterator[tuple[str, str]]:
    """Each syllable after its font."""
    last = ""
    for syllable in syllables(unicodedata.normalize("NFC", text)):
        seen = "".join(each for each in syllable if not _is_invisible(each))
        if not seen:
            yield main_font(face), " " if syllable.isspace() else ""
        elif seen == " " and last:
            yield last, seen  # so that a phrase is shaped, and copied, as one
        elif font := font_for(seen, face):
            last = font if NEEDS_SHAPING.search(seen) and _has(font, " ") else ""
            yield font, "".join(each for each in syllable if each in seen or each in JOINERS)
        else:
            for each in seen:  # better to spell out a glyph that no font has than to print a box
                font = font_for(each, face)
                yield (font, each) if font else (main_font(face), f"[U+{ord(each):04X}]")


def _has(font: str, character: str) -> bool:
    return font in EMBEDDED and ord(character) in EMBEDDED[font].face.charToGlyph


def _script(syllable: str) -> str:
    """HarfBuzz shapes one script at a time. Empty for spaces, digits and punctuation."""
    letter = next(filter(str.isalpha, syllable), "")
    return unicodedata.name(letter, "").partition(" ")[0] if letter else ""


def _stretches(text: str, face: PaperFace) -> Iterator[tuple[str, str]]:
    script = ""

    def key(each: tuple[str, str]) -> tuple[str, str]:
        nonlocal script
        script = _script(each[1]) or script
        return each[0], script

    for (font, _), group in groupby(_with_fonts(text, face), key):
        if part := "".join(syllable for _, syllable in group):
            yield font, part


@lru_cache(maxsize=8192)
def runs_of(text: str, face: PaperFace, backwards: bool = False) -> tuple[Run, ...]:
    """In reading order. `backwards` is for text that runs from right to left."""
    if text.isascii() and text.isprintable() and not backwards:
        return (Run(main_font(face), text, stringWidth(text, main_font(face), 1)),)
    return tuple(
        _shaped(font, part, backwards, stringWidth(" ", main_font(face), 1))
        if (backwards or NEEDS_SHAPING.search(part)) and font in EMBEDDED
        else Run(font, part, stringWidth(part, font, 1))
        for font, part in _stretches(text, face)
    )


@cache
def harfbuzz_font(font: str) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(EMBEDDED[font].file))


def _shaped(font: str, text: str, backwards: bool, space: float) -> Run:
    """`space` is the width that wrapping counted on, which may not be this font's own."""
    shaper, buffer = harfbuzz_font(font), uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.guess_segment_properties()
    if backwards:
        buffer.direction = "rtl"
    elif not any(map(str.isalpha, text)):
        buffer.direction = "ltr"  # Arabic digits
    uharfbuzz.shape(shaper, buffer)
    meanings = _meanings(text, [info.cluster for info in buffer.glyph_infos], backwards)
    em, x, glyphs = shaper.face.upem, 0.0, []
    for info, place, meaning in zip(
        buffer.glyph_infos, buffer.glyph_positions, meanings, strict=True
    ):
        code = _code_for(font, info.codepoint, meaning)
        glyphs.append(Glyph(code, x + place.x_offset / em, place.y_offset / em))
        x += space if meaning == " " else place.x_advance / em
    # Readers turn right-to-left text round themselves, and would do so to the whole text too.
    return Run(font, text, x, tuple(glyphs), not backwards and max(text) <= "\uffff")


def _meanings(text: str, clusters: list[int], backwards: bool) -> list[str]:
    """What each glyph gives when it is copied. Those of a cluster spell it between them, whatever
    their shapes, so that a vowel which is drawn before its consonant is still copied after it."""
    ends = dict(pairwise((*sorted(set(clusters)), len(text))))
    meanings: list[str] = []
    for start, glyphs in groupby(clusters):
        letters, last = text[start : ends[start]], len(list(glyphs)) - 1
        if len(letters) <= last:
            letters = unicodedata.normalize("NFD", letters)
        shares = [*(letters[at : at + 1] for at in range(last)), letters[last:]]
        meanings += reversed(shares) if backwards else shares
    return meanings


@cache
def _code_for(font: str, glyph: int, meaning: str) -> str:
    face: Any = EMBEDDED[font].face
    for code in map(chr, face.glyphToChar.get(glyph, ())):
        is_ligature = len(meaning) > 1 and unicodedata.normalize("NFKC", code) == meaning
        suits = meaning == code or is_ligature or unicodedata.mirrored(code)
        if suits and " " <= code <= "\uffff" and face.charToGlyph.get(ord(code)) == glyph:
            return code
    shaper = harfbuzz_font(font)
    width = shaper.get_glyph_h_advance(glyph) / shaper.face.upem
    return EMBEDDED[font].lend_code(glyph, width, meaning)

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
KERNING = 0.12
VIRAMA = 9
"""Its combining class."""


class Glyph(NamedTuple):
    code: str
    """The character under which ReportLab knows it."""
    x: float


class Mark(NamedTuple):
    """A glyph that stands off the line of the others, or spells nothing. It is drawn as an outline,
    with a blank for its letter in the text, or a reader would break the word there."""

    glyph: int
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
    marks: tuple[Mark, ...] = ()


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
    em, x, marks = shaper.face.upem, 0.0, []
    written: list[tuple[int, str, float]] = []
    for info, place, meaning in zip(
        buffer.glyph_infos, buffer.glyph_positions, meanings, strict=True
    ):
        left = x + place.x_offset / em
        if not meaning or place.y_offset or (place.x_offset and not place.x_advance):
            marks.append(Mark(info.codepoint, left, place.y_offset / em))
            written += [(shaper.get_nominal_glyph(32) or 0, meaning, x)] if meaning else []
        else:
            written.append((info.codepoint, meaning, left))
        x += space if meaning == " " else place.x_advance / em
    ends = [*(left for _, _, left in written), x][1:]
    glyphs = (
        Glyph(_code_for(font, glyph, meaning, round(end - left, 1), backwards), left)
        for (glyph, meaning, left), end in zip(written, ends, strict=True)
    )
    # Readers turn right-to-left text round themselves, and would do so to the whole text too.
    reordered = not backwards and max(text) <= "\uffff"
    return Run(font, text, x, tuple(glyphs), reordered, tuple(marks))


def _meanings(text: str, clusters: list[int], backwards: bool) -> list[str]:
    """What each glyph gives when it is copied. Those of a cluster spell it between them, whatever
    their shapes, so that a vowel which is drawn before its consonant is still copied after it."""
    ends = dict(pairwise((*sorted(set(clusters)), len(text))))
    meanings: list[str] = []
    for start, glyphs in groupby(clusters):
        letters, last = text[start : ends[start]], len(list(glyphs)) - 1
        shares = [*(letters[at : at + 1] for at in range(last)), letters[last:]]
        meanings += reversed(shares) if backwards else shares
    return meanings


@cache
def outline_of_glyph(font: str, glyph: int) -> str:
    """As PDF operators, at a size of 100."""
    shaper, parts = harfbuzz_font(font), list[str]()

    def add(operator: str, *numbers: float) -> None:
        parts.extend((*(f"{it * 100 / shaper.face.upem:.1f}" for it in numbers), operator))

    tracer = uharfbuzz.DrawFuncs()
    tracer.set_move_to_func(lambda x, y, _: add("m", x, y))
    tracer.set_line_to_func(lambda x, y, _: add("l", x, y))
    tracer.set_cubic_to_func(lambda *numbers: add("c", *numbers[:-1]))
    tracer.set_close_path_func(lambda _: add("h"))
    shaper.draw_glyph(glyph, tracer, None)
    return " ".join(parts)


@cache
def _code_for(font: str, glyph: int, meaning: str, room: float, backwards: bool) -> str:
    """`room` is how far it is to the next glyph. A reader takes much more than the glyph's own
    width for a space, so then it is given a code that is as wide as that."""
    face: Any = EMBEDDED[font].face
    shaper = harfbuzz_font(font)
    width = shaper.get_glyph_h_advance(glyph) / shaper.face.upem
    if abs(room - width) > KERNING and meaning != " ":
        return EMBEDDED[font].lend_code(glyph, max(0, room), meaning)
    for code in map(chr, face.glyphToChar.get(glyph, ())):
        # Some readers turn the letters of a right-to-left ligature round, and some do not.
        is_ligature = len(meaning) > 1 and unicodedata.normalize("NFKC", code) == meaning
        suits = meaning == code or (backwards and (is_ligature or unicodedata.mirrored(code)))
        if suits and " " <= code <= "\uffff" and face.charToGlyph.get(ord(code)) == glyph:
            return code
    return EMBEDDED[font].lend_code(glyph, width, meaning)

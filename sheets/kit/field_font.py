"""The fonts in which a PDF viewer sets what a player types and ticks.

A page's fonts hold only the glyphs that were used, so these are embedded apart.
"""

from functools import cache
from typing import Any, NamedTuple

import uharfbuzz
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress

from rustbelt_desktop.model.faces import FACES
from rustbelt_desktop.storage.unpacked_fonts import font_file
from sheets.kit.fonts import cut_down

NAME = "/FiraGO-Regular"
LAST_CHARACTER = 0x22FF
"""After the alphabets and the punctuation come symbols, which would only add weight."""
RANGES_AT_ONCE = 100
CROSS, DISC = "8", "l"
"""Their codes in ZapfDingbats, by which a viewer knows how to redraw a tick."""
TICKS, TICKS_NAME = {CROSS: "X", DISC: "\N{BLACK CIRCLE}"}, "/FiraGO-Ticks"
GLYPH_NAMES = {CROSS: "/X", DISC: "/H18533"}


class _Subset(NamedTuple):
    file: bytes
    characters: dict[int, int]
    """By glyph."""
    widths: list[int]


@cache
def _subset() -> _Subset:
    face = cut_down(font_file(FACES["regular"]), range(32, LAST_CHARACTER + 1))
    font = uharfbuzz.Font(face)
    codes = sorted(face.unicodes, reverse=True)
    advances = map(font.get_glyph_h_advance, range(face.glyph_count))
    return _Subset(
        face.blob.data,
        {font.get_nominal_glyph(code): code for code in codes},
        [advance * 1000 // face.upem for advance in advances],
    )


def _to_unicode(characters: dict[int, int]) -> str:
    pairs = [f"<{glyph:04X}> <{code:04X}>" for glyph, code in sorted(characters.items())]
    groups = (pairs[at : at + RANGES_AT_ONCE] for at in range(0, len(pairs), RANGES_AT_ONCE))
    return "\n".join(
        (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange",
            *("\n".join((f"{len(group)} beginbfchar", *group, "endbfchar")) for group in groups),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        )
    )


def _add(document: Any, **entries: Any) -> Any:
    return document.Reference(PDFDictionary(entries))


def _stream(document: Any, content: str | bytes, **entries: Any) -> Any:
    return document.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))


def _descriptor(document: Any, name: str, file: bytes) -> Any:
    return _add(
        document,
        Type="/FontDescriptor",
        FontName=name,
        Flags=32,
        FontBBox=PDFArray([-750, -350, 1400, 1100]),
        ItalicAngle=0,
        Ascent=935,
        Descent=-265,
        CapHeight=689,
        StemV=84,
        FontFile2=_stream(document, file, Length1=len(file)),
    )


def embed_tick_font(document: Any) -> Any:
    """It stands in for ZapfDingbats, which a computer may lack. Gives a reference to it."""
    face = cut_down(font_file(FACES["regular"]), map(ord, TICKS.values()))
    font, first, last = uharfbuzz.Font(face), ord(CROSS), ord(DISC)
    widths, names = [0] * (last - first + 1), list[int | str]()
    for code, tick in TICKS.items():
        advance = font.get_glyph_h_advance(font.get_nominal_glyph(ord(tick)))
        widths[ord(code) - first] = advance * 1000 // face.upem
        names += [ord(code), GLYPH_NAMES[code]]
    return _add(
        document,
        Type="/Font",
        Subtype="/TrueType",
        BaseFont=TICKS_NAME,
        FirstChar=first,
        LastChar=last,
        Widths=PDFArray(widths),
        Encoding=PDFDictionary(
            {"BaseEncoding": "/WinAnsiEncoding", "Differences": PDFArray(names)}
        ),
        FontDescriptor=_descriptor(document, TICKS_NAME, face.blob.data),
    )


def embed_field_font(document: Any) -> Any:
    """Gives a reference to it."""
    subset = _subset()
    system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
    glyphs = _add(
        document,
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=NAME,
        CIDSystemInfo=PDFDictionary(system),
        FontDescriptor=_descriptor(document, NAME, subset.file),
        CIDToGIDMap="/Identity",
        W=PDFArray([0, PDFArray(subset.widths)]),
    )
    return _add(
        document,
        Type="/Font",
        Subtype="/Type0",
        BaseFont=NAME,
        Encoding="/Identity-H",
        DescendantFonts=PDFArray([glyphs]),
        ToUnicode=_stream(document, _to_unicode(subset.characters)),
    )

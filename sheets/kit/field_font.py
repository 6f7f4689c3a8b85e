"""The font in which a PDF viewer sets what a player types.

A page's fonts hold only the glyphs that were used, so this one is embedded apart.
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


def embed_field_font(document: Any) -> Any:
    """Gives a reference to it."""
    subset = _subset()

    def add(**entries: Any) -> Any:
        return document.Reference(PDFDictionary(entries))

    def stream(content: str | bytes, **entries: Any) -> Any:
        return document.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))

    descriptor = add(
        Type="/FontDescriptor",
        FontName=NAME,
        Flags=32,
        FontBBox=PDFArray([-750, -350, 1400, 1100]),
        ItalicAngle=0,
        Ascent=935,
        Descent=-265,
        CapHeight=689,
        StemV=84,
        FontFile2=stream(subset.file, Length1=len(subset.file)),
    )
    system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
    glyphs = add(
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=NAME,
        CIDSystemInfo=PDFDictionary(system),
        FontDescriptor=descriptor,
        CIDToGIDMap="/Identity",
        W=PDFArray([0, PDFArray(subset.widths)]),
    )
    return add(
        Type="/Font",
        Subtype="/Type0",
        BaseFont=NAME,
        Encoding="/Identity-H",
        DescendantFonts=PDFArray([glyphs]),
        ToUnicode=stream(_to_unicode(subset.characters)),
    )

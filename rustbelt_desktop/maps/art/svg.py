"""A map as SVG."""

import io
import re
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.art.land import land_marks
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.marks import Caption, Look, Shape, Stamps, Symbol
from rustbelt_desktop.maps.whereabouts import party_on
from rustbelt_desktop.model.faces import FACES, Face

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

SANS = "font-family=\"FiraGO, 'Fira Sans', sans-serif\""
FONTS = {
    "regular": SANS,
    "bold": f'{SANS} font-weight="bold"',
    "italic": f'{SANS} font-style="italic"',
    "heading": 'font-family="\'Space Mono\', monospace" font-weight="bold"',
}
FOR_READING = Look(side=16, text=11)
"""It suits a map that is set in a page of notes."""
NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


@cache
def _font(face: Face) -> "FreeTypeFont":
    import pymupdf_fonts
    from PIL import ImageFont

    return ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont(FACES[face])), 1000)


def _measure(text: str, face: Face) -> float:
    """The fonts lack the wide scripts, whose letters are square in any font."""
    narrow = "".join(each for each in text if east_asian_width(each) not in ("W", "F"))
    return _font(face).getlength(narrow) / 1000 + len(text) - len(narrow)


def _text(text: str) -> str:
    return escape(NOT_XML.sub(" ", text))


def _path(shape: Shape, side: float) -> str:
    close = "Z" if shape.fill else ""
    data = "".join(
        "M" + " ".join([f"{x * side:.2f},{y * side:.2f}" for x, y in line]) + close
        for line in shape.lines
    )
    paint = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{shape.width * side:.2f}"'
    if shape.opacity < 1:
        paint += f' opacity="{shape.opacity}"'
    return f'<path {paint} d="{data}"/>'


def _caption(caption: Caption, side: float) -> Iterator[str]:
    """Its length is given, so that a stand-in for the font cannot run into its neighbour."""
    place = (
        f'x="{caption.left * side:.1f}" y="{caption.baseline * side:.1f}" '
        f'font-size="{caption.size * side:.1f}" textLength="{caption.width * side:.1f}" '
        f'lengthAdjust="spacingAndGlyphs" {FONTS[caption.face]}'
    )
    if caption.halo:
        halo = f'stroke="{caption.halo}" stroke-width="{caption.size * side * 0.3:.1f}"'
        yield f'<text {place} fill="none" {halo} aria-hidden="true">{_text(caption.text)}</text>'
    yield f'<text {place} fill="{caption.colour}">{_text(caption.text)}</text>'


def map_svg(campaign: Campaign, hex_map: HexMap, look: Look = FOR_READING) -> bytes:
    side, bounds = look.side, hex_map.block.bounds
    lettering = Lettering(hex_map, party_on(campaign, hex_map), look, _measure)
    marks = *land_marks(hex_map, bounds, look), *lettering.marks(hex_map, bounds)
    names: dict[Symbol, str] = {}
    body: list[str] = []
    for mark in marks:
        if isinstance(mark, Caption):
            body += _caption(mark, side)
        elif isinstance(mark, Stamps):
            name = names.setdefault(mark.symbol, f"s{len(names)}")
            scale = "" if mark.scale == 1 else f" scale({mark.scale:.3f})"
            body += (
                f'<use xlink:href="#{name}" '
                f'transform="translate({x * side:.2f} {y * side:.2f}){scale}"/>'
                for x, y in mark.points
            )
        else:
            shapes = [mark] if isinstance(mark, Shape) else mark.shapes()
            body += (_path(shape, side) for shape in shapes)
    wide, tall = round(bounds.right * side), round(bounds.bottom * side)
    lines = (
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{wide}" height="{tall}" viewBox="0 0 {wide} {tall}" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{_text(hex_map.title)}</title>",
        "<defs>",
        *(
            f'<g id="{name}">{"".join(_path(shape, side) for shape in symbol.shapes)}</g>'
            for symbol, name in names.items()
        ),
        "</defs>",
        f'<rect width="{wide}" height="{tall}" fill="{look.paper}"/>',
        *body,
        "</svg>\n",
    )
    return "\n".join(lines).encode()

"""A map as SVG."""

import base64
import re
from collections.abc import Iterator
from html import escape

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.art.glyphs import measure, outline
from rustbelt_desktop.maps.art.ground import ground_marks
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.marks import Caption, Look, Photo, Shape, Stamps, Symbol
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import party_on

SANS = "font-family=\"FiraGO, 'Fira Sans', sans-serif\""
FONTS = {
    "regular": SANS,
    "bold": f'{SANS} font-weight="bold"',
    "italic": f'{SANS} font-style="italic"',
    "heading": 'font-family="\'Space Mono\', monospace" font-weight="bold"',
}
NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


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
    if shape.square:
        paint += ' stroke-linecap="square"'
    if shape.opacity < 1:
        paint += f' opacity="{shape.opacity}"'
    return f'<path {paint} d="{data}"/>'


def _for_reading(hex_map: HexMap) -> Look:
    """It suits a map that is set in a page of notes."""
    sides = {"hexes": 16, "plan": 24, "picture": 6}
    return Look(sides[hex_map.sort], text=11)


def _photo(photo: Photo, side: float) -> Iterator[str]:
    from rustbelt_desktop.files.backdrops import part_of

    if part := part_of(photo.backdrop, photo.bounds, 2 * side, photo.colour):
        jpeg, (left, top, right, bottom) = part
        yield (
            f'<image x="{left * side:.2f}" y="{top * side:.2f}" preserveAspectRatio="none" '
            f'width="{(right - left) * side:.2f}" height="{(bottom - top) * side:.2f}" '
            f'xlink:href="data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"/>'
        )


def _caption(caption: Caption, side: float) -> Iterator[str]:
    """Many viewers ignore `textLength`, and a stand-in for the font runs into its neighbours.

    So a name is drawn as outlines, over text that can be searched but not seen.
    """
    size, x, y = caption.size * side, caption.left * side, caption.baseline * side
    place = (
        f'x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}" textLength="{caption.width * side:.1f}" '
        f'lengthAdjust="spacingAndGlyphs" {FONTS[caption.face]}'
    )
    text, halo = _text(caption.text), f'stroke="{caption.halo}" stroke-width="{size * 0.3:.1f}"'
    if drawn := caption.halo and outline(caption.text, caption.face, size):
        yield f'<text {place} fill-opacity="0">{text}</text>'
        for paint in (f'fill="none" {halo}', f'fill="{caption.colour}"'):
            yield f'<path transform="translate({x:.1f} {y:.1f})" {paint} d="{drawn}"/>'
        return
    if caption.halo:
        yield f'<text {place} fill="none" {halo} aria-hidden="true">{text}</text>'
    yield f'<text {place} fill="{caption.colour}">{text}</text>'


def map_svg(campaign: Campaign, hex_map: HexMap, look: Look | None = None) -> bytes:
    hex_map = situated(campaign, hex_map)
    look = look or _for_reading(hex_map)
    side, bounds = look.side, hex_map.bounds
    lettering = Lettering(hex_map, party_on(campaign, hex_map), look, measure)
    marks = *ground_marks(hex_map, bounds, look), *lettering.marks(hex_map, bounds)
    names: dict[Symbol, str] = {}
    body: list[str] = []
    for mark in marks:
        if isinstance(mark, Caption):
            body += _caption(mark, side)
        elif isinstance(mark, Photo):
            body += _photo(mark, side)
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

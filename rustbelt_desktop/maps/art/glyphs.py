"""The widths and the outlines of lettering, for a file that cannot count on the fonts."""

from functools import cache, lru_cache
from unicodedata import bidirectional, east_asian_width

import pymupdf_fonts
import uharfbuzz

from rustbelt_desktop.model.faces import FACES, Face
from rustbelt_desktop.model.hex_grid import Point

MISSING = 0


@cache
def _font(face: Face) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face(pymupdf_fonts.myfont(FACES[face])))


def _shaped(text: str, face: Face) -> uharfbuzz.Buffer:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(face), buffer)
    return buffer


@lru_cache(maxsize=4096)
def measure(text: str, face: Face) -> float:
    """The fonts lack the wide scripts, whose letters are square in any font."""
    narrow = "".join(each for each in text if east_asian_width(each) not in ("W", "F"))
    advance = sum(each.x_advance for each in _shaped(narrow, face).glyph_positions or ())
    return float(advance / _font(face).face.upem) + len(text) - len(narrow)


class _SvgPen:
    """HarfBuzz draws a glyph with it. The names of its methods are HarfBuzz's."""

    def __init__(self, scale: float) -> None:
        self.commands: list[str] = []
        self.origin: Point = 0, 0
        self._scale = scale

    def _add(self, command: str, *points: Point) -> None:
        (x0, y0), scale = self.origin, self._scale
        pairs = (f"{(x0 + x) * scale:.2f},{-(y0 + y) * scale:.2f}" for x, y in points)
        self.commands.append(command + " ".join(pairs))

    def moveTo(self, end: Point) -> None:
        self._add("M", end)

    def lineTo(self, end: Point) -> None:
        self._add("L", end)

    def qCurveTo(self, *points: Point) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")


def outline(text: str, face: Face, size: float) -> str | None:
    """As SVG path data from the start of the baseline.

    None if the face lacks a letter, or the text runs from right to left.
    """
    font, buffer = _font(face), _shaped(text, face)
    glyphs = [each.codepoint for each in buffer.glyph_infos]
    if MISSING in glyphs or any(bidirectional(each) in ("R", "AL") for each in text):
        return None
    pen, x = _SvgPen(size / font.face.upem), 0
    for glyph, position in zip(glyphs, buffer.glyph_positions or (), strict=True):
        pen.origin = x + position.x_offset, position.y_offset
        font.draw_glyph_with_pen(glyph, pen)
        x += position.x_advance
    return "".join(pen.commands)

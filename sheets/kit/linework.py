"""The app's icons, and lettering that is ornament, drawn as outlines."""

import re
from functools import cache

from resources import read_text
from sheets.kit.fonts import EMBEDDED, PaperFace
from sheets.kit.geometry import Box, outline_of, polar
from sheets.kit.pen import Pen
from sheets.kit.shaping import harfbuzz_font, outline_of_glyph, runs_of

ICON_SIDE = 24
PATH_OPERATORS = {"M": ("m", 2), "L": ("l", 2), "C": ("c", 6), "Z": ("h", 0)}
"""By SVG's letter for each, with how many coordinates it takes. An icon for paper uses no others,
since ReportLab's reader of paths takes longer to import than a page takes to draw."""


@cache
def _icon_path(name: str) -> str:
    parts = []
    for tag, inside in re.findall(r"<(path|circle) ([^>]*)>", read_text(f"icons/{name}.svg")):
        given = dict(re.findall(r'([\w-]+)="([^"]*)"', inside))
        if tag == "circle":
            x, y, radius = (float(given[key]) for key in ("cx", "cy", "r"))
            parts.append(outline_of(Box(x, y, 0, 0).inset(-radius), 0, radius))
            continue
        for letter, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", given["d"]):
            operator, count = PATH_OPERATORS[letter]
            values = [-float(it) if at % 2 else float(it) for at, it in enumerate(numbers.split())]
            if len(values) != count:
                raise ValueError(f"{name}.svg: {letter} takes {count} numbers")
            parts += [*(f"{it:.2f}" for it in values), operator]
    return " ".join(parts)


def draw_icon(pen: Pen, name: str, x: float, y: float, side: float, gray: float = 0) -> None:
    """The same one as on screen."""

    def draw(stamp: Pen) -> None:
        stamp.canvas.addLiteral("1 J 1 j")
        stamp.trace(_icon_path(name), 1.9, gray)

    pen.stamp(("icon", name, gray), x, y, draw, side / ICON_SIDE)


@cache
def _letter(letter: str, face: PaperFace) -> tuple[str, float]:
    """Its outline at a size of 100, centred on its width, and that width at size 1."""
    runs = runs_of(letter, face)
    if len(runs) != 1 or len(runs[0].text) != 1 or runs[0].font not in EMBEDDED:
        return "", 0
    font, width = runs[0].font, runs[0].width
    outline = outline_of_glyph(font, harfbuzz_font(font).get_nominal_glyph(ord(runs[0].text)) or 0)
    return outline and f"1 0 0 1 {-width * 50:.1f} 0 cm {outline}", width


def draw_letter(
    pen: Pen, letter: str, face: PaperFace, x: float, baseline: float, size: float, turn: float = 0
) -> None:
    """Centred on `x`."""
    if outline := _letter(letter, face)[0]:
        key = ("letter", letter, face)
        pen.stamp(key, x, baseline, lambda it: it.trace(outline, 0, fill=0), size / 100, turn)


def ring_lettering(pen: Pen, words: str, radius: float, size: float, below: bool = False) -> None:
    """Around the origin, reading from left to right along the top or the bottom."""
    widths = [(_letter(each, "condensed")[1] + 0.1) * size / radius * 57.3 for each in words]
    at = -sum(widths) / 2
    for letter, width in zip(words, widths, strict=True):
        angle = at + width / 2
        x, y = polar(radius, 180 - angle if below else angle)
        draw_letter(pen, letter, "condensed", x, y, size, angle if below else -angle)
        at += width

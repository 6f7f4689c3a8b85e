"""The pieces of the dressed style: a County's file, kept too long near the Rust."""

from random import Random
from zlib import crc32

from sheets.kit.geometry import Point, polar
from sheets.kit.linework import draw_icon, draw_letter, ring_lettering
from sheets.kit.options import MM
from sheets.kit.pen import RUST, Box, Pen
from sheets.kit.setting import is_dressed
from sheets.kit.text import Style, text_width
from sheets.kit.wear import as_artifact, corrode

LABEL = Style("condensed", 10.5)
SMALL_LABEL = Style("condensed", 9)
TAB_HEIGHT = 4.3 * MM
RADIUS = 50
"""Seals and emblems are drawn at this size, and scaled."""


def cog(radius: float, teeth: int, depth: float, centre: Point = (0, 0)) -> list[Point]:
    pitch = 360 / teeth
    profile = ((-0.3, depth), (-0.18, 0), (0.18, 0), (0.3, depth))
    return [
        polar(radius - dip, (tooth + along) * pitch, centre)
        for tooth in range(teeth)
        for along, dip in profile
    ]


def star(radius: float, points: int, inner: float, centre: Point = (0, 0)) -> list[Point]:
    return [
        polar(radius * inner if at % 2 else radius, at * 180 / points, centre)
        for at in range(2 * points)
    ]


def draw_rivet(pen: Pen, x: float, y: float) -> None:
    def draw(stamp: Pen) -> None:
        stamp.circle(0, 0, 2, 0.6, fill=1)
        stamp.line(-1.2, 1.2, 1.2, -1.2, 0.6)

    pen.stamp("rivet", x, y, draw)


def draw_plate(pen: Pen, box: Box) -> None:
    """Riveted at the corners. Its lower and right edges are in shadow."""

    def draw(stamp: Pen) -> None:
        face = Box(0.6, 0.6, box.width - 2.6, box.height - 2.6)
        stamp.box(Box(2, 2, face.width + 0.5, face.height + 0.5), 0, fill=0, radius=4.5)
        stamp.box(face, 0, fill=1, radius=4)
        corrode(stamp, face)
        stamp.box(face, 1.1, radius=4)
        for x, y in face.inset(5.2).corners:
            draw_rivet(stamp, x, y)

    pen.stamp(("plate", round(box.width, 1), round(box.height, 1)), box.x, box.y, draw)


def _seal(pen: Pen) -> None:
    pen.path(cog(RADIUS - 1, 24, 4), 2.2, closed=True)
    pen.circle(0, 0, 26, 2)
    ring_lettering(pen, "THE COUNTY", 29.5, 16)
    ring_lettering(pen, "RECORDS", 40.5, 16, below=True)
    for angle in (108, 252):
        pen.path(star(4.5, 5, 0.42, polar(35, angle)), 0, fill=0, closed=True)
    works = [(-17, 14), (-17, 0), (-9, -6), (-9, 0), (-1, -6), (-1, 0), (6, 0), (7.5, -18)]
    pen.path([*works, (12.5, -18), (14, 0), (17, 0), (17, 14)], 0, fill=0, closed=True)
    for left in (-13, -5, 3):
        pen.box(Box(left, 4.5, 4.5, 5), 0, fill=1)
    pen.path([(6, -20), (0, -18), (-5, -19), (-11, -14)], 1.8)


def draw_seal(pen: Pen, x: float, y: float, radius: float, turn: float = 8) -> None:
    with as_artifact(pen), pen.inked(RUST):
        pen.stamp("seal", x, y, _seal, radius / RADIUS, turn)


def form_number(title: str) -> str:
    code = crc32(title.encode(errors="replace"))
    return f"FORM {code % 89 + 10}-{'BCDFGHJKMPRT'[code % 12]}"


def draw_tab(pen: Pen, box: Box, title: str, icon: str = "") -> float:
    """A stamped tab, standing on a rule as wide as the box. Gives where the tab ends."""
    start = 1.8 * MM + (TAB_HEIGHT if icon else 0)
    end = min(start + text_width(title, LABEL) + 1.6 * MM, box.width - 2 * MM)

    def draw(stamp: Pen) -> None:
        foot = TAB_HEIGHT
        with stamp.inked(RUST):
            outline = [(0, foot), (0, 2), (2, 0), (end, 0), (end + 2 * MM, foot)]
            stamp.path(outline, 0, fill=0, closed=True)
            stamp.line(0, foot - 0.4, box.width, foot - 0.4, 0.8)
        if icon:
            draw_icon(stamp, icon, 1.3 * MM, 0.35 * MM, TAB_HEIGHT - 0.7 * MM, gray=1)

    pen.stamp(("tab", round(end, 1), round(box.width, 1), icon), box.x, box.y, draw)
    pen.text(box.x + start, box.y + TAB_HEIGHT - 2.5, title, Style(LABEL.face, LABEL.size, gray=1))
    return box.x + end + 2 * MM


def _rim(pen: Pen, kind: int, count: int) -> None:
    if kind == 0:
        pen.path(cog(RADIUS - 1, count + 4, 7), 2.2, closed=True)
    elif kind == 1:
        pen.path(star(RADIUS - 1, count, 0.76), 2.2, closed=True)
    elif kind == 2:
        saw = [polar(RADIUS - 1 - at % 2 * 9, at // 2 * 180 / count) for at in range(4 * count)]
        pen.path(saw, 2.2, closed=True)
    else:
        sides = 6 if count % 2 else 8
        pen.path([polar(RADIUS - 1, at * 360 / sides) for at in range(sides)], 2.2, closed=True)
        for at in range(sides):
            pen.circle(*polar(RADIUS - 8.5, at * 360 / sides), 2, 0, fill=0)


def _band(pen: Pen, kind: int, count: int) -> None:
    pen.circle(0, 0, 34, 1.2)
    pen.circle(0, 0, 23, 2.2)
    for angle in (at * 360 / count for at in range(count)):
        if kind == 0:
            for turn in (0, 120 / count, 240 / count):
                pen.line(*polar(26, angle + turn), *polar(31.5, angle + turn), 1.4)
        elif kind == 1:
            pen.circle(*polar(28.7, angle), 2.7, 0, fill=0)
        elif kind == 2:
            spike = [polar(23, angle - 12), polar(34, angle), polar(23, angle + 12)]
            pen.path(spike, 0, fill=0, closed=True)
        else:
            pen.path(star(4.6, 4, 0.4, polar(28.7, angle)), 0, fill=0, closed=True)


def draw_emblem(pen: Pen, box: Box, seed: str, name: str) -> None:
    """A works badge, for someone who has no portrait. The same seed gives the same badge."""
    rng, (x, y), scale = Random(seed), box.middle, box.width / (2 * RADIUS)
    rim, band = ((rng.randrange(4), rng.randrange(6, 13)) for _ in range(2))
    pen.stamp(("rim", rim), x, y, lambda stamp: _rim(stamp, *rim), scale)
    with pen.inked(RUST if is_dressed() else (0, 0, 0)):
        pen.stamp(("band", band), x, y, lambda stamp: _band(stamp, *band), scale)
    initial = next(filter(str.isalnum, name.removeprefix("The ")), "?").upper()[0]
    draw_letter(pen, initial, "poster", x, y + 11 * scale, 29 * scale)

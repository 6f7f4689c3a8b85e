"""The piece of paper that a prop is: its edge, its tint, and what it has been through."""

import math
from collections.abc import Iterator
from random import Random
from typing import Literal

from rustbelt_desktop.campaign.prop import MOST_WEAR
from sheets.kit.geometry import Point, polar
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.setting import is_dressed
from sheets.kit.text import Colour
from sheets.kit.wear import as_artifact, bloom, pits

Edge = Literal["cut", "torn", "deckled", "notched"]

FOLDED, STAINED = 2, 3
BROWNING: Colour = (0.64, 0.36, 0.0)
AGE: Colour = (0.76, 0.52, 0.04)
STEP = 1.2 * MM
STAIN_DEPTH = 5 * MM


def _along(box: Box) -> Iterator[tuple[Point, Point]]:
    """Each step round the edge, with the way that is inward there."""
    corners = box.corners
    for (x, y), (to_x, to_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        length = math.hypot(to_x - x, to_y - y)
        across, down, steps = (to_x - x) / length, (to_y - y) / length, round(length / STEP)
        for at in (length * step / steps for step in range(steps)):
            yield (x + across * at, y + down * at), (-down, across)


def _outline(box: Box, edge: Edge, wear: int, rng: Random) -> list[Point]:
    roughness = 1.5 if edge == "torn" else 0.22 * max(0, wear - 1)
    points, depth = [], 0.0
    for step, ((x, y), (across, _)) in enumerate(_along(box)):
        nick = 4 if wear >= STAINED and rng.random() < 0.005 * wear else 0
        depth = min(2.2 * MM, abs(depth * 0.72 + rng.gauss(0, roughness)) + nick)
        inward = depth + (1.5 * (step % 2) if edge == "deckled" else 0)
        if edge == "notched" and across and step % 3 == 1:
            inward += 2.6
        inside = box.inset(inward)
        points.append((min(max(x, inside.x), inside.right), min(max(y, inside.y), inside.bottom)))
    return points


def draw_stock(pen: Pen, box: Box, edge: Edge, tint: Colour, wear: int, seed: str) -> None:
    rng = Random(seed)
    outline = _outline(box.inset(0.4), edge, wear, rng)
    with as_artifact(pen):
        pen.canvas.saveState()
        pen.path(outline, 0, fill=1, closed=True)
        if is_dressed() and pen.surface.colour:
            with pen.inked(tint):
                pen.path(outline, 0, fill=0.5 * (1 - wear / MOST_WEAR), closed=True)
        pen.clip(outline)
        with pen.inked(BROWNING):
            _draw_wear(pen, box, wear, rng)
        pen.canvas.restoreState()
        pen.path(outline, 0.6, closed=True, gray=0.2)


def _draw_wear(pen: Pen, box: Box, wear: int, rng: Random) -> None:
    """All that crosses the words is too faint to print in black and white."""
    _draw_age(pen, box, wear, rng)
    if wear >= FOLDED:
        for share in (0.34, 0.67) if box.height > 150 * MM else (0.5,):
            y = box.y + box.height * share
            pen.line(box.x, y + rng.uniform(-2, 2), box.right, y + rng.uniform(-2, 2), 0.7, 0.7)
    if wear == MOST_WEAR:
        x = box.middle[0]
        pen.line(x + rng.uniform(-3, 3), box.y, x + rng.uniform(-3, 3), box.bottom, 0.7, 0.7)
    if wear >= STAINED:
        cup = (box.right - rng.uniform(4, 16) * MM, box.bottom - rng.uniform(2, 20) * MM)
        for radius, weight in ((25 * MM, 2.6), (24.2 * MM, 0.8)):
            start = rng.uniform(150, 230)
            ring = [polar(radius + rng.uniform(-0.4, 0.4), start + at * 3, cup) for at in range(85)]
            pen.path(ring, weight, gray=0.72)
    for _ in range(2 * wear):
        along = rng.random()
        x, y, turn = rng.choice(
            (
                (box.x + box.width * along, box.y, 0),
                (box.x + box.width * along, box.bottom, 180),
                (box.x, box.y + box.height * along, 90),
                (box.right, box.y + box.height * along, -90),
            )
        )
        _stain(pen, rng.randrange(6), wear, x, y, turn)
    steps = list(_along(box))
    spots = [(rng.choice(steps), STAIN_DEPTH * rng.random() ** 2) for _ in range(30 * wear)]
    pits(pen, [(x + dx * by, y + dy * by) for ((x, y), (dx, dy)), by in spots], 0.7, 0.25)


def _blot(rng: Random, centre: Point, radius: float) -> list[Point]:
    waves = [(pace, rng.uniform(0, math.tau)) for pace in (2, 3, 5, 9, 17)]

    def reach(angle: int) -> float:
        return 1 + sum(0.3 / pace * math.sin(math.radians(angle) * pace + at) for pace, at in waves)

    return [polar(radius * reach(angle), angle, centre) for angle in range(0, 360, 5)]


def _draw_age(pen: Pen, box: Box, wear: int, rng: Random) -> None:
    """Foxing all over the face, and on the worst, the tide marks of water."""

    def anywhere() -> Point:
        return box.x + box.width * rng.random(), box.y + box.height * rng.random()

    tinted = is_dressed() and pen.surface.colour
    faint = 0.72 if tinted else 0.94
    spots = round(wear * box.width * box.height / (60 * MM) ** 2)
    with pen.inked(AGE):
        for corner in rng.sample(box.corners, max(0, wear - STAINED + 1)):
            radius = min(box.width, box.height) * rng.uniform(0.3, 0.5)
            for share, gray in ((1, faint), (0.62, faint - 0.04)):
                fill = gray if is_dressed() else None
                pen.path(_blot(rng, corner, radius * share), 0.9, fill, True, gray - 0.14)
        for centre in (anywhere() for _ in range(spots)):
            pen.path(_blot(rng, centre, rng.uniform(1, 1.5 + wear))[::3], 0, faint - 0.1, True)
        pits(pen, [anywhere() for _ in range(spots * 5)], 1, faint - 0.25)


def _stain(pen: Pen, variant: int, wear: int, x: float, y: float, turn: float) -> None:
    def draw(stamp: Pen) -> None:
        bloom(stamp, Random(variant), (35 + 8 * variant) * MM, STAIN_DEPTH, max(1, wear - 1), 0.16)

    pen.stamp(("prop stain", variant, wear), x, y, draw, turn=turn)

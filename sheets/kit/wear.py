"""Pitting and rust bloom. It is drawn from a seed, and stays in the margins, clear of all text."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from sheets.kit.geometry import Point
from sheets.kit.layout import Backed, Block
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.setting import is_dressed

EDGE = 4.5 * MM
"""Printers cannot reach nearer than this to the edge of the paper."""
DEPTH = 6.3 * MM
LENGTH = 60 * MM
STAIN = (0.58, 0.31, 0.08)
VARIANTS = 5
HEAVIEST = 4
RUST_PER_GRADE = 8


@contextmanager
def as_artifact(pen: Pen) -> Iterator[None]:
    """Marks ornament as no part of the content, so that a screen reader passes over it."""
    pen.canvas.addLiteral("/Artifact BMC")
    yield
    pen.canvas.addLiteral("EMC")


def pits(pen: Pen, points: list[Point], size: float, gray: float) -> None:
    dots = " ".join(
        f"{x:.1f} {pen.page_height - y:.1f} m {x + 0.1:.1f} {pen.page_height - y:.1f} l"
        for x, y in points
    )
    if dots:
        pen.canvas.addLiteral("q 1 J")
        pen.trace(dots, size, gray)
        pen.canvas.addLiteral("Q")


def bloom(
    pen: Pen, rng: Random, length: float, depth: float, grade: int, darker: float = 0
) -> None:
    """A stain that creeps down from the x axis. It must be `darker` to show on tinted paper."""
    waves = [(rng.uniform(1, 2) * 2**octave, rng.uniform(0, math.tau)) for octave in range(1, 5)]

    def reach(along: float) -> float:
        ragged = sum(math.sin(along * pace + phase) / pace**0.75 for pace, phase in waves)
        return depth * min(1, (1 - along**2) ** 1.2 * max(0.15, 0.68 + 0.42 * ragged))

    steps = [at / 32 - 1 for at in range(65)]
    for share, gray in ((1, 0.9), (0.66, 0.79), (0.34, 0.64))[: 1 + (grade + 1) // 2]:
        edge = [(at * length / 2, reach(at) * share * rng.uniform(0.8, 1)) for at in steps]
        pen.path(edge, 0, fill=gray - darker, closed=True)
    for size, count, gray in ((0.55, 42, 0.1), (0.9, 12, 0), (1.4, 2, 0)):
        places = [rng.triangular(-1, 1) for _ in range(count * grade)]
        points = [
            (at * length / 2, min(depth - 1, 1 + (reach(at) + 3) * rng.random() ** 1.6))
            for at in places
        ]
        pits(pen, points, size, gray)


def _stain(pen: Pen, rng: Random, x: float, y: float, turn: float, grade: int) -> None:
    variant = rng.randrange(VARIANTS)

    def draw(stamp: Pen) -> None:
        bloom(stamp, Random(variant), LENGTH, DEPTH * (0.6 + 0.4 * grade / HEAVIEST), grade)

    pen.stamp(("stain", variant, grade), x, y, draw, turn=turn)


def _draw_edge(pen: Pen, edge: Box) -> None:
    """A line that has flaked away here and there, with pits along it."""
    rng = Random(0)
    dashes = " ".join(f"{rng.uniform(20, 150):.0f} {rng.uniform(0.6, 5):.1f}" for _ in range(5))
    pen.canvas.addLiteral(f"q [{dashes}] 0 d")
    pen.box(edge, 0.7, gray=0.15, radius=3)
    pen.canvas.addLiteral("Q")
    inside = [edge.inset(1.5 + (DEPTH - 4) * rng.random() ** 3) for _ in range(120)]
    sides = [
        (it.x + it.width * rng.random(), rng.choice((it.y, it.bottom)))
        if at % 5 < 2
        else (rng.choice((it.x, it.right)), it.y + it.height * rng.random())
        for at, it in enumerate(inside)
    ]
    pits(pen, sides, 0.6, 0.1)


def corrode(pen: Pen, plate: Box) -> None:
    """Rust that has spread from two of a plate's corners, no further than its rivets' margin."""
    rng = Random(round(plate.width))
    with pen.inked(STAIN):
        for x, y, way in ((plate.x, plate.bottom, 1), (plate.right, plate.y, -1)):
            for reach, gray in ((1, 0.86), (0.6, 0.7)):
                along, up = min(plate.width / 5, 30 * MM) * reach, plate.height * 0.8 * reach
                rim = [(along * at / 12, 3.4 * reach * (1 - at / 12)) for at in range(12, 1, -1)]
                side = [(11 * reach * (1 - at / 8), 4 + (up - 4) * at / 8) for at in range(9)]
                edge = [
                    (dx * rng.uniform(0.75, 1), dy * rng.uniform(0.7, 1))
                    for dx, dy in (*rim, *side)
                ]
                points = [(x + way * dx, y - way * dy) for dx, dy in ((3, 0), *edge, (0, 3))]
                pen.path(points, 0, fill=gray, closed=True)
            specks = [(2 + 70 * rng.random() ** 2, rng.uniform(1, 3.4)) for _ in range(22)]
            specks += [(rng.uniform(1, 10), 2 + up * rng.random()) for _ in range(16)]
            pits(pen, [(x + way * dx, y - way * dy) for dx, dy in specks], 0.6, 0.1)


def weather_page(pen: Pen, seed: str) -> None:
    """Two corners have begun to go."""
    rng, width, height = Random(seed), pen.page_width, pen.page_height
    near = EDGE + LENGTH / 2
    with as_artifact(pen), pen.inked(STAIN):
        edge = Box(0, 0, width, height).inset(EDGE)
        pen.stamp(("edge", width, height), 0, 0, lambda stamp: _draw_edge(stamp, edge))
        for right, low, grade in rng.choice(
            (((True, False, 3), (False, True, 2)), ((False, False, 2), (True, True, 3)))
        ):
            along, down = near + rng.uniform(0, 6 * MM), near + rng.uniform(0, 20 * MM)
            x, y = width - along if right else along, height - down if low else down
            _stain(pen, rng, x, height - EDGE if low else EDGE, 180 if low else 0, grade)
            _stain(pen, rng, width - EDGE if right else EDGE, y, -90 if right else 90, grade)


def rusted(block: Block, rust: int | None, seed: str) -> Block:
    """Stains the margins beside a scene or a place: the higher its Rust, the worse."""
    grade = min(HEAVIEST, (rust or 0) // RUST_PER_GRADE)
    if not grade or not is_dressed():
        return block

    def stain(pen: Pen, box: Box) -> None:
        rng, near = Random(seed), EDGE + LENGTH / 2
        count = max(1, round(box.height / LENGTH * grade / 2.5))
        sides = [(EDGE, 90)] if box.x < pen.page_width / 3 else []
        sides += [(pen.page_width - EDGE, -90)] if box.right > pen.page_width * 2 / 3 else []
        with as_artifact(pen), pen.inked(STAIN):
            for x, turn in sides:
                for at in range(count):
                    y = box.y + box.height * (at + rng.uniform(0.25, 0.75)) / count
                    _stain(pen, rng, x, min(max(y, near), pen.page_height - near), turn, grade)

    return Backed(block, stain)

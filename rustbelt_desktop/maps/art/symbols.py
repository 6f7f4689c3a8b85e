"""The drawings of terrain, places and the party."""

import math
import re
from collections.abc import Iterator
from functools import cache

from rustbelt_desktop.maps.art.marks import (
    BLACK,
    INK,
    WHITE,
    Line,
    Shape,
    Symbol,
    curve,
    mixed,
)
from rustbelt_desktop.maps.legend import Drawn, signs, terrain_by_code
from rustbelt_desktop.model.hex_grid import Point

PARTY_BLUE = "#1F5C8B"
SECRET_PURPLE = "#6A2C70"
PIN = "M0 0 Q-7 -8 -7 -12 Q-7 -19 0 -19 Q7 -19 7 -12 Q7 -8 0 0Z"


def circle(x: float, y: float, radius: float, start: int = 0, end: int = 24) -> list[Point]:
    """Or part of one, in twenty-fourths."""
    angles = (step * math.tau / 24 for step in range(start, end + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def traced(path: str, mirrored: bool = False) -> list[Line]:
    """The path language of resources/maps/terrain.toml."""
    lines: list[list[Point]] = []
    for command, words in re.findall(r"([MLQZOR])([^MLQZOR]*)", path):
        numbers = [float(word) / 10 for word in words.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        match command:
            case "M":
                lines.append(points)
            case "L":
                lines[-1] += points
            case "Q":
                lines[-1] += curve(lines[-1][-1], points[0], points[1])
            case "Z":
                lines[-1].append(lines[-1][0])
            case "R":
                (x, y), (wide, tall) = points
                lines.append([(x, y), (x + wide, y), (x + wide, y + tall), (x, y + tall), (x, y)])
            case "O":
                lines.append(circle(numbers[0], numbers[1], numbers[2]))
    return [[(-x if mirrored else x, y) for x, y in line] for line in lines]


def _shapes(
    drawn: Drawn, ink: str, pale: str, weight: float, mirrored: bool = False
) -> Iterator[Shape]:
    for outline in traced(drawn.body, mirrored):
        yield Shape([outline], pale, ink, weight)
    if drawn.lines:
        yield Shape(traced(drawn.lines, mirrored), None, ink, weight)
    if drawn.solid:
        yield Shape(traced(drawn.solid, mirrored), ink)


@cache
def terrain_symbol(code: int, colour: bool, mirrored: bool = False) -> Symbol:
    terrain = terrain_by_code()[code]
    ink = mixed(terrain.ink, terrain.colour, 0.15) if colour else "#505050"
    pale = mixed(terrain.colour, WHITE, 0.35) if colour else WHITE
    return Symbol(tuple(_shapes(terrain, ink, pale, 0.06 if colour else 0.05, mirrored)))


@cache
def place_symbol(kind: str, colour: bool, secret: bool = False) -> Symbol:
    """On a disc of radius 1, which is dark for a city or ghost town and broken for a secret."""
    sign = signs()[kind]
    dark = (SECRET_PURPLE if secret else INK) if colour else BLACK
    ground, ink = (dark, WHITE) if sign.rank == 0 else (WHITE, dark)
    dashes = [circle(0, 0, 1.08, start, start + 2) for start in range(0, 24, 4)]
    return Symbol(
        (
            Shape([circle(0, 0, 1.2)], WHITE),
            Shape([circle(0, 0, 0.92)], ground, None if secret else dark, 0.15),
            *([Shape(dashes, None, dark, 0.15)] if secret else []),
            *_shapes(sign, ink, ground, 0.14),
        )
    )


@cache
def party_symbol(colour: bool) -> Symbol:
    """A pin of height 2, around its own middle."""
    pin = [[(x, y + 1) for x, y in line] for line in traced(PIN)]
    return Symbol(
        (
            Shape(pin, PARTY_BLUE if colour else BLACK, WHITE, 0.16),
            Shape([circle(0, -0.22, 0.27)], WHITE),
        )
    )


@cache
def number_symbol(ink: str) -> Symbol:
    """The ring of radius 1 around a room's number."""
    return Symbol((Shape([circle(0, 0, 0.95)], WHITE, ink, 0.1),))

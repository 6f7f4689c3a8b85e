"""A sigil's alphabet: a sign for each kind of component, figures, and runes for the name.

Each is written as strokes on a grid from 0 to 8. "40 48" is a line from (4, 0) to (4, 8), and a
comma lifts the pen.
"""

from functools import cache
from zlib import crc32

from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Apparatus,
    Drug,
    EnchantedObject,
    Focus,
    Passes,
    RareObject,
    Reagent,
    Sacrifice,
    SimpleAccoutrement,
    Symbols,
    Taboo,
    Time,
    Vocality,
)
from rustbelt_desktop.games.rustbelt.magic.sigil.strokes import placed
from rustbelt_desktop.maps.art.marks import Line
from rustbelt_desktop.model.hex_grid import Point

SIGNS: dict[type[AnyComponent], str] = {
    Time: "10 70 18 78 10",
    Vocality: "13 15, 31 37, 50 58, 72 76",
    Passes: "48 40, 11 14 46 74 71",
    SimpleAccoutrement: "34 54 58 38 34, 18 78, 40 51 42 31 40",
    RareObject: "21 61 83 48 03 21, 03 83",
    Symbols: "40 68 03 83 28 40",
    Focus: "04 32 52 84 56 36 04, 43 45",
    Apparatus: "22 62 66 26 22, 40 42, 46 48, 04 24, 64 84",
    EnchantedObject: "40 53 84 55 48 35 04 33 40",
    Reagent: "20 60, 30 33 17 77 53 50",
    Sacrifice: "40 75 67 48 27 15 40",
    Drug: "04 11 40 71 84 04, 34 38 58 54",
    Taboo: "11 77, 71 17",
}
FIGURES = (
    "30 50 61 67 58 38 27 21 30",
    "22 40 48, 28 68",
    "21 30 50 61 63 27 28 68",
    "21 30 50 61 63 54 65 67 58 38 27, 44 54",
    "58 50 25 26 66",
    "60 20 23 53 64 67 58 38 27",
    "61 50 30 21 27 38 58 67 64 53 33 24",
    "20 60 62 38",
    "30 50 61 63 54 34 25 27 38 58 67 65 54, 34 23 21 30",
    "27 38 58 67 61 50 30 21 24 35 55 64",
)
FIGURE_PITCH = 1.5
STEMS = ("40 48", "20 28", "20 68", "20 28, 60 68", "40 48, 20 60", "20 60 28")
TWIGS = ("20 63", "24 64", "25 68", "22 44 62", "26 44 66", "28 68", "40 62 44", "44 66 48")


@cache
def _read(strokes: str) -> list[Line]:
    return [
        [(int(x) / 4 - 1, int(y) / 4 - 1) for x, y in map(tuple, line.split())]
        for line in strokes.split(",")
    ]


def sign(component: AnyComponent) -> list[Line]:
    return _read(SIGNS[type(component)])


def rune(letter: str) -> list[Line]:
    """A letter of any script always has the same one."""
    twig, stem = divmod(crc32(letter.casefold().encode(errors="replace")), len(STEMS))
    return _read(f"{STEMS[stem]}, {TWIGS[twig % len(TWIGS)]}")


def figure(number: int, at: Point, room: float) -> tuple[list[Line], float]:
    """The number's strokes, within a circle of radius `room`, and half their height."""
    digits = str(number)
    size = room * min(0.6, 1.45 / (len(digits) * FIGURE_PITCH))
    lines: list[Line] = []
    for place, digit in enumerate(digits):
        x = at[0] + (place - (len(digits) - 1) / 2) * FIGURE_PITCH * size
        lines += placed(_read(FIGURES[int(digit)]), (x, at[1]), size)
    return lines, size

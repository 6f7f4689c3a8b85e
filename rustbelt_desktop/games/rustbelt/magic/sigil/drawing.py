"""A spell's sigil, within a circle of radius 1 around the origin.

Each category has a sector, clockwise from Time at the top. Its blade is as long as it is worth,
and an empty one breaks the ring. Each component is a sign, with a ray for each point that it adds.
The heart has the Power, within the art's own figure. The name runs round the ring in runes, and
the Rust eats the rim from the bottom up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from zlib import crc32

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.components import CATEGORIES, AnyComponent
from rustbelt_desktop.campaign.rustbelt.spell import EFFECT_TYPES, EffectType, Spell
from rustbelt_desktop.games.rustbelt.magic.complexity import subtotal
from rustbelt_desktop.games.rustbelt.magic.sigil.glyphs import figure, rune, sign
from rustbelt_desktop.games.rustbelt.magic.sigil.strokes import (
    CENTRE,
    arc,
    circle,
    placed,
    polar,
    star,
)
from rustbelt_desktop.maps.art.marks import BLACK, INK, RUST, WHITE, Line, Shape, Symbol, mixed
from rustbelt_desktop.model.hex_grid import Point
from rustbelt_desktop.model.wording import one_line

SECTOR = 1 / len(CATEGORIES)
HEART, ART_RING, INNER_RING, OUTER_RING = 0.175, 0.29, 0.79, 0.91
SHORTEST_BLADE, LONGEST_BLADE = 0.46, 0.66
HAIR, LINE, BOLD = 0.006, 0.011, 0.02
RUNES_IN_A_SECTOR = 5
MOST_SIGNS, MOST_RAYS = 12, 24
WHOLE_RIM = 40
"""The Rust that has eaten all the way round."""
ART_FIGURES = {
    "ritual": (7, 2),
    "method": (4, 1),
    "free": (10, 3),
    "alchemy": (8, 1),
    "kything": (8, 2),
    "formagetics": (6, 1),
    "necromancy": (9, 3),
    "diablerie": (5, 1),
    "trance": (12, 3),
}
"""The points of each art's star, and how many a line skips."""


@dataclass(frozen=True, slots=True)
class Inks:
    """`paper` is what the sigil stands on, and hides the lines that pass under a sign."""

    ink: str = INK
    accent: str = RUST
    paper: str = WHITE
    thinnest: float = 0
    """No line is thinner. Give a pixel, in radii, for a small one on a screen."""

    def stroke(self, lines: Sequence[Line], width: float, colour: str = "") -> Shape:
        return Shape(lines, stroke=colour or self.ink, width=max(width, self.thinnest))

    def disc(self, radius: float, at: Point, width: float, colour: str = "") -> Shape:
        return Shape(
            [circle(radius, at)], self.paper, colour or self.ink, max(width, self.thinnest)
        )

    @property
    def has_room(self) -> bool:
        """For runes, rays and signs, which would be a blot at the size of an icon."""
        return self.thinnest < 0.025


IN_COLOUR, IN_BLACK = Inks(), Inks(BLACK, BLACK, WHITE)


def sigil(spell: Spell, rust: int | None = None, inks: Inks = IN_COLOUR) -> list[Shape]:
    """In the order of drawing. With no `rust`, the rim is clean."""
    return [shape for layer in sigil_layers(spell, rust, inks) for shape in layer.shapes]


def sigil_layers(spell: Spell, rust: int | None, inks: Inks) -> list[Symbol]:
    """The same shapes in groups. A group that an edit left alone is the same object as before."""
    drawn = [replace(it, id="-", label="", brought_by=None) for it in spell.components]
    held = [tuple(it for it in drawn if it.category == key) for key in CATEGORIES]
    reaches = tuple(map(_reach, held))
    letters = "".join(one_line(spell.name).split()) if inks.has_room else ""
    return [
        _web(reaches, spell.effect, inks),
        *(_ring(at, reach is not None, letters, inks) for at, reach in enumerate(reaches)),
        *(_sector(at, own, inks) for at, own in enumerate(held)),
        _heart(spell.art, spell.power, inks),
        *([] if rust is None else [_rim(rust, inks)]),
    ]


def _reach(own: Sequence[AnyComponent]) -> float | None:
    """How far the category's blade goes; None if it has nothing that is switched on."""
    live = [each for each in own if not each.off]
    if not live:
        return None
    worth = max(0, subtotal(live[0].category, live).value + 2)
    return SHORTEST_BLADE + (LONGEST_BLADE - SHORTEST_BLADE) * min(1, 1.5 * worth / (worth + 9))


@lru_cache(maxsize=64)
def _web(reaches: tuple[float | None, ...], effect: EffectType | None, inks: Inks) -> Symbol:
    """Lines between the sectors that hold something. Each effect ties them its own way."""
    tips = {at: polar(reach, at * SECTOR) for at, reach in enumerate(reaches) if reach}
    way = EFFECT_TYPES.index(effect) + 1 if effect else 0
    skips = ((2,), (3,), (1, 2), (1, 3), (2, 3))[way % 5]
    lines: list[Line] = [
        [tip, tips[(at + skip) % len(reaches)]]
        for at, tip in tips.items()
        for skip in skips
        if (at + skip) % len(reaches) in tips
    ]
    if way >= 5:
        lines += (
            [tip, polar(INNER_RING, (at + side) * SECTOR)]
            for at, tip in tips.items()
            for side in (-0.5, 0.5)
        )
    faint = mixed(inks.ink, inks.paper, 0.35)
    return Symbol((inks.stroke(lines, HAIR, faint),) if lines and inks.has_room else ())


@lru_cache(maxsize=256)
def _ring(at: int, whole: bool, letters: str, inks: Inks) -> Symbol:
    start, end = (at - 0.5) * SECTOR, (at + 0.5) * SECTOR
    posts = [[polar(INNER_RING, turn), polar(OUTER_RING, turn)] for turn in (start, end)]
    if not whole:
        stumps = inks.stroke([*posts, *_stump(start, 1), *_stump(end, -1)], LINE)
        if not inks.has_room:
            return Symbol((stumps,))
        dust = [circle(HAIR, polar(0.85, (at + n / 8) * SECTOR)) for n in range(-2, 3)]
        return Symbol((stumps, Shape(dust, mixed(inks.ink, inks.paper, 0.4))))
    shapes = [
        inks.stroke([arc(OUTER_RING, start, end)], BOLD),
        inks.stroke([arc(INNER_RING, start, end), *posts], LINE),
    ]
    if letters:
        runes: list[Line] = []
        for place in range(RUNES_IN_A_SECTOR):
            letter = letters[(at * RUNES_IN_A_SECTOR + place) % len(letters)]
            turn = start + (place + 0.75) / (RUNES_IN_A_SECTOR + 0.5) * SECTOR
            runes += placed(rune(letter), polar(0.848, turn), 0.034, turn)
        shapes.append(inks.stroke(runes, 0.008))
    return Symbol(tuple(shapes))


def _stump(turn: float, way: int) -> Iterator[Line]:
    """The splintered end of the ring, on one side of a break."""
    edge = ((0, 0), (0, 0.02), (0.3, 0.009), (0.5, 0.026), (0.7, 0.008), (1, 0.014), (1, 0))
    band = OUTER_RING - INNER_RING
    yield [polar(OUTER_RING - depth * band, turn + way * along) for depth, along in edge]


@lru_cache(maxsize=256)
def _sector(at: int, own: tuple[AnyComponent, ...], inks: Inks) -> Symbol:
    turn, reach = at * SECTOR, _reach(own)
    shapes = []
    if reach:
        root, tip = polar(ART_RING, turn), polar(reach + 0.08, turn)
        left, right = (polar(ART_RING, turn + side * SECTOR / 2) for side in (-1, 1))
        shapes += [
            Shape([[left, tip, right]], inks.paper, inks.accent, max(HAIR, inks.thinnest)),
            Shape([[root, tip, right]], inks.accent),
        ]
    shown = own[:MOST_SIGNS]
    for component, (point, size) in zip(shown, _seats(len(shown), turn, reach), strict=True):
        shapes += _sign(component, point, size, inks)
    return Symbol(tuple(shapes))


def _seats(count: int, turn: float, reach: float | None) -> Iterator[tuple[Point, float]]:
    """Where each sign of a sector stands, and its radius. More than two stand in rows."""
    radius = reach or SHORTEST_BLADE
    if count <= 2:
        size = 0.088 if count == 1 else 0.072
        for place in range(count):
            aside = (place - (count - 1) / 2) * 0.031 / radius
            yield polar(radius, turn + aside), size
        return
    across = 2 if count <= 4 else 3
    size = 0.062 if count <= 4 else 0.044 if count <= 9 else 0.036
    for place in range(count):
        row, seat = divmod(place, across)
        in_row, out = min(across, count - row * across), 0.69 - row * size * 2.7
        yield polar(out, turn + (seat - (in_row - 1) / 2) * size * 0.43 / out), size


def _sign(component: AnyComponent, at: Point, size: float, inks: Inks) -> Iterator[Shape]:
    """One that is switched off is a ghost of itself."""
    ink = mixed(inks.ink, inks.paper, 0.6) if component.off else inks.ink
    if not inks.has_room:
        yield Shape([circle(size * 0.75, at)], ink)
        return
    worth = min(MOST_RAYS, subtotal(component.category, [component]).value)
    if worth > 0 and not component.off:
        yield Shape([circle(size * 1.36, at)], inks.paper)
        turns = (ray / worth for ray in range(worth))
        rays = [[polar(size, turn, at), polar(size * 1.3, turn, at)] for turn in turns]
        yield inks.stroke(rays, LINE * 1.2, inks.accent)
    yield inks.disc(size, at, LINE, ink)
    yield inks.stroke(placed(sign(component), at, size * 0.6), min(LINE, size / 8), ink)


@lru_cache(maxsize=64)
def _heart(art: str, power: int, inks: Inks) -> Symbol:
    own = crc32(art.casefold().encode(errors="replace"))
    points, skip = ART_FIGURES.get(art, (9 + own % 8, 2 + own // 8 % 2))
    digits, size = figure(power, CENTRE, HEART if inks.has_room else ART_RING)
    shapes = [inks.disc(ART_RING, CENTRE, LINE * 1.3)]
    if inks.has_room:
        shapes += [inks.stroke(star(ART_RING, points, skip), LINE), inks.disc(HEART, CENTRE, HAIR)]
    return Symbol((*shapes, inks.stroke(digits, size / 4)))


@lru_cache(maxsize=16)
def _rim(rust: int, inks: Inks) -> Symbol:
    rng, half = Random(rust), min(1, rust / WHOLE_RIM) / 2
    steps, foot, shapes = round(half * 260), OUTER_RING + 0.022, []
    if steps:
        turns = [0.5 - half + 2 * half * step / steps for step in range(steps + 1)]
        depths = (min(1, 6 * (1 - abs(turn - 0.5) / half) + 0.1) for turn in turns)
        crust = [
            polar(foot + depth * rng.uniform(0.012, 0.062), turn)
            for turn, depth in zip(turns, depths, strict=True)
        ]
        shapes.append(Shape([[*crust, *arc(foot, turns[-1], turns[0])]], inks.accent))
    if inks.has_room:
        seal = polar(0.895, 0.5)
        digits, size = figure(rust, seal, 0.085)
        shapes += [
            inks.disc(0.094, seal, LINE * 1.3, inks.accent),
            inks.stroke(digits, size / 3.6, inks.accent),
        ]
    return Symbol(tuple(shapes))

"""A site plan's floors, stamps, walls and doors, as a draughtsman has them."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rustbelt_desktop.campaign.hex_map import Fixture, HexMap, Place, room_index
from rustbelt_desktop.campaign.site_plan import Area, Barrier
from rustbelt_desktop.maps.art.land import rust_wash
from rustbelt_desktop.maps.art.marks import INK, WHITE, Line, Look, Shape, between
from rustbelt_desktop.maps.art.symbols import SECRET_PURPLE, circle, traced
from rustbelt_desktop.maps.plans.stamps import fixture_index, stamp_of
from rustbelt_desktop.maps.plans.walls import Edge, barrier_index, joined, outline, squares_beside
from rustbelt_desktop.model.hex_grid import Bounds, Point

FLOORS = {"room": WHITE, "corridor": "#F3EFE6", "cave": "#EFE7D8", "yard": "#E4E0D7"}
NOT_ENTERED = "#5B6B7D"
WALL = 0.16
LETTER_S = "M1.1 -1.3 Q0 -2.2 -0.9 -1.4 Q-1.5 -0.4 0 0 Q1.5 0.4 0.9 1.4 Q0 2.2 -1.1 1.3"
DETAIL_FROM = 5
"""With fewer hairlines to a square, stamps and doors are only blocked in."""


def rectangle(bounds: Bounds) -> list[Point]:
    left, top, right, bottom = bounds
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def rooms_in(plan: HexMap, bounds: Bounds) -> list[Place]:
    near = room_index(plan.places).meeting(bounds.grown(1)) if plan.sort == "plan" else []
    return list({place.id: place for place in near}.values())


def floor_marks(plan: HexMap, rooms: Iterable[Place], look: Look) -> Iterator[Shape]:
    """A picture is its own floor."""
    floors: dict[tuple[str, float], list[Line]] = {}
    washes: dict[tuple[str, float], list[Line]] = {}
    for room in (place.room for place in rooms if place.room):
        outlines = [rectangle(area.bounds) for area in room.areas]
        if not plan.backdrop:
            gray = "#F2F2F2" if room.form == "yard" else WHITE
            floors.setdefault((FLOORS[room.form] if look.colour else gray, 1), []).extend(outlines)
        rust_shows = look.colour and plan.rust_looks and "rust" not in plan.hidden
        if rust_shows and (wash := rust_wash().get(room.rust)):
            washes.setdefault(wash, []).extend(outlines)
        if look.veiled and not room.entered and "explored" not in plan.hidden:
            washes.setdefault((NOT_ENTERED, 0.3 if plan.backdrop else 0.1), []).extend(outlines)
    for (colour, opacity), lines in (*sorted(floors.items()), *sorted(washes.items())):
        yield Shape(lines, colour, opacity=opacity)


@lru_cache(maxsize=1024)
def _drawing(key: str, width: int, height: int, turns: int) -> list[list[Line]]:
    """A stamp's body, lines and solid parts, turned and stretched to fill its squares."""
    stamp = stamp_of(Fixture(id=key or "-", stamp=key))

    def placed(point: Point) -> Point:
        x, y = point[0] / stamp.width, point[1] / stamp.height
        for _ in range(turns):
            x, y = 1 - y, x
        return x * width, y * height

    paths = stamp.body, stamp.lines, stamp.solid
    return [[list(map(placed, line)) for line in traced(path)] for path in paths]


def fixture_marks(fixtures: Iterable[Fixture], look: Look) -> Iterator[Shape]:
    """Those of a kind are drawn together, the largest kinds first so that the rest lie on them."""
    kinds: dict[tuple[str, bool], list[Fixture]] = {}
    for each in fixtures:
        kinds.setdefault((each.stamp, each.secret), []).append(each)

    def order(kind: tuple[str, bool]) -> tuple[int, tuple[str, bool]]:
        stamp = stamp_of(kinds[kind][0])
        return -stamp.width * stamp.height, kind

    for kind in sorted(kinds, key=order):
        alike = kinds[kind]
        ink, weight = look.ink(SECRET_PURPLE if kind[1] else "#4A403A"), look.weight(0.035, 0.9)
        pale = stamp_of(alike[0]).colour if look.colour else WHITE
        if look.side < DETAIL_FROM * look.hairline:
            yield Shape([rectangle(it.area.bounds.grown(-0.15)) for it in alike], ink, opacity=0.35)
            continue
        for part, (fill, stroke) in enumerate(((pale, ink), (None, ink), (ink, None))):
            lines = [
                [(x + it.column, y + it.row) for x, y in line]
                for it in alike
                for line in _drawing(it.stamp, it.width, it.height, it.turns)[part]
            ]
            if lines:
                yield Shape(lines, fill, stroke, weight)


def stamp_marks(plan: HexMap, bounds: Bounds, look: Look) -> Iterator[Shape]:
    return fixture_marks(fixture_index(plan.fixtures).meeting(bounds.grown(0.5)), look)


@lru_cache(maxsize=4096)
def _walls_of(areas: tuple[Area, ...], rough: bool) -> list[Line]:
    return list(map(_hewn, outline(areas)) if rough else joined(outline(areas)))


def _hewn(edge: Edge) -> Line:
    """Its bends depend only on where it is, so two caves agree on the wall between them."""
    (x0, y0), (x1, y1) = edge
    bends = []
    for share in (0.3, 0.7):
        x, y = between(*edge, share)
        out = 0.13 * math.sin(x * 12.9 + y * 78.2 + x * y)
        bends.append((x + out * (y1 - y0), y + out * (x1 - x0)))
    return [edge[0], *bends, edge[1]]


def wall_shape(lines: list[Line], look: Look, square: bool = True) -> Shape:
    return Shape(lines, None, look.ink(INK), look.weight(WALL, 1.2), square=square)


def wall_marks(plan: HexMap, rooms: list[Place], bounds: Bounds, look: Look) -> Iterator[Shape]:
    walls: dict[str, list[Line]] = {form: [] for form in FLOORS}
    for room in (place.room for place in rooms if place.room):
        walls[room.form] += _walls_of(room.areas, room.form == "cave")
    barriers = barrier_index(plan.barriers).meeting(bounds.grown(2))
    free = [each for each in barriers if each.kind == "wall"]
    if walls["yard"]:
        yield Shape(walls["yard"], None, look.ink("#9A9288"), look.weight(0.03, 0.7))
    if secret := [each.ends for each in free if each.secret]:
        yield Shape(secret, None, look.ink(SECRET_PURPLE), look.weight(WALL, 1.2), 0.6)
    if built := walls["room"] + walls["corridor"]:
        yield wall_shape(built, look)
    if loose := [*walls["cave"], *(each.ends for each in free if not each.secret)]:
        yield wall_shape(loose, look, square=False)
    yield from opening_marks([each for each in barriers if each.kind != "wall"], look, plan)


def _in_a_cave(plan: HexMap, edge: Edge) -> bool:
    rooms = (plan.room_at(at) for at in squares_beside(edge))
    return any(place and place.room and place.room.form == "cave" for place in rooms)


def _swings_back(plan: HexMap | None, barrier: Barrier) -> bool:
    """A door opens into a room rather than out of it, and into the smaller of two."""
    if plan is None:
        return False

    def claim(out: float) -> tuple[bool, int]:
        place = plan.room_at(plan.lattice.cell_at(_beside(barrier.ends, 0.5, out)))
        if place is None or place.room is None or place.room.form == "yard":
            return False, -(10**9)
        return place.room.form != "corridor", -sum(it.width * it.height for it in place.room.areas)

    return claim(-0.5) > claim(0.5)


def _beside(edge: Edge, share: float, out: float) -> Point:
    """So far along the edge, and so many squares out from it."""
    (x0, y0), (x1, y1) = edge
    x, y = between(*edge, share)
    reach = out / (math.dist(*edge) or 1)
    return x + (y0 - y1) * reach, y + (x1 - x0) * reach


def opening_marks(
    barriers: Iterable[Barrier], look: Look, plan: HexMap | None = None
) -> Iterator[Shape]:
    """A door is its leaf and its swing, a locked one is barred, and a secret one has an S."""
    barriers = list(barriers)
    gap_ends = Counter(end for each in barriers if each.kind == "gap" for end in each.ends)
    gaps: list[Line] = []
    hewn: list[Line] = []
    thin: list[Line] = []
    leaves: list[Line] = []
    panes: list[Line] = []
    locks: list[Line] = []
    rings: list[Line] = []
    letters: list[Line] = []
    half, detailed = look.weight(WALL, 1.2) / 2, look.side >= DETAIL_FROM * look.hairline
    for each in barriers:
        edge = each.ends

        def band(first: float, last: float, out: float, edge: Edge = edge) -> Line:
            ends = (first, -out), (last, -out), (last, out), (first, out)
            return [_beside(edge, *end) for end in ends]

        if each.secret:
            x, y = between(*edge)
            rings.append(circle(x, y, 0.3))
            letters += ([(x + dx, y + dy) for dx, dy in line] for line in traced(LETTER_S))
        elif each.kind == "window":
            panes.append(band(0.15, 0.85, half))
            thin += [[between(*edge, 0.15), between(*edge, 0.85)]] if detailed else []
        elif each.kind == "gap":
            first, last = (-0.01 if gap_ends[end] > 1 else 0.1 for end in edge)
            cave = plan is not None and _in_a_cave(plan, edge)
            (hewn if cave else gaps).append(band(first, 1 - last, half + (0.14 if cave else 0.02)))
        elif plan and plan.backdrop:  # the picture shows which way it opens
            panes.append(band(0.1, 0.9, half))
            leaves.append([between(*edge, 0.1), between(*edge, 0.9)])
            locks += [circle(*between(*edge), 0.15)] if each.kind == "locked" else []
        else:
            gaps.append(band(0.1, 0.9, half + 0.02))
            if detailed:
                leaf = min(0.8 * math.dist(*edge), 1.6) * (-1 if _swings_back(plan, each) else 1)
                turns = (step * math.pi / 12 for step in range(7))
                arc = [_beside(edge, 0.1 + 0.8 * math.cos(it), leaf * math.sin(it)) for it in turns]
                thin.append(arc)
                leaves.append([between(*edge, 0.1), arc[-1]])
            if each.kind == "locked":
                leaves.append([between(*edge, 0.1), between(*edge, 0.9)])
                locks.append(circle(*between(*edge), 0.15))
    ink, purple, fine = look.ink(INK), look.ink(SECRET_PURPLE), look.weight(0.025, 0.7)
    shapes = (
        Shape(gaps, WHITE),
        Shape(hewn, FLOORS["cave"] if look.colour else WHITE),
        Shape(panes, "#DCEBF2" if look.colour else WHITE, ink, fine),
        Shape(thin, None, ink, fine),
        Shape(leaves, None, ink, look.weight(0.06, 1)),
        Shape(locks, ink),
        Shape(rings, WHITE, purple, look.weight(0.04, 0.8)),
        Shape(letters, None, purple, look.weight(0.06, 1)),
    )
    return (shape for shape in shapes if shape.lines)

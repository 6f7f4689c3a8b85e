"""Universal VTT (.dd2vtt): a picture with its walls and doors, measured in squares.

A portal that is `closed` is a door, and one that is not is a window, as tabletops read them.
"""

import base64
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.site_plan import (
    MOST_BARRIERS,
    PLAN_SIDE,
    Barrier,
    BarrierKind,
    barrier_between,
)
from rustbelt_desktop.files.backdrops import backdrop_of
from rustbelt_desktop.files.json_text import as_utf8, decode_json
from rustbelt_desktop.files.pictures import decode_picture
from rustbelt_desktop.maps.plans.walls import Edge, solid_walls
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.model.hex_grid import Point
from rustbelt_desktop.model.picture import LONGEST_BACKDROP, TOO_BIG
from rustbelt_desktop.model.wording import counted

Number = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Point(Struct):
    x: Number
    y: Number


class _Resolution(Struct, kw_only=True):
    map_origin: _Point = msgspec.field(default_factory=lambda: _Point(0, 0))
    map_size: _Point
    pixels_per_grid: Number


class _Portal(Struct, kw_only=True):
    position: _Point | None = None
    bounds: Annotated[list[_Point], Meta(min_length=2)]
    rotation: float = 0
    closed: bool = True
    freestanding: bool = False


class _File(Struct, kw_only=True):
    format: float | str = 0.3
    resolution: _Resolution
    line_of_sight: list[list[_Point]] = []
    objects_line_of_sight: list[list[_Point]] = []
    portals: list[_Portal] = []
    environment: object = None
    lights: list[object] = []
    image: str


def write_vtt(plan: HexMap, png: bytes, square_pixels: int) -> bytes:
    """The format knows no locks or secrets, so every door is a plain one."""

    def portal(barrier: Barrier) -> _Portal:
        (x0, y0), (x1, y1) = barrier.ends
        return _Portal(
            position=_Point((x0 + x1) / 2, (y0 + y1) / 2),
            bounds=[_Point(x0, y0), _Point(x1, y1)],
            rotation=round(math.atan2(y1 - y0, x1 - x0), 6),
            closed=barrier.kind != "window",
        )

    file = _File(
        resolution=_Resolution(
            map_size=_Point(plan.columns, plan.rows), pixels_per_grid=square_pixels
        ),
        line_of_sight=[[_Point(*start), _Point(*end)] for start, end in solid_walls(plan)],
        portals=[portal(each) for each in plan.barriers if each.kind not in ("wall", "gap")],
        environment={"baked_lighting": True, "ambient_light": "ffffffff"},
        image=base64.b64encode(png).decode(),
    )
    return msgspec.json.encode(file) + b"\n"


def _clipped(edge: Edge, wide: int, tall: int) -> Edge | None:
    """The part of a stretch that is on the plan."""
    (x0, y0), (x1, y1) = edge
    first, last = 0.0, 1.0
    for start, change, most in ((x0, x1 - x0, wide), (y0, y1 - y0, tall)):
        if change:
            low, high = sorted((-start / change, (most - start) / change))
            first, last = max(first, low), min(last, high)
        elif not 0 <= start <= most:
            return None

    def point(share: float) -> Point:
        return max(0, x0 + (x1 - x0) * share), max(0, y0 + (y1 - y0) * share)

    return (point(first), point(last)) if first < last else None


def _stretches(file: _File) -> Iterator[tuple[Edge, BarrierKind]]:
    origin = file.resolution.map_origin

    def edge(start: _Point, end: _Point) -> Edge:
        return (start.x - origin.x, start.y - origin.y), (end.x - origin.x, end.y - origin.y)

    for line in (*file.line_of_sight, *file.objects_line_of_sight):
        yield from ((edge(*ends), "wall") for ends in pairwise(line))
    for portal in file.portals:
        yield edge(portal.bounds[0], portal.bounds[-1]), "door" if portal.closed else "window"


def _unpacked(image: str) -> bytes:
    """Some programs write it as a data address."""
    try:
        return base64.b64decode(image.rpartition(",")[2])
    except ValueError:
        raise InputError("not base64, or cut short") from None


def read_vtt(data: bytes, name: str) -> tuple[HexMap, list[str]]:
    """The plan, and a warning for each thing that it could not hold."""
    with at_place("not a Universal VTT file, or damaged"):
        file = decode_json(as_utf8(data), _File)
    size = file.resolution.map_size
    columns, rows = math.ceil(size.x), math.ceil(size.y)
    if not (size.x >= 1 and size.y >= 1 and max(columns, rows) <= PLAN_SIDE):
        raise InputError(
            f"its map_size is {size.x:g} by {size.y:g}; "
            f"a plan is from 1 to {PLAN_SIDE} squares each way"
        )
    with at_place("image"):
        image = decode_picture(_unpacked(file.image))
        each = min(max(1, round(image.width / size.x)), LONGEST_BACKDROP // max(columns, rows))
        wanted = round(size.x * each), round(size.y * each)
        if math.prod(wanted) > limits.PICTURE_PIXELS:
            raise InputError(TOO_BIG)
    stretches = [(edge, kind) for edge, kind in _stretches(file) if edge[0] != edge[1]]
    inside = ((_clipped(edge, columns, rows), kind) for edge, kind in stretches)
    barriers = tuple(barrier_between(*edge, kind) for edge, kind in inside if edge)
    if len(barriers) > MOST_BARRIERS:
        raise InputError(f"it has over {MOST_BARRIERS:,} walls and doors, the limit")
    warnings = []
    if outside := len(stretches) - len(barriers):
        warnings.append(f"left out {counted(outside, 'wall')} outside the picture")
    if file.lights:
        warnings.append(f"left out {counted(len(file.lights), 'light')}, since a plan has none")
    plan = HexMap(
        name=name,
        sort="plan",
        columns=columns,
        rows=rows,
        scale=5,
        unit="feet",
        backdrop=backdrop_of(image if image.size == wanted else image.resize(wanted), each),
        barriers=barriers,
    )
    return plan, warnings


def as_scenery(plan: HexMap) -> HexMap:
    """A tabletop shows its picture to everyone, so that has no lettering and nothing secret."""
    return replace(
        plan,
        hidden=(
            *plan.hidden,
            "places",
            "labels",
            "counties",
            *(("walls",) if plan.backdrop else ()),
        ),
        barriers=tuple(
            replace(each, kind="door") if each.kind == "locked" else each
            for each in plan.barriers
            if not each.secret
        ),
        fixtures=tuple(each for each in plan.fixtures if not each.secret),
        ways=tuple(each for each in plan.ways if not each.secret),
    )

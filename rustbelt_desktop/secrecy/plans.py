"""What the players know of a site plan, and of a map's picture."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby, product

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import EMPTY, SIDE, chunks_along, decoded, encoded
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.site_plan import Area, Barrier, barrier_between
from rustbelt_desktop.model.hex_grid import Point
from rustbelt_desktop.model.picture import Backdrop
from rustbelt_desktop.model.square_grid import square_at


def with_rooms_covered(plan: HexMap) -> HexMap:
    """Rooms that are unknown lose their paint, and their part of any picture.

    Without a picture the ground is left as it is, since a hole in it would show their shape.
    """
    tall = chunks_along(plan.rows)
    chunks = [*plan.chunks, *[EMPTY] * (chunks_along(plan.columns) * tall - len(plan.chunks))]
    runs: dict[int, list[tuple[slice, bool]]] = {}
    has_fog, has_rust = any(it.unexplored for it in chunks), any(it.rust for it in chunks)
    for place, room in plan.rooms:
        known = place.is_known_room
        if has_fog if known else has_rust or plan.backdrop:
            for index, cells in _runs(plan, room.areas):
                runs.setdefault(index, []).append((cells, known))
    for index, found in runs.items():
        chunk = chunks[index]
        rust, unexplored = bytearray(decoded(chunk.rust)), bytearray(decoded(chunk.unexplored))
        for cells, known in found:
            length = cells.stop - cells.start
            if known:
                unexplored[cells] = bytes(length)
            else:
                rust[cells] = bytes(length)
                if plan.backdrop:
                    unexplored[cells] = b"\1" * length
        chunks[index] = replace(chunk, rust=encoded(rust), unexplored=encoded(unexplored))
    return replace(plan, chunks=tuple(chunks)) if runs else plan


def _runs(plan: HexMap, areas: Iterable[Area]) -> Iterator[tuple[int, slice]]:
    """Each chunk's index, with a stretch of its cells that lies in one of the areas."""
    for area in areas:
        bottom = min(area.bottom, plan.rows)
        columns = range(area.column, min(area.right, plan.columns))
        for column, down in product(columns, range(area.row // SIDE, chunks_along(bottom))):
            first, stop = max(area.row - down * SIDE, 0), min(bottom - down * SIDE, SIDE)
            start = column % SIDE * SIDE
            if first < stop:
                index = column // SIDE * chunks_along(plan.rows) + down
                yield index, slice(start + first, start + stop)


def _is_seen(plan: HexMap, start: Point, end: Point) -> bool:
    """From a room that has been entered, or from open ground if it is no other room's wall."""
    (x0, y0), (x1, y1) = start, end
    reach = 0.3 / (math.dist(start, end) or 1)
    x, y, dx, dy = (x0 + x1) / 2, (y0 + y1) / 2, (y1 - y0) * reach, (x0 - x1) * reach
    sides = [square_at((x + dx, y + dy)), square_at((x - dx, y - dy))]
    indoors = [at for at in sides if plan.room_at(at)]
    return any(map(plan.is_explored, indoors or sides))


def _walls_around_yards(plan: HexMap) -> Iterator[Barrier]:
    """A yard has none of its own, but from it the walls of the rooms beside it can be seen."""
    for place, room in plan.rooms:
        for area in room.areas if room.form == "yard" and plan.is_explored(place.at) else ():
            columns, rows = range(area.column, area.right), range(area.row, area.bottom)
            sides = (
                *(((x, area.row - 1), (x, area.row), (x + 1, area.row)) for x in columns),
                *(((x, area.bottom), (x, area.bottom), (x + 1, area.bottom)) for x in columns),
                *(((area.column - 1, y), (area.column, y), (area.column, y + 1)) for y in rows),
                *(((area.right, y), (area.right, y), (area.right, y + 1)) for y in rows),
            )
            for beyond, start, end in sides:
                other = plan.room_at(beyond)
                if (
                    other
                    and other.room
                    and other.room.form != "yard"
                    and not plan.is_explored(beyond)
                ):
                    yield barrier_between(start, end, "wall")


def known_barriers(plan: HexMap) -> Iterator[Barrier]:
    """A long wall is cut where it goes out of sight, and a lock does not show."""
    yield from _walls_around_yards(plan)
    for barrier in plan.barriers:
        (x0, y0), (x1, y1) = ends = barrier.ends
        if barrier.kind != "wall":
            if _is_seen(plan, *ends):
                yield replace(barrier, kind="door") if barrier.kind == "locked" else barrier
            continue
        parts = max(1, math.ceil(math.dist(*ends)))
        points = [
            (x0 + (x1 - x0) * n / parts, y0 + (y1 - y0) * n / parts) for n in range(parts + 1)
        ]
        seen = [_is_seen(plan, points[n], points[n + 1]) for n in range(parts)]
        for is_seen, run in groupby(range(parts), seen.__getitem__):
            if is_seen:
                steps = list(run)
                yield barrier_between(
                    points[steps[0]], points[steps[-1] + 1], "wall", barrier.secret
                )


def uncovered_backdrop(hex_map: HexMap) -> Backdrop | None:
    """The covered pixels are gone from it."""
    if hex_map.backdrop is None or not any(chunk.unexplored for chunk in hex_map.chunks):
        return hex_map.backdrop
    from PIL import Image

    from rustbelt_desktop.files.backdrops import without_squares

    covered = Image.new("L", (hex_map.rows, hex_map.columns))  # chunks run down the columns
    for index, chunk in enumerate(hex_map.chunks):
        if chunk.unexplored:
            across, down = divmod(index, chunks_along(hex_map.rows))
            cells = Image.frombytes("L", (SIDE, SIDE), decoded(chunk.unexplored))
            covered.paste(cells, (down * SIDE, across * SIDE))
    return without_squares(hex_map.backdrop, covered.transpose(Image.Transpose.TRANSPOSE))

"""A map tiled over several pages, to be trimmed and joined."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.ground import ground_marks
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.spacing import box_around
from rustbelt_desktop.maps.describe import cell_size
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Bounds, Hex, Point
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from sheets.kit.book import Book
from sheets.kit.map_options import MOST_POSTER_PAGES, MapOptions
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import NUMERAL, SMALL_BOLD, text_width
from sheets.maps.ink import clip_to, draw_marks, measure
from sheets.maps.plate import (
    RULER_HEIGHT,
    RULER_WIDTH,
    copy_name,
    draw_rulers,
    paper_look,
    write_land,
)

CROSS = 3 * MM


@dataclass(frozen=True, slots=True)
class Tiling:
    landscape: bool
    area: Box
    """The part of each page that shows the map."""
    side: float
    overlap: float
    across: int
    down: int

    @property
    def pages(self) -> int:
        return self.across * self.down

    def corner(self, column: int, row: int) -> tuple[float, float]:
        """Of a page's part of the map, in points from the map's own corner."""
        return column * (self.area.width - self.overlap), row * (self.area.height - self.overlap)

    def crosses(self, column: int, row: int, wide: float, tall: float) -> list[Point]:
        """In the middle of each overlap, so that a neighbour's cross lies on this page's."""
        half = self.overlap / 2
        xs = ([half] if column > 0 else []) + ([wide - half] if column + 1 < self.across else [])
        ys = ([half] if row > 0 else []) + ([tall - half] if row + 1 < self.down else [])
        crosses = [(x, tall * share) for x in xs for share in (0.15, 0.85)]
        return crosses + [(wide * share, y) for y in ys for share in (0.15, 0.85)]

    def name(self, column: int, row: int) -> str:
        """Rows are lettered and columns numbered: "B3"."""
        first, last = divmod(row, 26)
        return f"{chr(64 + first) if first else ''}{chr(65 + last)}{column + 1}"


def tiling(book: Book, hex_map: HexMap, hex_mm: float, overlap_mm: int) -> Tiling:
    """With the paper turned whichever way takes fewer pages."""
    side, overlap, bounds = hex_mm * MM / hex_map.span, overlap_mm * MM, hex_map.bounds

    def turned(landscape: bool) -> Tiling:
        frame = book.frame(landscape)
        wide, tall = frame.width - RULER_WIDTH, frame.height - RULER_HEIGHT - MM
        across = max(1, math.ceil((bounds.right * side - overlap) / (wide - overlap)))
        down = max(1, math.ceil((bounds.bottom * side - overlap) / (tall - overlap)))
        area = Box(frame.x + RULER_WIDTH, frame.y + RULER_HEIGHT, wide, tall)
        return Tiling(landscape, area, side, overlap, across, down)

    best = min(turned(False), turned(True), key=lambda each: each.pages)
    if best.pages > MOST_POSTER_PAGES:
        raise InputError(
            f"With {cell_size(hex_map, hex_mm)}, the map would take {best.pages:,} pages. "
            f"The limit is {MOST_POSTER_PAGES}."
        )
    return best


def _sheets(plan: Tiling, hex_map: HexMap) -> Iterator[tuple[int, int, Box]]:
    """Each page's column and row, and its part of the map in points."""
    _, _, right, bottom = (edge * plan.side for edge in hex_map.bounds)
    for row, column in product(range(plan.down), range(plan.across)):
        x, y = plan.corner(column, row)
        wide, tall = min(plan.area.width, right - x), min(plan.area.height, bottom - y)
        yield column, row, Box(x, y, wide, tall)


def _bounds(box: Box, side: float) -> Bounds:
    return Bounds(box.x / side, box.y / side, box.right / side, box.bottom / side)


def write_poster(book: Book, hex_map: HexMap, party: Hex | None, options: MapOptions) -> None:
    assert options.poster_mm
    plan = tiling(book, hex_map, options.poster_mm, options.overlap_mm)
    _write_overview(book, hex_map, party, options, plan)
    look, side = paper_look(plan.side, options), plan.side
    sheets = list(_sheets(plan, hex_map))
    crosses = [
        box_around(((part.x + x) / side, (part.y + y) / side), 2 * CROSS / side, 2 * CROSS / side)
        for column, row, part in sheets
        for x, y in plan.crosses(column, row, part.width, part.height)
    ]
    lettering = Lettering(hex_map, party, look, measure, keyed=True, clear_of=crosses)
    for column, row, part in sheets:
        area = Box(plan.area.x, plan.area.y, part.width, part.height)
        bounds = _bounds(part, side)
        origin = area.x - part.x, area.y - part.y
        joins = [f"{plan.name(column + 1, row)} to the right"] if column + 1 < plan.across else []
        joins += [f"{plan.name(column, row + 1)} below"] if row + 1 < plan.down else []
        footer = " · ".join(
            (
                f"Sheet {plan.name(column, row)}",
                *joins,
                copy_name(book),
                shorten(hex_map.title, LABEL_LIMIT),
            )
        )
        pen = book.new_page(
            footer, plan.landscape, f"{cell_size(hex_map, options.poster_mm)} at 100%"
        )
        marks = (*ground_marks(hex_map, bounds, look), *lettering.marks(hex_map, bounds))
        draw_marks(pen, marks, origin, side, area)
        pen.box(area, 0.3)
        draw_rulers(pen, hex_map, hex_map.block.touching(bounds), origin, side, area)
        _draw_crosses(pen, plan.crosses(column, row, part.width, part.height), area)


def _draw_crosses(pen: Pen, crosses: list[Point], area: Box) -> None:
    pen.canvas.saveState()
    clip_to(pen, area)
    for across, down in crosses:
        x, y = area.x + across, area.y + down
        pen.circle(x, y, CROSS * 0.55, 0.5, fill=1)
        pen.line(x - CROSS, y, x + CROSS, y, 0.5)
        pen.line(x, y - CROSS, x, y + CROSS, 0.5)
    pen.canvas.restoreState()


def _write_overview(
    book: Book, hex_map: HexMap, party: Hex | None, options: MapOptions, plan: Tiling
) -> None:
    plate = write_land(book, hex_map, party, options)
    pen, area, look = plate.pen, plate.area, plate.look
    shrink, tags = look.side / plan.side, []
    for column, row, part in _sheets(plan, hex_map):
        wide = (part.width - (plan.overlap if column + 1 < plan.across else 0)) * shrink
        tall = (part.height - (plan.overlap if row + 1 < plan.down else 0)) * shrink
        x, y, name = part.x * shrink, part.y * shrink, plan.name(column, row)
        pen.box(Box(area.x + x, area.y + y, wide, tall), 1.2)
        style = NUMERAL if min(wide, tall) > 40 else SMALL_BOLD
        tag = Box(x, y, text_width(name, style) + 4, style.size * 1.3)
        if tag.width <= wide and tag.height <= tall:
            tags.append((tag, name, style))
    clear_of = [_bounds(tag, look.side) for tag, _, _ in tags]
    lettering = Lettering(hex_map, party, look, measure, keyed=True, clear_of=clear_of)
    plate.draw(lettering.marks(hex_map, hex_map.bounds))
    for tag, name, style in tags:
        x, y = area.x + tag.x, area.y + tag.y
        pen.box(Box(x, y, tag.width, tag.height), 0.6, fill=1)
        pen.text(x + 2, y + style.size, name, style)

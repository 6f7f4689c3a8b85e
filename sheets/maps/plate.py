"""A whole map on one page, with its title, scale, hex numbers and legend."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.ground import ground_marks
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.marks import Look, Mark
from rustbelt_desktop.model.hex_grid import HEIGHT, PITCH, Hex, HexBlock, Point, centre
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from sheets.kit.blocks import PLATE_TITLE
from sheets.kit.book import Book
from sheets.kit.map_options import MapOptions
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.setting import is_dressed
from sheets.kit.text import CAPTION, SMALL, TITLE, elided, text_width
from sheets.maps.ink import draw_marks, measure
from sheets.maps.legend import (
    Legend,
    LegendEntry,
    draw_scale,
    legend_below,
    legend_beside,
    legend_entries,
)

HEAD = 9 * MM
RULER_HEIGHT = 4.2 * MM
RULER_WIDTH = 6.5 * MM
LARGEST_SIDE = 18 * MM
HAIRLINE = 0.5
GAP = 3 * MM


def paper_look(side: float, options: MapOptions) -> Look:
    text = max(SMALL.size, side * 0.16)
    return Look(side, text, options.colour, options.grid, HAIRLINE)


@dataclass(frozen=True, slots=True)
class Plate:
    """Where the map came to lie on the page."""

    pen: Pen
    area: Box
    look: Look

    def draw(self, marks: Iterable[Mark]) -> None:
        draw_marks(self.pen, marks, (self.area.x, self.area.y), self.look.side, self.area)


def copy_name(book: Book) -> str:
    return "players' copy" if book.options.player else "GM's copy"


def draw_rulers(
    pen: Pen, hex_map: HexMap, block: HexBlock, origin: Point, side: float, frame: Box
) -> None:
    """Column numbers above the frame and row numbers at its left, as many as have room."""
    if hex_map.sort != "hexes":
        return
    digits = len(hex_map.number((0, 0))) // 2

    def every(room: float, pitch: float) -> int:
        return next((n for n in (1, 2, 5, 10, 20, 50) if n * pitch * side >= room), 100)

    wide = text_width("0" * digits, CAPTION)
    for column in block.columns:
        x = origin[0] + centre((column, 0))[0] * side
        if (column + 1) % every(wide + 2.5, PITCH) == 0 and frame.x < x < frame.right - wide / 2:
            pen.text(x, frame.y - 3.5, f"{column + 1:0{digits}}", CAPTION, "center")
            pen.line(x, frame.y - 2, x, frame.y)
    for row in block.rows:
        y = origin[1] + centre((0, row))[1] * side
        if (row + 1) % every(10, HEIGHT) == 0 and frame.y + 3 < y < frame.bottom - 5:
            pen.text(frame.x - 3, y + 3, f"{row + 1:0{digits}}", CAPTION, "right")
            pen.line(frame.x - 2, y, frame.x, y)


@dataclass(frozen=True, slots=True)
class _Layout:
    landscape: bool
    side: float
    area: Box
    legend: Legend
    legend_box: Box


def _layouts(
    book: Book, hex_map: HexMap, entries: Sequence[LegendEntry], below: float
) -> Iterator[_Layout]:
    _, _, right, bottom = hex_map.bounds
    for landscape, beside in ((False, False), (True, False), (True, True)):
        frame = book.frame(landscape)
        left, top = frame.x + RULER_WIDTH, frame.y + HEAD + RULER_HEIGHT
        wide, tall = frame.right - left, frame.bottom - top - MM - (below and below + 2 * GAP)
        if beside:
            legend = legend_beside(entries, tall)
            wide -= sum(legend.widths) + GAP
        else:
            legend = legend_below(entries, frame.width)
            tall -= legend.height + GAP
        side = min(wide / right, tall / bottom, LARGEST_SIDE)
        area = Box(left + (wide - right * side) / 2, top, right * side, bottom * side)
        if beside:
            box = Box(area.right + GAP, top, sum(legend.widths), tall)
        else:
            box = Box(frame.x, area.bottom + GAP, frame.width, legend.height)
        yield _Layout(landscape, side, area, legend, box)


def write_plate(
    book: Book, hex_map: HexMap, party: Hex | None, options: MapOptions, below: float = 0
) -> None:
    """`below` is a height to keep free at the foot of the page."""
    plate = write_land(book, hex_map, party, options, below)
    lettering = Lettering(hex_map, party, plate.look, measure, keyed=True)
    plate.draw(lettering.marks(hex_map, hex_map.bounds))


def write_land(
    book: Book, hex_map: HexMap, party: Hex | None, options: MapOptions, below: float = 0
) -> Plate:
    """All but the lettering, with the page turned whichever way gives the largest hexes."""
    side = LARGEST_SIDE
    for _ in range(2):  # the legend depends on the size of the hexes, and they on its room
        entries = list(legend_entries(hex_map, bool(party), paper_look(side, options)))
        layout = max(_layouts(book, hex_map, entries, below), key=lambda each: each.side)
        side = layout.side
    landscape, area, bounds = layout.landscape, layout.area, hex_map.bounds
    frame, origin, look = book.frame(landscape), (area.x, area.y), paper_look(side, options)
    book.bookmark(hex_map.title)
    pen = book.new_page(f"{shorten(hex_map.title, LABEL_LIMIT)}, {copy_name(book)}", landscape)
    taken = draw_scale(pen, frame.right, frame.y + 16, hex_map, side)
    title = PLATE_TITLE if is_dressed() else TITLE
    pen.text(frame.x, frame.y + 18, elided(hex_map.title, title, frame.width - taken - 20), title)
    plate = Plate(pen, area, look)
    plate.draw(ground_marks(hex_map, bounds, look))
    pen.box(area, 0.9)
    draw_rulers(pen, hex_map, hex_map.block, origin, side, area)
    layout.legend.draw(pen, layout.legend_box)
    top = max(area.bottom, layout.legend_box.y + layout.legend.height) + 2 * GAP
    if top < frame.bottom:
        book.leave_room(pen, Box(frame.x, top, frame.width, frame.bottom - top))
    return plate

"""What was printed or stamped on a prop before anyone wrote on it."""

from zlib import crc32

from rustbelt_desktop.campaign.prop import Prop
from sheets.kit.layout import Block, Drawing
from sheets.kit.linework import draw_letter, ring_lettering
from sheets.kit.options import MM
from sheets.kit.pen import RUST, Box, Pen
from sheets.kit.text import Style, text_width
from sheets.kit.wear import as_artifact

STUB = 22 * MM
FINE_PRINT = Style("condensed", 8.5)
ENTERED = Style("typed", 10)


def serial_number(prop: Prop) -> int:
    return crc32(prop.id.encode()) % 90_000 + 10_000


def poster_border(pen: Pen, box: Box) -> None:
    pen.box(box.inset(6.5 * MM), 2.6)
    pen.box(box.inset(8.2 * MM), 0.7)


def ticket_form(pen: Pen, box: Box) -> None:
    tear = box.right - STUB - 7 * MM
    with pen.inked(RUST):
        pen.box(
            Box(box.x + 3.5 * MM, box.y + 3.5 * MM, tear - box.x - 5 * MM, box.height - 7 * MM), 1.2
        )
    for hole in range(int(box.height // 6)):
        pen.circle(tear, box.y + 4 + hole * 6, 0.8, 0, fill=0.3)


def _cells(pen: Pen, strip: Box, cells: dict[str, str]) -> None:
    """A row of boxes, each with its printed label and what a clerk entered."""
    width = strip.width / len(cells)
    pen.box(strip, 0.6)
    for at, (label, entered) in enumerate(cells.items()):
        left = strip.x + at * width
        pen.line(left, strip.y, left, strip.bottom, 0.6)
        pen.text(left + 3, strip.y + 9.5, label, FINE_PRINT)
        pen.text(left + 8 + text_width(label, FINE_PRINT), strip.bottom - 5, entered, ENTERED)


def _rubber_stamp(pen: Pen) -> None:
    for radius, weight in ((34, 1.6), (20, 0.7)):
        pen.circle(0, 0, radius, weight)
    ring_lettering(pen, "RECEIVED", 22.8, 12)
    ring_lettering(pen, "AND FILED", 31, 12, below=True)
    draw_letter(pen, "R", "poster", 0, 8.5, 23)


def office_foot(prop: Prop) -> Block:
    """It stands at the foot of whatever room is left, under a stamp if there is room for one."""

    def draw(pen: Pen, box: Box) -> None:
        strip = Box(box.x, box.bottom - 7 * MM, box.width, 7 * MM)
        _cells(pen, strip, {"FILE": str(serial_number(prop)), "READ BY": "", "ACTION TAKEN": ""})
        if box.height > 33 * MM:
            with as_artifact(pen), pen.inked(RUST):
                x, y = box.right - 18 * MM, strip.y - 13.5 * MM
                pen.stamp("received", x, y, _rubber_stamp, turn=serial_number(prop) % 50 - 25)

    return Drawing(8 * MM, draw, grows=True)


def telegram_foot(prop: Prop, words: int) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        cells = {"NO.": str(serial_number(prop)), "WORDS": str(words), "CHARGES": "", "CLERK": ""}
        _cells(pen, Box(box.x, box.bottom - 6.5 * MM, box.width, 6.5 * MM), cells)

    return Drawing(6.5 * MM, draw, grows=True)

"""Drawing on a page, in points from its top left corner."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from rustbelt_desktop.model.picture import Picture
from sheets.kit.fillable import FormFields
from sheets.kit.options import MM
from sheets.kit.text import BODY, BOLD, Line, Style, runs, text_width

Align = Literal["left", "center", "right"]
Point = tuple[float, float]

TICK = 4 * MM
HAIRLINE = 0.4
RULE_GRAY = 0.45


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle in points, measured from the top left of the page."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def ticks_width(count: int, side: float = TICK) -> float:
    """Tick boxes touch within a group of five, and the groups stand apart."""
    return count * side + (count - 1) // 5 * side * 0.4


class Pen:
    """Draws on one page, from its top left."""

    def __init__(
        self, canvas: Canvas, page_height: float, fields: FormFields | None = None
    ) -> None:
        self.canvas = canvas
        self.page_height = page_height
        self._fields = fields

    def text(
        self, x: float, baseline: float, text: str, style: Style = BODY, align: Align = "left"
    ) -> None:
        self.spans(x, baseline, [(text, style)], align)

    def spans(self, x: float, baseline: float, line: Line, align: Align = "left") -> None:
        if align != "left":
            width = sum(text_width(*span) for span in line)
            x -= width if align == "right" else width / 2
        for text, style in line:
            start = x
            self.canvas.setFillGray(style.gray)
            for font, part, width in runs(text, style.face):
                self.canvas.setFont(font, style.size)
                self.canvas.drawString(x, self.page_height - baseline, part)
                x += width * style.size
            if style.struck:
                through = baseline - style.size * 0.28
                self.line(start, through, x, through, 0.7)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, weight: float = HAIRLINE, gray: float = 0
    ) -> None:
        self._ink(weight, gray, None)
        self.canvas.line(x1, self.page_height - y1, x2, self.page_height - y2)

    def rule(self, x: float, y: float, width: float) -> None:
        """A line to write on."""
        self.line(x, y, x + width, y, HAIRLINE, RULE_GRAY)

    def box(
        self,
        box: Box,
        weight: float = 0.6,
        gray: float = 0,
        fill: float | None = None,
        radius: float = 0,
    ) -> None:
        self._ink(weight, gray, fill)
        place = (box.x, self.page_height - box.bottom, box.width, box.height)
        if radius:
            self.canvas.roundRect(*place, radius, stroke=weight > 0, fill=fill is not None)
        else:
            self.canvas.rect(*place, stroke=weight > 0, fill=fill is not None)

    def circle(
        self, x: float, y: float, radius: float, weight: float = 0.6, fill: float | None = None
    ) -> None:
        self._ink(weight, 0, fill)
        self.canvas.circle(
            x, self.page_height - y, radius, stroke=weight > 0, fill=fill is not None
        )

    def path(
        self,
        points: Sequence[Point],
        weight: float = 0.6,
        fill: float | None = None,
        closed: bool = False,
    ) -> None:
        self._ink(weight, 0, fill)
        path = self.canvas.beginPath()
        for index, (x, y) in enumerate(points):
            (path.lineTo if index else path.moveTo)(x, self.page_height - y)
        if closed:
            path.close()
        self.canvas.drawPath(path, stroke=weight > 0, fill=fill is not None)

    def picture(self, picture: Picture, box: Box) -> None:
        image = ImageReader(io.BytesIO(picture.jpeg))
        bottom = self.page_height - box.bottom
        self.canvas.drawImage(image, box.x, bottom, box.width, box.height, preserveAspectRatio=True)

    # What a player writes in or ticks. In a fillable PDF each of these is a form field.

    def entry(
        self,
        box: Box,
        value: str,
        draw: Callable[["Pen", Box], None],
        size: float = BODY.size,
        centered: bool = False,
    ) -> None:
        """`draw` shows the value within the box that it is given."""
        if self._fields is None:
            draw(self, box)
            return
        inside = Box(0, 0, box.width, box.height)
        self._fields.add_text(
            self._rectangle(box),
            value,
            size,
            centered,
            lambda: draw(Pen(self.canvas, box.height), inside),
        )

    def number(
        self, box: Box, value: int | str | None, style: Style = BOLD, weight: float = 0.6
    ) -> None:
        """A box with room to erase; None leaves it empty, and a weight of 0 leaves out its edge."""
        text = "" if value is None else str(value)
        if weight:
            self.box(box, weight, radius=2)

        def draw(pen: Pen, at: Box) -> None:
            pen.text(
                at.x + at.width / 2, at.y + at.height / 2 + style.size * 0.35, text, style, "center"
            )

        self.entry(box, text, draw, style.size, centered=True)

    def ticks(
        self, x: float, y: float, count: int, marked: int, side: float = TICK, pips: bool = False
    ) -> None:
        """Boxes to cross off, or round pips to fill in."""
        for index in range(count):
            box = Box(x + ticks_width(index + 1, side) - side, y, side, side)
            if pips:
                self.circle(box.x + side / 2, y + side / 2, side * 0.42, 0.5)
            else:
                self.box(box, 0.5)
            if self._fields is not None:
                self._fields.add_tick(
                    self._rectangle(box),
                    index < marked,
                    f"{pips}-{side:.0f}",
                    lambda: Pen(self.canvas, side)._mark(Box(0, 0, side, side), pips),
                )
            elif index < marked:
                self._mark(box, pips)

    def _mark(self, box: Box, pip: bool) -> None:
        if pip:
            self.circle(box.x + box.width / 2, box.y + box.height / 2, box.width * 0.28, 0, fill=0)
        else:
            cross = box.inset(box.width * 0.22)
            self.line(cross.x, cross.y, cross.right, cross.bottom, 0.9)
            self.line(cross.x, cross.bottom, cross.right, cross.y, 0.9)

    def _rectangle(self, box: Box) -> tuple[float, float, float, float]:
        return box.x, self.page_height - box.bottom, box.right, self.page_height - box.y

    def _ink(self, weight: float, gray: float, fill: float | None) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(gray)
        if fill is not None:
            self.canvas.setFillGray(fill)

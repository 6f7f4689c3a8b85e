"""Drawing on a page, in points from its top left corner."""

import io
import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal

from reportlab.lib.utils import ImageReader

from rustbelt_desktop.model.picture import Picture
from sheets.kit.geometry import Box, Point, outline_of
from sheets.kit.options import MM
from sheets.kit.setting import is_dressed, is_marked
from sheets.kit.surface import Surface
from sheets.kit.text import BODY, BOLD, Colour, Line, Style, filled_in, set_line, text_width

__all__ = ["HAIRLINE", "RULE_GRAY", "RUST", "TICK", "Align", "Box", "Pen", "Point", "ticks_width"]

Align = Literal["left", "center", "right"]

TICK = 4 * MM
HAIRLINE = 0.4
RULE_GRAY = 0.3
RUST: Colour = (0.6, 0.24, 0.09)
"""The one accent. It is dark enough to stay black on a printer that has no grays."""


def ticks_width(count: int, side: float = TICK) -> float:
    """Tick boxes touch within a group of five, and the groups stand apart."""
    return count * side + (count - 1) // 5 * side * 0.4


class Pen:
    """Draws on one page, from its top left. A gray runs from 0, the ink, to 1, the paper."""

    def __init__(self, surface: Surface, page_height: float, page_width: float = 0) -> None:
        self.surface, self.canvas = surface, surface.canvas
        self.page_height, self.page_width = page_height, page_width
        self._colour: Colour | None = None

    @contextmanager
    def inked(self, colour: Colour) -> Iterator[None]:
        """In this colour instead of black, unless the book is in black ink."""
        before, self._colour = self._colour, colour if self.surface.colour else None
        yield
        self._colour = before

    def text(
        self, x: float, baseline: float, text: str, style: Style = BODY, align: Align = "left"
    ) -> None:
        self.spans(x, baseline, [(text, style)], align)

    def spans(self, x: float, baseline: float, line: Line, align: Align = "left") -> None:
        runs = set_line(line)
        if align != "left":
            width = sum(run.width * style.size for _, run, style in runs)
            x -= width if align == "right" else width / 2
        origin = x
        for start, run, style in runs:
            x = origin + start
            end = x + run.width * style.size
            if style.page_of:
                area = Box(x, baseline - style.size * 0.93, end - x, style.leading)
                self.page_number(area, style.page_of, replace(style, page_of=""), "(p. {})")
            elif run.text:
                self.canvas.addLiteral(self._paint(style.gray, style.colour))
                self.surface.show(run, style.size, x, self.page_height - baseline)
            if style.struck:
                self.line(x, baseline - style.size * 0.28, end, baseline - style.size * 0.28, 0.7)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, weight: float = HAIRLINE, gray: float = 0
    ) -> None:
        top = self.page_height
        self.trace(f"{x1:.2f} {top - y1:.2f} m {x2:.2f} {top - y2:.2f} l", weight, gray)

    @contextmanager
    def dashed(self, *lengths: float) -> Iterator[None]:
        """Dots make a faint line that a printer without grays still prints."""
        self.canvas.addLiteral(f"q [{' '.join(map(str, lengths))}] 0 d")
        yield
        self.canvas.addLiteral("Q")

    def rule(self, x: float, y: float, width: float) -> None:
        """A line to write on."""
        self.line(x, y, x + width, y, 0.5, RULE_GRAY)

    def box(
        self,
        box: Box,
        weight: float = 0.6,
        gray: float = 0,
        fill: float | None = None,
        radius: float = 0,
    ) -> None:
        self.trace(outline_of(box, self.page_height, radius), weight, gray, fill)

    def circle(
        self, x: float, y: float, radius: float, weight: float = 0.6, fill: float | None = None
    ) -> None:
        self.box(Box(x - radius, y - radius, 2 * radius, 2 * radius), weight, 0, fill, radius)

    def path(
        self,
        points: Sequence[Point],
        weight: float = 0.6,
        fill: float | None = None,
        closed: bool = False,
        gray: float = 0,
    ) -> None:
        self.trace(self._through(points) + (" h" if closed else ""), weight, gray, fill)

    def clip(self, points: Sequence[Point]) -> None:
        """Until the canvas's state is restored."""
        self.canvas.addLiteral(f"{self._through(points)} h W n")

    def _through(self, points: Sequence[Point]) -> str:
        steps = " ".join([f"{x:.2f} {self.page_height - y:.2f} l" for x, y in points])
        return steps.replace(" l", " m", 1)

    def trace(self, path: str, weight: float, gray: float = 0, fill: float | None = None) -> None:
        """Stroke and fill a path of PDF operators."""
        stroke = f"{weight:.2f} w {self._paint(gray).upper()} " if weight else ""
        if fill is None:
            self.canvas.addLiteral(f"{stroke}{path} {'S' if weight else 'n'}")
        else:
            self.canvas.addLiteral(f"{stroke}{self._paint(fill)} {path} {'B' if weight else 'f'}")

    def picture(self, picture: Picture, box: Box) -> None:
        image = ImageReader(io.BytesIO(picture.jpeg))
        bottom = self.page_height - box.bottom
        self.canvas.drawImage(image, box.x, bottom, box.width, box.height, preserveAspectRatio=True)

    def stamp(
        self,
        key: Hashable,
        x: float,
        y: float,
        draw: Callable[["Pen"], None],
        scale: float = 1,
        turn: float = 0,
    ) -> None:
        """A drawing about its own origin, which is in the file once however often it is used.
        `key` must tell it from every other. `turn` is in degrees, anticlockwise."""
        across, up = (scale * part(math.radians(turn)) for part in (math.cos, math.sin))
        placing = f"{across:.4f} {up:.4f} {-up:.4f} {across:.4f} {x:.2f} {self.page_height - y:.2f}"

        def draw_once() -> None:
            pen = Pen(self.surface, 0)
            pen._colour = self._colour
            draw(pen)

        self.surface.stamp((key, self._colour, is_dressed()), placing, draw_once)

    def anchor(self, key: str) -> None:
        """Name this page, unless an earlier one has the name."""
        self.surface.anchor(key)

    def page_number(self, line: Box, anchor: str, style: Style = BOLD, wording: str = "{}") -> None:
        """At the right end of a line, which becomes a link: the page that an anchor is on."""

        def draw(page: int) -> None:
            words = wording.format(page)
            words = words if text_width(words, style) <= line.width else words.replace(" ", "")
            self.text(line.right, line.y + style.size * 0.93, words, style, "right")

        self.surface.page_number(anchor, self._rectangle(line), draw)

    # What a player writes in or ticks. In a fillable PDF each of these is a form field, and `key`
    # is what the game's `SheetForm` calls it.

    def entry(
        self,
        box: Box,
        value: str,
        draw: Callable[["Pen", Box], None],
        size: float = BODY.size,
        centered: bool = False,
        key: str = "",
    ) -> None:
        """`draw` shows the value within the box that it is given."""
        if fields := self.surface.fields:
            pen, inside = Pen(self.surface, box.height), Box(0, 0, box.width, box.height)
            at = self._rectangle(box)
            fields.add_text(key, at, value, size, centered, lambda: draw(pen, inside))
        elif value:
            draw(self, box)

    def number(
        self,
        box: Box,
        value: int | str | None,
        style: Style = BOLD,
        weight: float = 0.6,
        key: str = "",
    ) -> None:
        """A box with room to erase; None leaves it empty, and a weight of 0 leaves out its edge."""
        text, style = "" if value is None else str(value), filled_in(style)
        if weight:
            self.box(box, weight, radius=2)

        def draw(pen: Pen, at: Box) -> None:
            pen.text(
                at.x + at.width / 2, at.y + at.height / 2 + style.size * 0.35, text, style, "center"
            )

        self.underline_if_changed(key, box.x, box.bottom - 1, box.width)
        self.entry(box, text, draw, style.size, centered=True, key=key)

    def ticks(
        self,
        x: float,
        y: float,
        count: int,
        marked: int,
        side: float = TICK,
        pips: bool = False,
        key: str = "",
    ) -> None:
        """Boxes to cross off, or round pips to fill in."""
        lefts = [ticks_width(index + 1, side) - side for index in range(count)]

        def draw_empty(pen: Pen) -> None:
            for left in lefts:
                if pips:
                    pen.circle(left + side / 2, side / 2, side * 0.42, 0.5)
                else:
                    pen.box(Box(left, 0, side, side), 0.5)

        self.stamp(("ticks", count, side, pips), x, y, draw_empty)
        self.underline_if_changed(key, x, y + side + 0.8, ticks_width(count, side))
        if fields := self.surface.fields:
            places = [self._rectangle(Box(x + left, y, side, side)) for left in lefts]
            pen, inside = Pen(self.surface, side), Box(0, 0, side, side)
            fields.add_ticks(key, places, marked, pips, lambda: pen._mark(inside, pips))
        else:
            for left in lefts[:marked]:
                self._mark(Box(x + left, y, side, side), pips)

    def underline_if_changed(self, key: str, x: float, y: float, width: float) -> None:
        if is_marked(key):
            with self.inked(RUST):
                self.line(x, y, x + width, y, 1.8)

    def _mark(self, box: Box, pip: bool) -> None:
        if pip:
            self.circle(box.x + box.width / 2, box.y + box.height / 2, box.width * 0.28, 0, fill=0)
        else:
            cross = box.inset(box.width * 0.22)
            self.line(cross.x, cross.y, cross.right, cross.bottom, 0.9)
            self.line(cross.x, cross.bottom, cross.right, cross.y, 0.9)

    def _rectangle(self, box: Box) -> tuple[float, float, float, float]:
        return box.x, self.page_height - box.bottom, box.right, self.page_height - box.y

    def _paint(self, gray: float, colour: Colour | None = None) -> str:
        """The operator for filling. In capitals, it is the one for stroking."""
        if colour := colour or self._colour:
            red, green, blue = (part + (1 - part) * gray for part in colour)
            return f"{red:.3f} {green:.3f} {blue:.3f} rg"
        return f"{gray:.2f} g"

"""A map's marks, drawn on a PDF page as vectors and real text."""

import io
from collections.abc import Iterable
from itertools import count
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader

from rustbelt_desktop.maps.art.marks import REACH, Caption, Mark, Photo, Shape, Stamps, Symbol
from rustbelt_desktop.model.faces import Face
from rustbelt_desktop.model.hex_grid import Point
from sheets.kit.pen import Box, Pen
from sheets.kit.text import Style, text_width

_FORM_NAMES: dict[Symbol, str] = {}
_FORM_NUMBERS = count()
DOTS_A_POINT = 300 / 72


def measure(text: str, face: Face) -> float:
    return text_width(text, Style(face, 1))


def clip_to(pen: Pen, box: Box) -> None:
    """Until the canvas's state is restored."""
    path = pen.canvas.beginPath()
    path.rect(box.x, pen.page_height - box.bottom, box.width, box.height)
    pen.canvas.clipPath(path, stroke=0)


def draw_marks(
    pen: Pen, marks: Iterable[Mark], origin: Point, side: float, clip: Box | None = None
) -> None:
    """`origin` is where on the page the map's corner falls, and `side` is in points."""
    canvas = pen.canvas
    canvas.saveState()
    if clip:
        clip_to(pen, clip)
    captions = []
    canvas.saveState()
    canvas.transform(side, 0, 0, -side, origin[0], pen.page_height - origin[1])
    for mark in marks:
        if isinstance(mark, Caption):
            captions.append(mark)
        elif isinstance(mark, Photo):
            _photo(canvas, mark, side)
        elif isinstance(mark, Stamps):
            _stamp(canvas, mark)
        else:
            for shape in [mark] if isinstance(mark, Shape) else mark.shapes():
                _shape(canvas, shape)
    canvas.restoreState()
    for caption in captions:
        _caption(pen, caption, origin, side)
    canvas.restoreState()


def _photo(canvas: Any, photo: Photo, side: float) -> None:
    """Only the part that the page shows, and no finer than a printer can use."""
    from rustbelt_desktop.files.backdrops import part_of

    if part := part_of(photo.backdrop, photo.bounds, side * DOTS_A_POINT, photo.colour):
        jpeg, (left, top, right, bottom) = part
        canvas.saveState()
        canvas.transform(right - left, 0, 0, top - bottom, left, bottom)  # the map runs downwards
        canvas.drawImage(ImageReader(io.BytesIO(jpeg)), 0, 0, 1, 1)
        canvas.restoreState()


def _shape(canvas: Any, shape: Shape) -> None:
    canvas.saveState()
    if shape.fill:
        canvas.setFillColor(HexColor(shape.fill))
    if shape.stroke:
        canvas.setStrokeColor(HexColor(shape.stroke))
    if shape.opacity < 1:
        canvas.setFillAlpha(shape.opacity)
        canvas.setStrokeAlpha(shape.opacity)
    # Written out directly, since ReportLab's paths take five times as long over each point.
    close = " h" if shape.fill else ""
    lines = (
        " l ".join([f"{x:.3f} {y:.3f}" for x, y in line]).replace(" l ", " m ", 1) + " l" + close
        for line in shape.lines
    )
    paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
    canvas.addLiteral(
        "\n".join((f"{2 if shape.square else 1} J 1 j {shape.width:.4f} w", *lines, paint))
    )
    canvas.restoreState()


def _stamp(canvas: Any, stamps: Stamps) -> None:
    """A symbol is in the file once, however often it is drawn."""
    name = _FORM_NAMES.setdefault(stamps.symbol, f"symbol{next(_FORM_NUMBERS)}")
    if not canvas.hasForm(name):
        canvas.beginForm(name, -REACH, -REACH, REACH, REACH)
        for shape in stamps.symbol.shapes:
            _shape(canvas, shape)
        canvas.endForm()
    for x, y in stamps.points:
        canvas.addLiteral(f"q {stamps.scale:.4f} 0 0 {stamps.scale:.4f} {x:.3f} {y:.3f} cm")
        canvas.doForm(name)
        canvas.addLiteral("Q")


def _caption(pen: Pen, caption: Caption, origin: Point, side: float) -> None:
    canvas, size = pen.canvas, caption.size * side
    x, y = origin[0] + caption.left * side, pen.page_height - origin[1] - caption.baseline * side
    if caption.halo:  # a plate, because outlined letters would be found twice by a search
        canvas.setFillColor(HexColor(caption.halo), alpha=0.8)
        wide = caption.width * side + size * 0.3
        canvas.roundRect(x - size * 0.15, y - size * 0.24, wide, size * 1.12, size / 3, 0, 1)
    canvas.setFillAlpha(1)
    style = Style(caption.face, size, colour=HexColor(caption.colour).rgb())
    pen.text(x, pen.page_height - y, caption.text, style)

"""A map's marks, drawn with Qt. It makes only images, and so may be used on any thread."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import starmap

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from rustbelt_desktop.maps.art.marks import (
    REACH,
    Caption,
    Cells,
    Line,
    Mark,
    Photo,
    Shape,
    Stamps,
    Symbol,
)
from rustbelt_desktop.model.faces import Face
from rustbelt_desktop.model.hex_grid import HEIGHT, Bounds
from rustbelt_desktop.model.square_grid import SquareBlock
from ui.maps.photos import draw_photo

MEASURED_AT = 100
"""Lettering is laid out at one size and scaled, so that its width is in step with the zoom."""
LARGEST_SPRITE = 64
"""A symbol of up to this many pixels to a side is drawn once and then copied."""
BRICKS_BELOW = 3.5
"""With a side of fewer pixels, nobody can tell a hex from a brick."""


def bounds_of(pixels: QRect, side: float) -> Bounds:
    left, top = pixels.x(), pixels.y()
    return Bounds(*(n / side for n in (left, top, left + pixels.width(), top + pixels.height())))


def pixels_of(bounds: Bounds, side: float) -> QRect:
    left, top, right, bottom = (edge * side for edge in bounds)
    return QRectF(left, top, right - left, bottom - top).toAlignedRect()


@cache
def _font(face: Face) -> QFont:
    font = QFont(["Space Mono", "FiraGO"] if face == "heading" else ["FiraGO"])
    font.setPixelSize(MEASURED_AT)
    font.setBold(face in ("bold", "heading"))
    font.setItalic(face == "italic")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=8192)
def measure(text: str, face: Face) -> float:
    return QFontMetricsF(_font(face)).horizontalAdvance(text) / MEASURED_AT


def round_pen(colour: QColor | str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def path_of(lines: Sequence[Line], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for line in lines:
        if len(line) == 2:
            path.moveTo(*line[0])
            path.lineTo(*line[1])
        else:
            path.addPolygon(QPolygonF(list(starmap(QPointF, line))))
        if closed:
            path.closeSubpath()
    return path


def blank_image(width: float, height: float) -> QImage:
    image = QImage(math.ceil(width), math.ceil(height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def draw_marks(painter: QPainter, marks: Iterable[Mark], side: float) -> None:
    """The painter counts in pixels from the map's corner."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for mark in marks:
        if isinstance(mark, Stamps):
            _draw_stamps(painter, mark, side)
        elif isinstance(mark, Caption):
            _draw_caption(painter, mark, side)
        elif isinstance(mark, Photo):
            draw_photo(painter, mark, side)
        else:
            painter.save()
            painter.scale(side, side)
            if isinstance(mark, Cells) and isinstance(mark.block, SquareBlock):
                _draw_squares(painter, mark)
            elif isinstance(mark, Cells) and side < BRICKS_BELOW:
                _draw_bricks(painter, mark)
            else:
                for shape in [mark] if isinstance(mark, Shape) else mark.shapes():
                    _draw_shape(painter, shape, side)
            painter.restore()


def _draw_stamps(painter: QPainter, stamps: Stamps, side: float) -> None:
    scale = round(stamps.scale * side, 2)
    if scale > LARGEST_SPRITE:
        for x, y in stamps.points:
            painter.save()
            painter.translate(x * side, y * side)
            draw_marks(painter, stamps.symbol.shapes, scale)
            painter.restore()
    else:
        sprite = _symbol_sprite(stamps.symbol, scale)
        half = sprite.width() // 2
        for x, y in stamps.points:
            painter.drawImage(round(x * side) - half, round(y * side) - half, sprite)


def _draw_caption(painter: QPainter, caption: Caption, side: float) -> None:
    size = round(caption.size * side, 2)
    lettering = caption.text, size, caption.face, caption.colour, caption.halo
    x = round(caption.left * side) - round(size / 2)
    y = round(caption.baseline * side) - round(size * 1.2)
    if caption.halo is None:  # such as a hex's number, of which there are too many to keep
        painter.save()
        painter.translate(round(caption.left * side), round(caption.baseline * side))
        painter.scale(size / MEASURED_AT, size / MEASURED_AT)
        painter.setFont(_font(caption.face))
        painter.setPen(QColor(caption.colour))
        painter.drawText(0, 0, caption.text)
        painter.restore()
    elif size > LARGEST_SPRITE / 2:
        painter.save()
        painter.translate(x, y)
        _draw_text(painter, *lettering)
        painter.restore()
    else:
        painter.drawImage(x, y, _text_sprite(*lettering))


def _draw_shape(painter: QPainter, shape: Shape, side: float) -> None:
    path = path_of(shape.lines, closed=bool(shape.fill))
    painter.setOpacity(shape.opacity)
    if shape.fill:
        painter.fillPath(path, QColor(shape.fill))
    if shape.stroke:
        pen = round_pen(shape.stroke, shape.width)
        if shape.square:
            pen.setCapStyle(Qt.PenCapStyle.SquareCap)
        if (
            shape.opacity < 0.5 and 1 < shape.width * side < 2
        ):  # the grid: as much ink, but narrower
            painter.setOpacity(shape.opacity * shape.width * side)
            pen.setWidthF(1 / side)
        if pen.widthF() * side < 1.01:  # Qt has a far quicker way with these
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.strokePath(path, pen)


def _colour_table(cells: Cells) -> list[int]:
    table = [0] * 256
    for value, (colour, opacity) in cells.fills.items():
        table[value] = round(opacity * 255) << 24 | int(colour[1:], 16)
    return table


def _draw_squares(painter: QPainter, cells: Cells) -> None:
    """Each square is a pixel of one image."""
    columns, rows = cells.block
    pixels = bytearray(len(columns) * len(rows))
    for x, values in enumerate(cells.columns):
        pixels[x :: len(columns)] = values
    image = QImage(pixels, len(columns), len(rows), len(columns), QImage.Format.Format_Indexed8)
    image.setColorTable(_colour_table(cells))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(QRectF(columns.start, rows.start, len(columns), len(rows)), image)


def _draw_bricks(painter: QPainter, cells: Cells) -> None:
    """Each hex is two pixels of one image, with the odd columns a pixel lower."""
    columns, tall = cells.block.columns, 2 * len(cells.block.rows) + 1
    pixels = bytearray(len(columns) * tall)
    for x, (column, values) in enumerate(zip(columns, cells.columns, strict=True)):
        for half in (0, 1):
            start = ((column & 1) + half) * len(columns) + x
            pixels[start : start + 2 * len(columns) * len(values) : 2 * len(columns)] = values
    image = QImage(pixels, len(columns), tall, len(columns), QImage.Format.Format_Indexed8)
    image.setColorTable(_colour_table(cells))
    left, top, right, _ = cells.block.bounds
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(QRectF(left + 0.25, top, right - left - 0.5, tall * HEIGHT / 2), image)


@lru_cache(maxsize=160)
def _symbol_sprite(symbol: Symbol, scale: float) -> QImage:
    half = math.ceil(REACH * scale)
    sprite = blank_image(2 * half, 2 * half)
    with QPainter(sprite) as painter:
        painter.translate(half, half)
        draw_marks(painter, symbol.shapes, scale)
    return sprite


@lru_cache(maxsize=1024)
def _text_sprite(text: str, size: float, face: Face, colour: str, halo: str | None) -> QImage:
    sprite = blank_image((measure(text, face) + 1) * size, 1.8 * size)
    with QPainter(sprite) as painter:
        _draw_text(painter, text, size, face, colour, halo)
    return sprite


def _draw_text(
    painter: QPainter, text: str, size: float, face: Face, colour: str, halo: str | None
) -> None:
    """With room for the halo between the painter's origin and the letters."""
    letters = QPainterPath()
    letters.setFillRule(Qt.FillRule.WindingFill)
    letters.addText(0, 0, _font(face), text)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(round(size / 2), round(size * 1.2))
    painter.scale(size / MEASURED_AT, size / MEASURED_AT)
    if halo:
        painter.setOpacity(0.9)
        painter.strokePath(letters, round_pen(halo, MEASURED_AT * 0.32))
        painter.setOpacity(1)
    painter.strokePath(letters, round_pen(colour, MEASURED_AT * 0.015))
    painter.fillPath(letters, QColor(colour))

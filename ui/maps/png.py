"""A whole map as one picture."""

from collections.abc import Iterator

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.files.png_stream import png_from
from rustbelt_desktop.maps.art.ground import ground_marks
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Hex
from ui.maps.painting import bounds_of, draw_marks, measure
from ui.state.settings import Preferences
from ui.state.threads import Report
from ui.theme import apply_theme


def _piece(look: Look) -> int:
    """The side of the squares that it is drawn in, which is quicker than all at once."""
    return 1024 if look.side > 30 else 512


def _size(hex_map: HexMap, look: Look) -> tuple[int, int]:
    _, _, right, bottom = hex_map.bounds
    return max(1, round(right * look.side)), max(1, round(bottom * look.side))


def _strips(hex_map: HexMap, party: Hex | None, look: Look, report: Report) -> Iterator[QImage]:
    """From the top."""
    (wide, tall), step = _size(hex_map, look), _piece(look)
    lettering = Lettering(hex_map, party, look, measure)
    for y in range(0, tall, step):
        strip = QImage(wide, min(step, tall - y), QImage.Format.Format_RGB32)
        if strip.isNull():
            raise InputError("there is not enough memory for a picture of this size")
        strip.fill(QColor(look.paper))
        with QPainter(strip) as painter:
            painter.translate(0, -y)
            for x in range(0, wide, step):
                report(100 * y // tall)
                piece = QRect(x, y, step, strip.height())
                bounds = bounds_of(piece, look.side)
                painter.setClipRect(piece)
                draw_marks(painter, ground_marks(hex_map, bounds, look), look.side)
                draw_marks(painter, lettering.marks(hex_map, bounds), look.side)
        yield strip


def map_image(
    hex_map: HexMap, party: Hex | None, look: Look, report: Report = lambda _: None
) -> QImage:
    image = QImage(*_size(hex_map, look), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for number, strip in enumerate(_strips(hex_map, party, look, report)):
            painter.drawImage(0, number * _piece(look), strip)
    return image


def _rows(strip: QImage) -> list[memoryview]:
    rgb = strip.convertToFormat(QImage.Format.Format_RGB888)
    pixels, length = memoryview(bytes(rgb.constBits())), 3 * rgb.width()
    return [pixels[start : start + length] for start in range(0, len(pixels), rgb.bytesPerLine())]


def png_of(hex_map: HexMap, party: Hex | None, look: Look, report: Report) -> bytes:
    if QApplication.instance() is None:  # the command line, which may have no display
        QApplication(["rustbelt", "-platform", "offscreen"])
        apply_theme(Preferences())
    return png_from(*_size(hex_map, look), map(_rows, _strips(hex_map, party, look, report)))

"""A whole map as one picture."""

from itertools import product

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.ground import ground_marks
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Hex
from ui.maps.painting import bounds_of, draw_marks, measure
from ui.state.settings import Preferences
from ui.state.threads import Report
from ui.theme import apply_theme

PIECE = 512
QUICKLY = 25
"""Of 100. Squeezing harder takes twice as long."""


def map_image(
    hex_map: HexMap, party: Hex | None, look: Look, report: Report = lambda _: None
) -> QImage:
    _, _, right, bottom = hex_map.bounds
    image = QImage(round(right * look.side), round(bottom * look.side), QImage.Format.Format_RGB32)
    if image.isNull():
        raise InputError("there is not enough memory for a picture of this size")
    image.fill(QColor(look.paper))
    lettering = Lettering(hex_map, party, look, measure)
    corners = list(product(range(0, image.width(), PIECE), range(0, image.height(), PIECE)))
    with QPainter(image) as painter:
        for done, (x, y) in enumerate(corners):
            report(100 * done // len(corners))
            piece = QRect(x, y, PIECE, PIECE)
            bounds = bounds_of(piece, look.side)
            painter.setClipRect(piece)
            draw_marks(painter, ground_marks(hex_map, bounds, look), look.side)
            draw_marks(painter, lettering.marks(hex_map, bounds), look.side)
    return image


def png_of(hex_map: HexMap, party: Hex | None, look: Look, report: Report) -> bytes:
    if QApplication.instance() is None:  # the command line, which may have no display
        QApplication(["rustbelt", "-platform", "offscreen"])
        apply_theme(Preferences())
    file = QBuffer()
    writer = QImageWriter(file, b"png")
    writer.setCompression(QUICKLY)
    if not writer.write(map_image(hex_map, party, look, report)):
        raise InputError(f"the picture could not be made: {writer.errorString()}")
    return bytes(file.data().data())

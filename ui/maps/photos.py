"""A map's picture, drawn with Qt. Each tile is decoded no finer than it is shown."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from rustbelt_desktop.maps.art.marks import Photo
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.box_index import BoxIndex
from rustbelt_desktop.model.hex_grid import Bounds
from rustbelt_desktop.model.picture import Backdrop, Picture, PictureTile
from rustbelt_desktop.model.remembered import by_identity


@by_identity
def _tile_index(backdrop: Backdrop) -> BoxIndex[tuple[Bounds, PictureTile]]:
    """Only what can lie on a map is listed."""
    placed = ((backdrop.bounds_of(tile), tile) for tile in backdrop.tiles)
    return BoxIndex((box, (box, tile)) for box, tile in placed if max(box[:2]) < limits.MAP_SIDE)


def _decoded(picture: Picture, reduction: int) -> QImage:
    file = QBuffer()
    file.setData(QByteArray(picture.jpeg))
    reader = QImageReader(file, QByteArray(b"jpeg"))
    reader.setScaledSize(QSize(*(-(-side // reduction) for side in picture.size)))
    return reader.read()


_fine, _coarse = lru_cache(maxsize=64)(_decoded), lru_cache(maxsize=512)(_decoded)


def draw_photo(painter: QPainter, photo: Photo, side: float) -> None:
    """Tiles begin and end on whole pixels, so that no seam shows between them."""
    shrink = photo.backdrop.square_pixels / side
    reduction = next((each for each in (8, 4, 2) if shrink >= each), 1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillRect(_pixels(photo.backdrop.bounds, side), Qt.GlobalColor.white)
    for bounds, tile in _tile_index(photo.backdrop).meeting(photo.bounds.grown(1 / side)):
        image = (_fine if reduction < 4 else _coarse)(tile.picture, reduction)
        gray = QImage.Format.Format_Grayscale8
        painter.drawImage(
            _pixels(bounds, side), image if photo.colour else image.convertToFormat(gray)
        )
    painter.restore()


def _pixels(bounds: Bounds, side: float) -> QRect:
    left, top, right, bottom = (round(edge * side) for edge in bounds)
    return QRect(left, top, right - left, bottom - top)

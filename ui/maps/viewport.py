"""A view of a map that pans and zooms."""

import math
import sys
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QInputDevice,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.marks import RUST, WHITE, Look, Mark, Shape
from rustbelt_desktop.maps.art.symbols import circle
from rustbelt_desktop.model.hex_grid import Bounds, Hex, Point
from ui.maps.painting import draw_marks, pixels_of
from ui.maps.tiles import Tiles
from ui.theme import GRID, colours, font
from ui.widgets.work import Worker

LARGEST_SIDE = 110.0
ZOOM_STEP = 1.25
NOTCH = 120
SETTLE_MS = 70
RELETTER_MS = 250
POINTED_MS = 3000


def _raise(error: Exception) -> None:
    raise error


class Viewport(QWidget):
    view_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tiles: Tiles | None = None
        self.side = 20.0
        """Of a hex, in the widget's pixels."""
        self.corner = QPointF()
        """Where the map's corner is in the widget."""
        self.settled = False
        """Everything in view is drawn as it now stands."""
        self.veiled = False
        self.text_scale = 1.0
        self.surround: QColor | None = None
        """The colour around the map, if it is not the theme's."""
        self._fitted = True
        self._pointed: Point = 0, 0
        self._pointing = QTimer(self, singleShot=True, interval=POINTED_MS)
        self._pointing.timeout.connect(self.update)
        self._painter = Worker(self)
        self._painter.done.connect(self._adopt)
        self._painter.failed.connect(_raise)
        self._begun: tuple[Tiles, Look] | None = None
        """What the thread is drawing for."""
        self._zooming = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._zooming.timeout.connect(self.update)
        self._relettering = QTimer(self, singleShot=True, interval=RELETTER_MS)
        self._relettering.timeout.connect(self._reletter)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.grabGesture(Qt.GestureType.PinchGesture)

    def minimumSizeHint(self) -> QSize:
        return QSize(20 * GRID, 15 * GRID)

    def show_map(self, hex_map: HexMap, party: Hex | None, afresh: bool = False) -> None:
        """`afresh` drops every old pixel at once, which matters when they may show a secret."""
        old = self.tiles.map if self.tiles else None
        another = old is None or (old.id, old.block) != (hex_map.id, hex_map.block)
        another = another or (old is not None and old.sort != hex_map.sort)
        same_building = old and (old.floor_of or old.id) == (hex_map.floor_of or hex_map.id)
        if self.tiles and not (another or afresh):
            self.tiles.show(hex_map, party)
            if self.tiles.counties_repainted:
                self._relettering.start()
        else:
            self.tiles = Tiles(hex_map, party, self._look())
        if another:
            self._pointing.stop()
            if not (old and same_building and old.bounds == hex_map.bounds):
                self.fit()
            self.view_changed.emit()
        self.settled = False
        self.update()

    def overlay(self, look: Look) -> Iterable[Mark]:
        return ()

    def point_at(self, position: QPointF) -> Point:
        point = (position - self.corner) / self.side
        return point.x(), point.y()

    def position_of(self, at: Hex) -> QPoint:
        middle = self.tiles.map.lattice.centre(at) if self.tiles else (0, 0)
        return (QPointF(*middle) * self.side + self.corner).toPoint()

    @property
    def in_view(self) -> Bounds | None:
        """None while the whole map is."""
        far = QPointF(self.width(), self.height())
        return None if self._fitted else Bounds(*self.point_at(QPointF()), *self.point_at(far))

    def point_out(self, point: Point) -> None:
        """Ring a spot for a few seconds."""
        self._pointed = point
        self._pointing.start()
        self.update()

    def _rings(self, look: Look) -> Iterable[Mark]:
        if self._pointing.isActive():
            rings = [circle(*self._pointed, look.small * size) for size in (0.9, 2.2)]
            yield Shape(rings, None, WHITE, look.small * 0.6)
            yield Shape(rings, None, RUST, look.small * 0.3)

    def fit(self) -> None:
        if self.tiles:
            _, _, right, bottom = self.tiles.map.bounds
            self.side = self._fitting_side()
            spare = QPointF(self.width() - right * self.side, self.height() - bottom * self.side)
            self.corner, self._fitted, self.settled = spare / 2, True, False
            self.view_changed.emit()
            self.update()

    def pan(self, by: QPointF) -> None:
        """Some of the map always stays in view."""
        if self.tiles:
            wide, tall = (edge * self.side for edge in self.tiles.map.bounds[2:])
            corner, keep = self.corner + by, 6 * GRID
            self.corner = QPointF(
                min(max(corner.x(), keep - wide), self.width() - keep),
                min(max(corner.y(), keep - tall), self.height() - keep),
            )
            self._fitted = self.settled = False
            self.view_changed.emit()
            self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = QPointF(self.rect().center()) if about is None else about
        side = min(max(self.side * factor, min(self._fitting_side() / 2, 8)), LARGEST_SIDE)
        self.corner = about + (self.corner - about) * (side / self.side)
        self.side = side
        self._zooming.start()
        self.pan(QPointF())

    def bring_into_view(self, at: Hex, to_the_middle: bool = False) -> None:
        position, inner = self.position_of(at), self.rect().adjusted(24, 24, -24, -24)
        if not inner.contains(position) and not self._fitted:
            nearest = QPoint(
                min(max(position.x(), inner.left()), inner.right()),
                min(max(position.y(), inner.top()), inner.bottom()),
            )
            self.pan(QPointF((inner.center() if to_the_middle else nearest) - position))

    def _fitting_side(self) -> float:
        _, _, right, bottom = self.tiles.map.bounds if self.tiles else (0, 0, 1, 1)
        room = max(self.width() - GRID, 40), max(self.height() - GRID, 40)
        return min(room[0] / right, room[1] / bottom, LARGEST_SIDE / 2)

    def _look(self) -> Look:
        ratio, least = self.devicePixelRatioF(), font("small").pixelSize() - 1
        text = self.text_scale * least * min(1.2, max(1, (self.side / 16) ** 0.3))
        return Look(self.side * ratio, text * ratio, hairline=ratio, veiled=self.veiled)

    def _leave_to_a_thread(self, tiles: Tiles, view: QRect) -> bool:
        job = tiles.slow_job(view)
        if job and self._begun != (tiles, tiles.look):
            self._begun = tiles, tiles.look
            self._painter.submit(job)
        return job is not None

    def _adopt(self, drawn: Tiles) -> None:
        if self._begun and self._begun[0] is self.tiles:
            self.tiles.adopt(drawn)
        self._begun = None
        self.update()

    def _reletter(self) -> None:
        if self.tiles:
            self.tiles.letter_again()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted:
            self.fit()
            if event.oldSize().isValid():
                self._zooming.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.surround or colours().line)
            if self.tiles is None:
                return
            look, ratio = self._look(), self.devicePixelRatioF()
            if look != self.tiles.look:
                self.tiles.zoom(look)
            corner = (self.corner * ratio).toPoint()  # whole pixels, so that tiles are not blurred
            view = QRect(-corner, self.size() * ratio).adjusted(0, 0, 1, 1)
            painter.scale(1 / ratio, 1 / ratio)
            painter.translate(corner)
            waiting = self._zooming.isActive() or self._leave_to_a_thread(self.tiles, view)
            self.settled = self.tiles.draw(painter, view, render=not waiting)
            painter.setPen(colours().quiet)
            painter.drawRect(pixels_of(self.tiles.map.bounds, look.side).adjusted(-1, -1, 0, 0))
            draw_marks(painter, (*self.overlay(look), *self._rings(look)), look.side)
        if not (self.settled or waiting):
            QTimer.singleShot(0, self, self.update)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms and two fingers pan. Windows sends a pinch as the wheel with Ctrl."""
        angle, device = event.angleDelta(), event.device()
        fingers = (
            (device is not None and device.type() == QInputDevice.DeviceType.TouchPad)
            or event.phase() != Qt.ScrollPhase.NoScrollPhase
            or angle.x() != 0
            or (sys.platform == "win32" and angle.y() % NOTCH != 0)  # it gives no other sign
            or (angle.isNull() and not event.pixelDelta().isNull())
        )
        if fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            pixels = event.pixelDelta()
            self.pan(QPointF(angle) / 2 if pixels.isNull() else QPointF(pixels))
        else:
            self.zoom(math.pow(ZOOM_STEP, angle.y() / NOTCH), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom(1 + event.value(), event.position())
            elif event.gestureType() == Qt.NativeGestureType.PanNativeGesture:
                self.pan(event.delta())
            return True
        if isinstance(event, QGestureEvent):  # a touch screen
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture) and pinch.state() == Qt.GestureState.GestureUpdated:
                self.pan(pinch.centerPoint() - pinch.lastCenterPoint())
                self.zoom(pinch.scaleFactor(), self.mapFromGlobal(pinch.centerPoint()))
            return True
        return super().event(event)

"""A number shown as a row of boxes or pips, set by a click or the arrow keys."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.state.part import Part
from ui.theme import colours
from ui.widgets.gesture import Gesture

GROUP = 5
GROUP_GAP = 0.35


class Marks(QWidget):
    """`colour` names one of the theme's colours. Clicking the last marked box clears it."""

    picked = Signal(int)

    def __init__(
        self, name: str, count: int, colour: str = "accent", *, pips: bool = False, least: int = 0
    ) -> None:
        super().__init__()
        self.value = least
        self._coming: int | None = None
        self._count, self._colour, self._pips, self._least = count, colour, pips, least
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        wide = QSizePolicy.Policy.Fixed if pips else QSizePolicy.Policy.Expanding
        self.setSizePolicy(wide, QSizePolicy.Policy.Fixed)

    def show_value(self, value: int, coming: int | None = None) -> None:
        """`coming` is the value that a change would bring; the boxes between are hatched."""
        self.value, self._coming = value, coming
        self.setAccessibleDescription(f"{value} of {self._count}")
        self.update()

    def make_read_only(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(round(self._units() * 18) + 2, 24)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self._pips else QSize(round(self._units() * 7), 16)

    def box(self, number: int) -> QRectF:
        """Where the box that stands for `number` is."""
        pitch = min(26.0, (self.width() - 2) / self._units())
        side = min(pitch - 2, self.height() - 4) if self._pips else min(20, self.height() - 4)
        x = 1 + (number - 1 + (number - 1) // GROUP * GROUP_GAP) * pitch
        return QRectF(round(x) + 0.5, (self.height() - side) // 2 + 0.5, round(pitch) - 2, side)

    def _units(self) -> float:
        return self._count + (self._count - 1) // GROUP * GROUP_GAP

    def paintEvent(self, event: QPaintEvent) -> None:
        """A page has dozens of these, most of them alike, so each look is drawn once."""
        ratio = self.devicePixelRatioF()
        shape = self.width(), self.height(), ratio, self._count, self._pips
        state = self.value, self._coming, self.hasFocus(), self._colour, colours().text.name()
        key, picture = f"marks {shape} {state}", QPixmap()
        if not QPixmapCache.find(key, picture):
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                self._draw(painter)
            QPixmapCache.insert(key, picture)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture)

    def _draw(self, painter: QPainter) -> None:
        look = colours()
        ink: QColor = getattr(look, self._colour)
        low, high = sorted((self.value, self.value if self._coming is None else self._coming))
        current = min(self._count, max(1, self.value)) if self.hasFocus() else None
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number in range(1, self._count + 1):
            box, edge = self.box(number), ink if number <= high else look.quiet
            painter.setPen(QPen(look.text, 2) if number == current else QPen(edge, 1))
            painter.setBrush(ink if number <= low else Qt.BrushStyle.NoBrush)
            if self._pips:
                painter.drawEllipse(box.adjusted(1, 1, -1, -1))
            else:
                painter.drawRoundedRect(box, box.width() / 10, box.width() / 10)
            if low < number <= high:
                painter.setPen(QPen(ink, 2))
                inside = box.adjusted(2, 3, -2, -3)
                painter.drawLine(inside.bottomLeft(), inside.topRight())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            numbers = range(1, self._count + 1)
            number = min(
                numbers, key=lambda n: abs(self.box(n).center().x() - event.position().x())
            )
            self._pick(number - 1 if number == self.value else number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        targets: dict[int, int] = {
            key.Key_Left: self.value - 1,
            key.Key_Minus: self.value - 1,
            key.Key_Right: min(self.value + 1, max(self.value, self._count)),
            key.Key_Plus: min(self.value + 1, max(self.value, self._count)),
            key.Key_Home: 0,
            key.Key_End: self._count,
            **{key.Key_0 + digit: min(digit, self._count) for digit in range(10)},
        }
        if event.key() in targets:
            self._pick(targets[event.key()])
        else:
            super().keyPressEvent(event)

    def _pick(self, value: int) -> None:
        self.picked.emit(max(self._least, value))


class MarksField(Marks):
    def __init__(
        self, part: Part[int], name: str, count: int, colour: str = "accent", *, pips: bool = False
    ) -> None:
        super().__init__(name, count, colour, pips=pips, least=part.shape.least or 0)
        self.part = part
        self._gesture = Gesture()
        part.watch(self, self.show_value)
        self.picked.connect(lambda value: part.set(f"Change {name}", value, self._gesture.key()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gesture.end()
        super().mousePressEvent(event)

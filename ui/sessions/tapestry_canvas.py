"""The tapestry, drawn: a band for each Yarn, and the threads that run across them."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import one_line
from rustbelt_desktop.sessions.tapestry import Strand, Tapestry
from ui.theme import GRID, FontRole, colours, font
from ui.widgets.carrying_keys import claims_alt_arrow
from ui.widgets.drag import Drag, Dragged, DragStart, is_over

WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
KNOT = 5
NAMES_IN_LINES, NARROWEST_IN_LINES, WIDEST_IN_LINES = 11, 12, 24


class TapestryCanvas(QWidget):
    """The Yarns' titles and the threads' names stay in view as it is scrolled."""

    chosen = Signal(str)
    opened = Signal(str)
    """The id of a Yarn, a character, a place or a faction."""
    moved = Signal(str, int)
    """A Yarn's id, and its place in the story's time."""

    def __init__(self) -> None:
        super().__init__()
        self.tapestry, self._current = Tapestry(), 0
        self._tops = [0]
        """Of each strand's row, and then the foot of the last."""
        self._press = DragStart()
        self._landing: int | None = None
        self._room = 0
        self.setAccessibleName("Tapestry")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_tapestry(self, tapestry: Tapestry, yarn_id: str | None) -> None:
        ids = [band.yarn.id for band in tapestry.bands]
        self.tapestry, self._current = tapestry, ids.index(yarn_id) if yarn_id in ids else 0
        order = ", ".join(one_line(band.yarn.title) for band in tapestry.bands)
        self.setAccessibleDescription(f"In the story's order: {order}")
        self.fit(self._room)

    def fit(self, room: int) -> None:
        """The bands share this width, within their limits."""
        self._room = room
        small = QFontMetrics(font("small"))

        def height(strand: Strand) -> int:
            area = QRect(0, 0, self._pitch - 2 * GRID, 0)
            texts = ("\n".join(words) for words in strand.knots.values() if words)
            tallest = max(
                (small.boundingRect(area, WRAPPED, it).height() for it in texts), default=0
            )
            return self._line + GRID + (tallest + GRID // 2 if tallest else 0)

        self._tops = list(accumulate(map(height, self.tapestry.strands), initial=self._head + GRID))
        self.setMinimumSize(QSize(self.band(len(self.tapestry.bands)).x(), self._tops[-1] + GRID))
        self.update()

    @property
    def _line(self) -> int:
        return self.fontMetrics().height()

    @property
    def _head(self) -> int:
        return 3 * self._line + GRID

    @property
    def _names(self) -> int:
        return NAMES_IN_LINES * self._line

    @property
    def _pitch(self) -> int:
        share = (self._room - self._names) // max(1, len(self.tapestry.bands))
        return min(WIDEST_IN_LINES * self._line, max(NARROWEST_IN_LINES * self._line, share))

    def band(self, at: int) -> QRect:
        return QRect(self._names + at * self._pitch, 0, self._pitch - 4, self._tops[-1] + GRID)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, view = colours(), self.visibleRegion().boundingRect()
        bands = [at for at in range(len(self.tapestry.bands)) if self.band(at).intersects(view)]
        rows = [
            (strand, top)
            for strand, (top, foot) in zip(self.tapestry.strands, pairwise(self._tops), strict=True)
            if foot > view.top() and top < view.bottom()
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in bands:
                painter.setPen(look.accent if at == self._current else look.line)
                painter.setBrush(look.panel)
                painter.drawRoundedRect(QRectF(self.band(at)).adjusted(0.5, 0.5, 0, -0.5), 6, 6)
            for strand, top in rows:
                self._paint_strand(painter, strand, top)
            for at in bands:
                self._paint_head(painter, at, view.top())
            painter.fillRect(view.left(), view.top(), self._names - 2, view.height(), look.ground)
            for strand, top in rows:
                if top >= view.top() + self._head:
                    self._paint_name(painter, strand, QPoint(view.left(), top))

    def _paint_head(self, painter: QPainter, at: int, top: int) -> None:
        look, band = colours(), self.tapestry.bands[at]
        head = QRect(self.band(at).x(), top, self.band(at).width(), self._head)
        marked = at == (self._current if self._landing is None else self._landing)
        weight = 2.5 if marked and self.hasFocus() else 1
        painter.setPen(QPen(look.accent if marked else look.line, weight))
        painter.setBrush(look.wash if marked else look.ground)
        painter.drawRoundedRect(QRectF(head).adjusted(1, 1, -1, 0), 6, 6)
        lines: tuple[tuple[str, FontRole, QColor], ...] = (
            (band.yarn.title, "bold", look.text),
            (band.yarn.when, "italic", look.accent),
            (band.played, "small", look.quiet),
        )
        for number, (text, role, ink) in enumerate(it for it in lines if it[0]):
            place = QRect(head.x(), top + 4 + number * self._line, head.width(), self._line)
            _write(painter, place.adjusted(4, 0, -4, 0), text, role, ink, centred=True)

    def _paint_name(self, painter: QPainter, strand: Strand, corner: QPoint) -> None:
        middle = QPointF(corner.x() + GRID, corner.y() + self._line / 2)
        _paint_knot(painter, strand, middle)
        place = QRect(corner.x() + 2 * GRID + 2, corner.y(), self._names - 3 * GRID, self._line)
        _write(painter, place, strand.name, "bold" if strand.is_player else "body", colours().text)

    def _paint_strand(self, painter: QPainter, strand: Strand, top: int) -> None:
        """Dotted where it passes behind a Yarn that it is not in."""
        y = top + self._line / 2
        painter.setPen(QPen(colours().line, 1, Qt.PenStyle.DotLine))
        painter.drawLine(QPointF(0, y), QPointF(self.band(min(strand.knots)).center().x(), y))
        for first, second in pairwise(strand.knots):
            style = Qt.PenStyle.SolidLine if second == first + 1 else Qt.PenStyle.DotLine
            painter.setPen(QPen(_ink(strand), 3 if strand.is_player else 1.8, style))
            painter.drawLine(*(QPointF(self.band(at).center().x(), y) for at in (first, second)))
        painter.setFont(font("small"))
        for at, words in strand.knots.items():
            band = self.band(at)
            _paint_knot(painter, strand, QPointF(band.center().x(), y))
            if words:
                painter.setPen(colours().text)
                area = QRect(
                    band.x() + GRID - 2, top + self._line, self._pitch - 2 * GRID, band.height()
                )
                painter.drawText(area, WRAPPED, "\n".join(words))

    def _band_at(self, x: int) -> int:
        return min(len(self.tapestry.bands) - 1, max(0, (x - self._names) // self._pitch))

    def _is_on_names(self, point: QPoint) -> bool:
        return point.x() < self.visibleRegion().boundingRect().left() + self._names

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press.begin(event)
        point = event.position().toPoint()
        if self.tapestry.bands and not self._is_on_names(point):
            self.chosen.emit(self.tapestry.bands[self._band_at(point.x())].yarn.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._is_on_names(point):
            for strand, (top, foot) in zip(
                self.tapestry.strands, pairwise(self._tops), strict=True
            ):
                if top <= point.y() < foot:
                    self.opened.emit(strand.entry_id)
        elif self.tapestry.bands:
            self.opened.emit(self.tapestry.bands[self._current].yarn.id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start = self._press.becomes_a_drag(event)
        if start is not None and self.tapestry.bands and not self._is_on_names(start):
            yarn = self.tapestry.bands[self._current].yarn
            Drag(self, Dragged(yarn.id, yarn.title), self, event)

    def takes(self, dragged: Dragged, point: QPoint) -> bool:
        return is_over(self, point)

    def hover(self, dragged: Dragged, point: QPoint) -> str:
        self._landing = self._band_at(self.mapFromGlobal(point).x())
        self.update()
        if self._landing == self._current:
            return ""
        return "Earlier in the story" if self._landing < self._current else "Later in the story"

    def drop(self, dragged: Dragged, point: QPoint) -> None:
        self.moved.emit(dragged.thing, self._band_at(self.mapFromGlobal(point).x()))

    def end_drag(self) -> None:
        self._landing = None
        self.update()

    def event(self, event: QEvent) -> bool:
        return claims_alt_arrow(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bands = self.tapestry.bands
        if bands and event.key() in STEPS:
            at = min(len(bands) - 1, max(0, self._current + STEPS[event.key()]))
            if event.modifiers() & Qt.KeyboardModifier.AltModifier:
                self.moved.emit(bands[self._current].yarn.id, at)
            else:
                self.chosen.emit(bands[at].yarn.id)
        elif bands and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(bands[self._current].yarn.id)
        else:
            super().keyPressEvent(event)


def _ink(strand: Strand) -> QColor:
    look = colours()
    return {"character": look.accent, "place": look.tears, "faction": look.sweat}[strand.kind]


def _paint_knot(painter: QPainter, strand: Strand, middle: QPointF) -> None:
    """Round for a character, square for a place, and a diamond for a faction."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_ink(strand))
    painter.translate(middle)
    painter.rotate(45 if strand.kind == "faction" else 0)
    corner = KNOT if strand.kind == "character" else 0
    painter.drawRoundedRect(QRectF(-KNOT, -KNOT, 2 * KNOT, 2 * KNOT), corner, corner)
    painter.restore()


def _write(
    painter: QPainter, place: QRect, text: str, role: FontRole, ink: QColor, centred: bool = False
) -> None:
    painter.setFont(font(role))
    painter.setPen(ink)
    shown = painter.fontMetrics().elidedText(
        one_line(text, NAME_LIMIT), Qt.TextElideMode.ElideRight, place.width()
    )
    across = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
    painter.drawText(place, across | Qt.AlignmentFlag.AlignVCenter, shown)

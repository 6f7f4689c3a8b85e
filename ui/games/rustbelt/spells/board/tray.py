"""A tray: a heading with its figure, the chips in it, and a line that says why."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.games.rustbelt.spells.board.chip import Chip, Face
from ui.games.rustbelt.spells.board.painted import Painted
from ui.theme import GRID, colours, font
from ui.widgets.buttons import IconButton, Slot
from ui.widgets.icons import icon
from ui.widgets.labels import quiet
from ui.widgets.layouts import STRETCH, column, row

GLOW_MS = 500
FEW = 2


class ChipTray(Painted):
    clicked = Signal()

    def __init__(self, title: str, icon_name: str, offer: Slot) -> None:
        super().__init__()
        self.title, self.figure, self.coming = title, "", ""
        self.chips: dict[str, Chip] = {}
        self.lit = False
        self._icon, self._vacant, self._slot = icon_name, True, -1
        self._glow: QVariantAnimation | None = None
        self.plus = IconButton("plus", f"Add to {title}", offer)
        self.plus.setFixedSize(24, 24)
        self.why = quiet()
        self._list = column(spacing=3)
        self.body = column(row(STRETCH, self.plus), self._list, self.why, STRETCH, spacing=3)
        self.body.setContentsMargins(GRID, 5, 6, 6)
        self.setLayout(self.body)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(f"{title} tray")

    def show_faces(self, faces: Sequence[Face], make: Callable[[Face], Chip]) -> None:
        wanted = [face.id for face in faces]
        for gone in self.chips.keys() - wanted:
            chip = self.chips.pop(gone)
            self._list.removeWidget(chip)
            chip.hide()
            chip.deleteLater()
        new = [make(face) for face in faces if face.id not in self.chips]
        for face in faces:
            if face.id in self.chips and self.chips[face.id].face != face:
                self.chips[face.id].show_face(face)
        # Each chip that is shown in a visible tray lays the whole page out again.
        many = len(new) > FEW and self.isVisible()
        if many:
            self.hide()
        for chip in new:
            self.chips[chip.face.id] = chip
            self._list.addWidget(chip)
            chip.show()
        if many:
            self.show()
        if list(self.chips) != wanted:
            self.chips = {each: self.chips[each] for each in wanted}
            for chip in self.chips.values():
                self._list.removeWidget(chip)
                self._list.addWidget(chip)

    def show_figure(self, figure: str, why: str, vacant: bool) -> None:
        if (figure, why, vacant) != (self.figure, self.why.text(), self._vacant):
            self.figure, self._vacant = figure, vacant
            self.why.setText(why)
            self.setAccessibleDescription(f"{figure}. {why}")
            self.update()

    def open_under(self, chip: Chip, fields: QWidget) -> None:
        self._list.insertWidget(self._list.indexOf(chip) + 1, fields)
        fields.show()

    def light(self, lit: bool, coming: str = "", slot: int = -1) -> None:
        """During a drag: the figure that a drop would bring, and where among the chips."""
        if (lit, coming, slot) != (self.lit, self.coming, self._slot):
            self.lit, self.coming, self._slot = lit, coming, slot
            self.update()

    def glow(self) -> None:
        """Draws the eye to where something has landed."""
        if self._glow is None:
            self._glow = QVariantAnimation(self)
            self._glow.setStartValue(1.0)
            self._glow.setEndValue(0.0)
            self._glow.setDuration(GLOW_MS)
            self._glow.valueChanged.connect(lambda _: self.update())
        self._glow.stop()
        self._glow.start()

    def slot_at(self, point: QPoint) -> int:
        """Before which chip a drop at this global point goes; from outside, after the last."""
        local = self.mapFromGlobal(point)
        if not self.rect().contains(local):
            return len(self.chips)
        return sum(chip.geometry().center().y() < local.y() for chip in self.chips.values())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def appearance(self) -> object:
        shine = self._glow and self._glow.currentValue()
        return self.figure, self.coming, self.lit, self._vacant, self._slot, shine

    def draw(self, painter: QPainter) -> None:
        look = colours()
        frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        if self.lit:
            painter.setPen(QPen(look.accent, 2))
        elif self._vacant:
            faint = QColor(look.quiet)
            faint.setAlphaF(0.55)
            painter.setPen(QPen(faint, 1, Qt.PenStyle.DashLine))
        else:
            painter.setPen(look.line)
        painter.setBrush(look.wash if self.lit else look.ground if self._vacant else look.panel)
        painter.drawRoundedRect(frame.adjusted(-0.5, -0.5, 0.5, 0.5), 6, 6)
        if self._glow and (strength := self._glow.currentValue()):
            shine = QColor(look.accent)
            shine.setAlphaF(strength)
            painter.setPen(QPen(shine, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(frame, 6, 6)
        self._paint_heading(painter)
        if self.lit and self.chips and self._slot >= 0:
            boxes = [chip.geometry() for chip in self.chips.values()]
            y = boxes[self._slot].top() - 3 if self._slot < len(boxes) else boxes[-1].bottom() + 1
            painter.fillRect(QRect(boxes[0].x(), y, boxes[0].width(), 3), look.accent)

    def _paint_heading(self, painter: QPainter) -> None:
        look, plus = colours(), self.plus.geometry()
        ink = look.quiet if self._vacant and not self.lit else look.accent
        icon(self._icon, ink).paint(painter, QRect(GRID, plus.y() + 3, 18, 18))
        line = QRect(GRID + 23, plus.y(), plus.x() - GRID - 26, plus.height())
        changing = self.coming not in ("", self.figure)
        figure = f"{self.figure} → {self.coming}" if changing else self.figure
        numeral = font("bold")
        numeral.setPixelSize(round(numeral.pixelSize() * (1 if changing else 1.25)))
        painter.setFont(numeral)
        painter.setPen(look.text)
        painter.drawText(line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, figure)
        room = line.width() - painter.fontMetrics().horizontalAdvance(figure) - 4
        painter.setFont(font("bold"))
        painter.setPen(ink)
        title = painter.fontMetrics().elidedText(self.title, Qt.TextElideMode.ElideRight, room)
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, title)

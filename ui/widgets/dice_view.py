"""Dice, drawn as dice."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from rustbelt_desktop.campaign.die import Die, most_telling
from ui.state.settings import Settings
from ui.theme import Colours, colours, font

DIE_WIDTH = 48
TUMBLE_MS = 450
MOST_DRAWN = 60


def _regular(corners: int, turn: float = -90) -> list[tuple[float, float]]:
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


D10 = [(0, -1), (0.95, -0.1), (0.95, 0.3), (0, 1), (-0.95, 0.3), (-0.95, -0.1)]
OUTLINES: dict[int, Sequence[tuple[float, float]]] = {
    4: [(0, -1), (1, 0.75), (-1, 0.75)],
    6: [(-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82)],
    8: _regular(4),
    10: D10,
    12: _regular(5),
    20: _regular(6),
}


class DiceView(QWidget):
    """It takes no room while it has no dice."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.dice: Sequence[Die] = ()
        self._settings = settings
        self._tumble = QVariantAnimation(self)
        self._tumble.setStartValue(1.0)
        self._tumble.setEndValue(0.0)
        self._tumble.setDuration(TUMBLE_MS)
        self._tumble.valueChanged.connect(lambda _: self.update())
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName("Dice rolled")

    @property
    def tumbling(self) -> bool:
        return self._tumble.state() == QVariantAnimation.State.Running

    def show_dice(self, dice: Sequence[Die], tumble: bool = True) -> None:
        self.dice = dice
        self.setAccessibleDescription(", ".join(str(die.face) for die in dice))
        preferences = self._settings.value
        self._tumble.stop()
        if dice and tumble and preferences.animation and not preferences.real_dice:
            self._tumble.start()
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        across = max(1, width // self._pitch())
        return -(-min(len(self.dice), MOST_DRAWN + 1) // across) * self._pitch()

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(200))

    def _pitch(self) -> int:
        return DIE_WIDTH if len(self.dice) <= 5 else 38 if len(self.dice) <= 21 else 28

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, drawn = self._pitch(), most_telling(self.dice, MOST_DRAWN)
        across = max(1, self.width() // pitch)
        spin = self._tumble.currentValue() if self.tumbling else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, die in enumerate(drawn):
                painter.save()
                painter.translate((at % across + 0.5) * pitch, (at // across + 0.5) * pitch - 1)
                if spin:
                    painter.rotate(spin**2 * (300 if at % 2 else -260))
                    die = Die(Random(at + int(spin * 7) * 100).randint(1, die.sides), die.sides)
                paint_die(painter, die, pitch / 2 - 3, colours())
                painter.restore()
            if more := len(self.dice) - len(drawn):
                cell = QRectF(
                    len(drawn) % across * pitch, len(drawn) // across * pitch, 2 * pitch, pitch
                )
                painter.drawText(cell, Qt.AlignmentFlag.AlignVCenter, f"+{more}")


def paint_die(painter: QPainter, die: Die, radius: float, look: Colours) -> None:
    """About the painter's origin."""
    painter.setOpacity(0.45 if die.dropped else 1)
    painter.setPen(
        QPen(
            look.accent if die.marked else look.quiet,
            max(1.4, radius / 15),
            j=Qt.PenJoinStyle.RoundJoin,
        )
    )
    painter.setBrush(look.accent if die.marked else look.panel)
    outline = OUTLINES.get(die.sides, _regular(10))
    painter.drawPolygon(QPolygonF([QPointF(x * radius, y * radius) for x, y in outline]))
    if die.marked:
        under = radius + max(2.5, radius / 8)
        painter.drawLine(QPointF(-radius * 0.6, under), QPointF(radius * 0.6, under))
    numeral = font("bold")
    numeral.setPixelSize(round(radius * (0.95 if die.face < 100 else 0.7)))
    numeral.setStrikeOut(die.dropped)
    painter.setFont(numeral)
    painter.setPen(look.panel if die.marked else look.text)
    box = QRectF(-radius, -radius * (0.6 if die.sides == 4 else 0.88), 2 * radius, 2 * radius)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(die.face))

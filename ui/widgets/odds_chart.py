"""Odds, drawn as bars."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rustbelt_desktop.model.wording import percent
from ui.theme import colours, font
from ui.widgets.labels import set_tip

MOST_DESCRIBED = 40
WIDEST_BAR = 56


@dataclass(frozen=True, slots=True)
class Bar:
    """One column of the chart."""

    label: str
    chance: float | Fraction
    good: bool = False
    """Drawn solid in the accent. The others are hollow."""


def price_bars(chances: Mapping[int, Fraction]) -> list[Bar]:
    return [Bar(str(price), chance, price == 0) for price, chance in chances.items()]


class OddsChart(QWidget):
    def __init__(self, name: str, height: int = 84) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._height = height
        self.setAccessibleName(name)
        self.setFont(font("small"))
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("; ".join(map(_words, bars[:MOST_DESCRIBED])))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(160, self._height)

    def _pitch(self) -> float:
        return min(max(WIDEST_BAR, self.width() / 5), self.width() / max(1, len(self.bars)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = int(event.position().x() // self._pitch())
        set_tip(self, _words(self.bars[at]) if 0 <= at < len(self.bars) else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        look, pitch, metrics = colours(), self._pitch(), self.fontMetrics()
        line, tallest = metrics.height(), float(max(bar.chance for bar in self.bars)) or 1
        floor = self.height() - line
        label_end = figure_end = -10.0
        with QPainter(self) as painter:

            def write(text: str, centre: float, y: float, free_from: float) -> float:
                """Unless it would run into the text before it. Gives where the next may start."""
                width = metrics.horizontalAdvance(text)
                x = min(max(0, centre - width / 2), self.width() - width)
                if x < free_from:
                    return free_from
                painter.drawText(QRectF(x, y, width + 1, line), Qt.AlignmentFlag.AlignLeft, text)
                return x + width + 5

            for at, bar in enumerate(self.bars):
                height = (
                    max(1.0, float(bar.chance) / tallest * (floor - line - 1)) if bar.chance else 0
                )
                gap = min(4, pitch * 0.2)
                box = QRectF(at * pitch + gap / 2, floor - height, pitch - gap, height)
                painter.fillRect(box, look.accent if bar.good else look.line)
                if not bar.good and pitch > 6 and height:
                    painter.setPen(look.quiet)
                    painter.drawRect(box.adjusted(0, 0, -1, 0))
                painter.setPen(look.quiet)
                label_end = write(bar.label, box.center().x(), floor + 1, label_end)
                if pitch >= 20 and bar.chance >= 0.005:
                    figure = (
                        f"{float(bar.chance):.0%}" if bar.chance < 0.995 else percent(bar.chance)
                    )
                    figure = figure if pitch >= 30 else figure.removesuffix("%")
                    painter.setPen(look.text)
                    figure_end = write(figure, box.center().x(), box.top() - line, figure_end)
            painter.setPen(look.quiet)
            painter.drawLine(0, floor, round(pitch * len(self.bars)), floor)


def _words(bar: Bar) -> str:
    return f"{bar.label}: {percent(bar.chance)}"

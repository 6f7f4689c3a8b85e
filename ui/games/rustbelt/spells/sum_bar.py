"""5 + Power - Complexity - Rust, in large figures, with a bar for each category."""

from PySide6.QtCore import QEvent, QLineF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from rustbelt_desktop.campaign.rustbelt.components import CATEGORIES
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from rustbelt_desktop.games.rustbelt.magic.costing import BASE, Costing
from rustbelt_desktop.model.wording import signed
from ui.theme import GRID, colours, font
from ui.widgets.icons import icon
from ui.widgets.labels import as_tip

CENTRE = Qt.AlignmentFlag.AlignCenter
BARS_WIDTH, BARS_HEIGHT, MARK = 19 * GRID, 5 * GRID, 14
LEAST_SCALE = 10


def _figure(number: int) -> str:
    return f"({signed(number)})" if number < 0 else str(number)


class SumBar(QWidget):
    """The bars stand beside the sum, or under it when there is no room."""

    def __init__(self) -> None:
        super().__init__()
        self.costing: Costing | None = None
        self.coming: Costing | None = None
        self._stacked = False
        self.setAccessibleName("The sum")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_costing(self, costing: Costing) -> None:
        self.costing = costing
        self.setAccessibleDescription(costing.working)
        self.update()

    def foresee(self, coming: Costing | None) -> None:
        if coming != self.coming:
            self.coming = coming
            self.update()

    def _sum_height(self) -> int:
        return 4 * self.fontMetrics().height() + 2 - (GRID if self._stacked else 0)

    def sizeHint(self) -> QSize:
        return QSize(280, self._sum_height() + (BARS_HEIGHT - 4 if self._stacked else 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        stacked = self.width() < BARS_WIDTH + 19 * self.fontMetrics().height()
        if stacked != self._stacked:
            self._stacked = stacked
            self.updateGeometry()

    def _boxes(self) -> tuple[QRect, QRect]:
        whole = self.rect().adjusted(6, 6, -6, -6)
        if self._stacked:
            split = self._sum_height() - 12
            return whole.adjusted(0, 0, 0, split - whole.height()), whole.adjusted(
                0, split + 4, 0, 0
            )
        wide = max(BARS_WIDTH, whole.width() * 3 // 10)
        return whole.adjusted(wide + GRID, 0, 0, 0), whole.adjusted(0, 0, wide - whole.width(), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.costing:
            bars, tip = self._boxes()[1], self.costing.working
            if bars.contains(event.pos()):
                key = CATEGORIES[(event.pos().x() - bars.x()) * len(CATEGORIES) // bars.width()]
                tip = f"{categories()[key].name} {signed(self.costing.subtotals[key].value)}"
            QToolTip.showText(event.globalPos(), as_tip(tip), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.costing is None:
            return
        look, (sum_box, bars_box) = colours(), self._boxes()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(look.line)
            painter.setBrush(look.panel)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            self._paint_sum(painter, sum_box, self.coming or self.costing)
            self._paint_bars(painter, bars_box, self.costing, self.coming or self.costing)

    def _paint_sum(self, painter: QPainter, box: QRect, costing: Costing) -> None:
        look, small, numeral = colours(), font("small"), font("numeral")
        terms = (
            *((str(BASE), ""), ("+", "")),
            *((str(costing.power), "Power"), ("−", "")),
            *((_figure(costing.complexity), "Complexity"), ("−", "")),
            *(
                (str(costing.rust), "Rust"),
                ("=" if costing.balance == costing.challenge else "→", ""),
            ),
        )
        caption_height = QFontMetrics(small).height()
        result = QRect(box)
        result.setLeft(box.right() - QFontMetrics(small).horizontalAdvance("Challenge") - 2 * GRID)
        widths = [
            max(
                QFontMetrics(numeral).horizontalAdvance(figure),
                QFontMetrics(small).horizontalAdvance(caption) - 2 * GRID,
            )
            for figure, caption in terms
        ]
        gap = (result.x() - box.x() - sum(widths)) / len(terms)
        if gap < 0:  # figures in the thousands
            numeral = font("bold")
        x = box.x() + gap / 2
        for (figure, caption), width in zip(terms, widths, strict=True):
            cell = QRectF(x - 40, box.y(), width + 80, box.height() - caption_height - 2)
            painter.setFont(numeral)
            painter.setPen(look.text if caption or figure.isdecimal() else look.quiet)
            painter.drawText(cell, CENTRE, figure)
            painter.setFont(small)
            painter.setPen(look.quiet)
            painter.drawText(
                cell.adjusted(0, cell.height() - 2, 0, caption_height), CENTRE, caption
            )
            x += width + gap
        foreseen = self.coming is not None
        painter.setPen(
            QPen(look.accent, 1.5, Qt.PenStyle.DashLine) if foreseen else Qt.PenStyle.NoPen
        )
        painter.setBrush(look.wash if foreseen else look.accent)
        painter.drawRoundedRect(result, 5, 5)
        painter.setPen(look.accent if foreseen else look.panel)
        under = result.adjusted(0, result.height() - caption_height - 4, 0, -2)
        painter.drawText(under, CENTRE, "Challenge" if costing.challenge else "No roll")
        large = font("numeral")
        large.setPixelSize(
            round(
                large.pixelSize()
                * (1 if costing.challenge >= 1000 else 1.2 if self._stacked else 1.5)
            )
        )
        painter.setFont(large)
        painter.drawText(result.adjusted(0, 0, 0, -caption_height), CENTRE, str(costing.challenge))

    def _paint_bars(self, painter: QPainter, box: QRect, now: Costing, coming: Costing) -> None:
        """A gain stands solid above the line, and a penalty hangs hollow below it."""
        look, pitch = colours(), box.width() / len(CATEGORIES)
        values = [it.value for costing in (now, coming) for it in costing.subtotals.values()]
        top, depth = max(LEAST_SCALE, *values), max(LEAST_SCALE // 2, -min(values))
        room = box.height() - MARK - 3
        below = max(room * depth / (top + depth), room / 4)
        line = round(box.y() + room - below) + 0.5

        def bar(at: int, value: int) -> QRectF:
            height = max(2, abs(value) * (below / depth if value < 0 else (room - below) / top))
            width = min(14, pitch - 5)
            left = round(box.x() + (at + 0.5) * pitch - width / 2) + 0.5
            return QRectF(left, line if value < 0 else line - height, width, height)

        for at, key in enumerate(CATEGORIES):
            value, later = now.subtotals[key].value, coming.subtotals[key].value
            painter.setPen(look.quiet if value < 0 else look.accent)
            painter.setBrush(look.panel if value < 0 else look.accent)
            painter.drawRect(bar(at, value))
            if later != value:
                painter.setPen(QPen(look.accent, 1, Qt.PenStyle.DotLine))
                painter.setBrush(look.wash)
                painter.drawRect(bar(at, later))
            mark = QRect(
                round(box.x() + (at + 0.5) * pitch - MARK / 2), box.bottom() - MARK + 1, MARK, MARK
            )
            icon(f"magic-{key}", look.quiet if later < 0 else look.accent).paint(painter, mark)
        painter.setPen(look.quiet)
        painter.drawLine(QLineF(box.left(), line, box.right(), line))

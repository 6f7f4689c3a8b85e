"""Drawing in large type, in units that make any screen at least 1920 by 1080."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen

from ui.theme import DARK, FontRole, font

FULL_HD = QSizeF(1920, 1080)
MARGIN, GAP = 48, 24
SMALLEST = 30
"""Type that can be read from three metres on a television of 50 inches."""
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def sized(role: FontRole, pixels: int) -> QFont:
    made = font(role)
    made.setPixelSize(pixels)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that it scales evenly
    return made


def cut_top(area: QRectF, height: float, gap: float = 0) -> QRectF:
    """Gives that much of the area, which shrinks. So do the next three."""
    part = QRectF(area.left(), area.top(), area.width(), height)
    area.setTop(part.bottom() + gap)
    return part


def cut_bottom(area: QRectF, height: float, gap: float = 0) -> QRectF:
    part = QRectF(area.left(), area.bottom() - height, area.width(), height)
    area.setBottom(part.top() - gap)
    return part


def cut_left(area: QRectF, width: float, gap: float = 0) -> QRectF:
    part = QRectF(area.left(), area.top(), width, area.height())
    area.setLeft(part.right() + gap)
    return part


def cut_right(area: QRectF, width: float, gap: float = 0) -> QRectF:
    part = QRectF(area.right() - width, area.top(), width, area.height())
    area.setRight(part.left() - gap)
    return part


def inset(area: QRectF, by: float) -> QRectF:
    return area.adjusted(by, by, -by, -by)


def columns(area: QRectF, count: int, widest: float = 9999, gap: float = GAP) -> list[QRectF]:
    """Equal ones, which stand in the middle if they do not fill the area."""
    width = min(widest, (area.width() + gap) / max(1, count) - gap)
    left = area.center().x() - (count * (width + gap) - gap) / 2
    return [
        QRectF(left + at * (width + gap), area.top(), width, area.height()) for at in range(count)
    ]


def fitted(size: QSizeF, area: QRectF) -> QRectF:
    """The largest rectangle of that shape, in the middle of the area."""
    box = QRectF(area.topLeft(), size.scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    box.moveCenter(area.center())
    return box


def scale_for(size: QSizeF) -> float:
    return min(size.width() / FULL_HD.width(), size.height() / FULL_HD.height())


class Slate:
    """It keeps the words that it has drawn, for a screen reader."""

    def __init__(self, painter: QPainter, size: QSizeF) -> None:
        self.painter = painter
        self.scale = scale_for(size)
        self.area = QRectF(0, 0, size.width() / self.scale, size.height() / self.scale)
        self.words: list[str] = []
        painter.scale(self.scale, self.scale)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )

    def write(
        self,
        area: QRectF,
        text: str,
        pixels: int,
        role: FontRole = "body",
        ink: QColor = DARK.text,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        """It wraps, then gets smaller, and at the smallest size is cut short."""
        if not text:
            return
        self.words.append(text)
        flags = align | Qt.TextFlag.TextWordWrap
        while True:
            face = sized(role, pixels)
            needed = QFontMetricsF(face).boundingRect(area, flags, text)
            room = max(area.height(), QFontMetricsF(face).height())
            fits = needed.width() <= area.width() and needed.height() <= room
            if fits or pixels <= SMALLEST:
                break
            pixels = max(SMALLEST, pixels * 7 // 8)
        if not fits:
            lines = max(1, int(room // QFontMetricsF(face).lineSpacing()))
            width = area.width() * (lines - 0.3 if lines > 1 else 1)
            text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, width)
            flags = align | Qt.TextFlag.TextWrapAnywhere
        self.painter.setFont(face)
        self.painter.setPen(ink)
        self.painter.drawText(area, flags | Qt.TextFlag.TextDontClip, text)

    def plate(self, area: QRectF, fill: QColor = DARK.panel, edge: QColor = DARK.line) -> None:
        self.painter.setPen(QPen(edge, 2))
        self.painter.setBrush(fill)
        self.painter.drawRoundedRect(area, 10, 10)

    def picture(self, area: QRectF, image: QImage) -> None:
        self.painter.drawImage(fitted(QSizeF(image.size()), area), image)

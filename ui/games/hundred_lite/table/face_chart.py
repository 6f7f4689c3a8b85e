"""What each of the hundred faces would give, ten to a row."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.clue import DEGREES, Degree
from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES
from rustbelt_desktop.campaign.hundred_lite.rolls import ShownRoll
from rustbelt_desktop.games.hundred_lite.checks import Check
from ui.theme import colours, font

ACROSS = 10
ROW_HEIGHT = 32
SIGNS: dict[Degree, str] = {"critical": "+", "success": "", "failure": "", "fumble": "−"}


class FaceChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._checks: list[Check] = []
        self._face: int | None = None
        self.setAccessibleName("What each face gives")
        self.setMinimumSize(QSize(ACROSS * 32, ACROSS * ROW_HEIGHT))

    def show_checks(self, checks: list[Check]) -> None:
        self._checks = checks
        faces = {key: [str(it.face) for it in checks if it.degree == key] for key in DEGREES}
        self.setAccessibleDescription("; ".join(f"{key}: {' '.join(faces[key])}" for key in faces))
        self.update()

    def ring(self, roll: ShownRoll | None) -> None:
        first = roll.dice[0] if roll and roll.dice else None
        self._face = first.face if first and first.sides == SIDES else None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, width = colours(), self.width() / ACROSS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, check in enumerate(self._checks):
                cell = QRectF(at % ACROSS * width, at // ACROSS * ROW_HEIGHT, width, ROW_HEIGHT)
                box, sign = cell.adjusted(2, 2, -2, -2), SIGNS[check.degree]
                if check.succeeded:
                    painter.setPen(look.accent)
                    painter.setBrush(look.accent if sign else look.wash)
                    painter.drawRoundedRect(box, 3, 3)
                if check.face == self._face:
                    painter.setPen(QPen(look.text, 3))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(box, 3, 3)
                inks = {"critical": look.panel, "failure": look.quiet}
                painter.setPen(inks.get(check.degree, look.text))
                painter.setFont(font("bold" if sign else "body"))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{check.face:02}{sign}")

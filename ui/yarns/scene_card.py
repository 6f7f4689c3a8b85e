"""One scene, as a card on the board."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.wording import clip, last_part, shorten
from rustbelt_desktop.yarns.plot import acts
from ui.theme import colours, font
from ui.widgets.labels import set_tip
from ui.yarns.cards import two_lines

PADDING = 6


def card_height() -> int:
    return (
        2 * QFontMetrics(font("bold")).height() + QFontMetrics(font("small")).height() + 2 * PADDING
    )


class SceneCard(QWidget):
    """It leaves the mouse to the board under it."""

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.scene = Scene()
        self._title = self._place = ""
        self._chosen = False
        self._shown: tuple[int, Scene, str, bool] | None = None
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_scene(self, number: int, scene: Scene, place: str, chosen: bool) -> None:
        if (number, scene, place, chosen) == self._shown:
            return
        self._shown = number, scene, place, chosen
        self.scene, self._chosen = scene, chosen
        self._title = f"{'✓ ' if scene.played else ''}{number}. {shorten(scene.title, NAME_LIMIT)}"
        self._place = last_part(place, NAME_LIMIT)
        self.setAccessibleName(f"Scene: {shorten(scene.title, NAME_LIMIT)}")
        facts = (acts()[scene.act].name, self._place, "played" if scene.played else "")
        self.setAccessibleDescription(", ".join(filter(None, facts)))
        set_tip(
            self,
            "\n".join(filter(None, (self._title, self._place, clip(scene.purpose, LINE_LIMIT)))),
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, board = colours(), self.parentWidget()
        focused = self._chosen and board is not None and board.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            weight = 2.5 if focused else 1.5 if self._chosen else 1
            painter.setPen(QPen(look.accent if self._chosen else look.line, weight))
            painter.setBrush(look.wash if self._chosen else look.panel)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5)
            inside = self.rect().adjusted(PADDING + 2, PADDING, -PADDING, -PADDING)
            painter.setFont(font("bold"))
            painter.setPen(look.quiet if self.scene.played else look.text)
            line = QRect(inside.x(), inside.y(), inside.width(), painter.fontMetrics().height())
            title = list(
                filter(None, two_lines(self._title, painter.fontMetrics(), inside.width()))
            )
            for text in title:
                painter.drawText(line, Qt.AlignmentFlag.AlignLeft, text)
                line.translate(0, line.height())
            painter.setFont(font("small"))
            painter.setPen(look.quiet)
            place = _place(self._place, painter.fontMetrics(), inside.width(), len(title) == 1)
            painter.drawText(inside, Qt.AlignmentFlag.AlignBottom, place)


def _place(whereabouts: str, metrics: QFontMetrics, width: int, may_wrap: bool) -> str:
    """The name gives way, and the Rust after it stays whole."""
    name, comma, rust = whereabouts.rpartition(", ")
    if may_wrap and comma:
        return f"{metrics.elidedText(name, Qt.TextElideMode.ElideRight, width)}\n{rust}"
    room = width - metrics.horizontalAdvance(comma + rust)
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) + comma + rust

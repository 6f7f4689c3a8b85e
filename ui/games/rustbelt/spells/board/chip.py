"""One thing in a tray. It is painted, not built of widgets, so that a drop takes under a frame."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy

from ui.games.rustbelt.spells.board.painted import Painted
from ui.theme import colours, font
from ui.widgets.drag import DragStart
from ui.widgets.icons import icon
from ui.widgets.labels import set_tip

PAD, SPOT, SWITCH = 5, 20, 20
MOST_SHOWN = 160
WRAPPED = Qt.TextFlag.TextWordWrap
Key = Qt.Key
# For each command: its words, and the key that a menu shows for it.
COMMANDS = {
    "edit": ("Edit", "Enter"),
    "more": ("More", "+"),
    "less": ("Less", "−"),
    "switch": ("Switch on or off", "Space"),
    "up": ("Move up", "Alt+Up"),
    "down": ("Move down", "Alt+Down"),
    "remove": ("Remove", "Del"),
}
ICONS = {"less": "minus", "more": "plus", "edit": "magic-edit", "remove": "close"}
KEYS: dict[int, str] = {
    **dict.fromkeys((Key.Key_Return, Key.Key_Enter, Key.Key_F2), "edit"),
    **dict.fromkeys((Key.Key_Plus, Key.Key_Equal, Key.Key_Right), "more"),
    **dict.fromkeys((Key.Key_Minus, Key.Key_Left), "less"),
    **dict.fromkeys((Key.Key_Delete, Key.Key_Backspace), "remove"),
    Key.Key_Space: "switch",
    Key.Key_Up: "previous",
    Key.Key_Down: "next",
}


@dataclass(frozen=True, slots=True)
class Face:
    """What a chip shows."""

    id: str
    title: str
    detail: str
    worth: str = ""
    on: bool | None = None
    """None if it has no switch."""
    has_dial: bool = False

    def offers(self, command: str) -> bool:
        if command in ("more", "less"):
            return self.has_dial
        return command != "switch" or self.on is not None


class Chip(Painted):
    """One thing in a tray, which can be dragged, turned up or down, and removed."""

    commanded = Signal(str)
    dragged = Signal(object)
    menu_requested = Signal(QPoint)

    def __init__(self, face: Face) -> None:
        super().__init__()
        self._press = DragStart()
        self._pointed = ""
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.show_face(face)

    def show_face(self, face: Face) -> None:
        self.face = face
        self._title = face.title if len(face.title) <= MOST_SHOWN else face.title[:MOST_SHOWN] + "…"
        self._measured: tuple[object, QRect] = None, QRect()
        set_tip(self, face.detail)
        self.setAccessibleName(self._title)
        self.setAccessibleDescription(face.detail + (", switched off" if face.on is False else ""))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return self._title_box(width).bottom() + self.fontMetrics().height() + PAD

    def sizeHint(self) -> QSize:
        return QSize(100, 2 * self.fontMetrics().height() + 2 * PAD - 1)

    def spots(self) -> dict[str, QRect]:
        """Where a click gives each command."""
        offered = [command for command in ICONS if self.face.offers(command)]
        left, top = self.width() - 2 - SPOT * len(offered), self.height() - SPOT - 1
        spots = {it: QRect(left + at * SPOT, top, SPOT, SPOT) for at, it in enumerate(offered)}
        if self.face.on is not None:
            spots["switch"] = QRect(0, 0, PAD + SWITCH, self.height())
        return spots

    def _title_box(self, width: int) -> QRect:
        if self._measured[0] != (key := (width, self.font().pixelSize())):
            self._measured = key, self._measure(width)
        return self._measured[1]

    def _measure(self, width: int) -> QRect:
        metrics = self.fontMetrics()
        left = PAD + (2 if self.face.on is None else SWITCH)
        worth = metrics.horizontalAdvance(self.face.worth) + 6 if self.face.worth else 0
        box = QRect(left, PAD - 1, max(20, width - left - PAD - worth), 999)
        box.setHeight(metrics.boundingRect(box, WRAPPED, self._title).height())
        return box

    def _command_at(self, point: QPoint) -> str:
        return next((name for name, spot in self.spots().items() if spot.contains(point)), "")

    def appearance(self) -> object:
        return self.face, self.hasFocus(), self.underMouse(), self._pointed

    def draw(self, painter: QPainter) -> None:
        look, off = colours(), self.face.on is False
        awake = self.hasFocus() or self.underMouse()
        title = self._title_box(self.width())
        edge = Qt.PenStyle.DashLine if off else Qt.PenStyle.SolidLine
        painter.setPen(QPen(look.accent if self.hasFocus() else look.line, 1, edge))
        painter.setBrush(look.wash if awake else look.panel if off else look.ground)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        if self.face.on is not None:
            _paint_switch(painter, QRectF(PAD + 1.5, PAD + 1.5, 12, 12), self.face.on)
        words = self.font()
        words.setStrikeOut(off)
        painter.setFont(words)
        painter.setPen(look.quiet if off else look.text)
        painter.drawText(title, WRAPPED, self._title)
        if self.face.worth:
            painter.setFont(font("bold"))
            corner = self.rect().adjusted(0, PAD - 1, -PAD - 1, 0)
            painter.drawText(corner, Qt.AlignmentFlag.AlignRight, self.face.worth)
        buttons = {it: spot for it, spot in self.spots().items() if it in ICONS} if awake else {}
        room = self.width() - title.x() - PAD - SPOT * len(buttons)
        painter.setFont(font("small"))
        painter.setPen(look.quiet)
        detail = painter.fontMetrics().elidedText(
            self.face.detail, Qt.TextElideMode.ElideRight, room
        )
        painter.drawText(QRect(title.x(), title.bottom() + 2, room + 2, 99), 0, detail)
        for name, spot in buttons.items():
            colour = look.accent if name == self._pointed else look.text
            icon(ICONS[name], colour).paint(painter, spot.adjusted(3, 3, -3, -3))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        command = self._command_at(event.position().toPoint())
        if command and event.button() == Qt.MouseButton.LeftButton:
            self._press.at = None
            self.commanded.emit(command)
        else:
            self._press.begin(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click on a remove button may land on the chip that took its place."""
        command = self._command_at(event.position().toPoint())
        if command not in ("remove", "edit") and event.button() == Qt.MouseButton.LeftButton:
            self.commanded.emit(command or "edit")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press.becomes_a_drag(event) is not None:
            self.dragged.emit(event)
        elif (pointed := self._command_at(event.position().toPoint())) != self._pointed:
            self._pointed = pointed
            set_tip(self, "{} ({})".format(*COMMANDS[pointed]) if pointed else self.face.detail)
            shapes = Qt.CursorShape
            self.setCursor(shapes.PointingHandCursor if pointed else shapes.OpenHandCursor)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = KEYS.get(event.key(), "")
        if event.modifiers() & Qt.KeyboardModifier.AltModifier:
            command = {"previous": "up", "next": "down"}.get(command, "")
        if command and self.face.offers(command):
            self.commanded.emit(command)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_requested.emit(event.globalPos())


def _paint_switch(painter: QPainter, box: QRectF, on: bool) -> None:
    look = colours()
    painter.setPen(QPen(look.accent if on else look.quiet, 1))
    painter.setBrush(look.accent if on else look.panel)
    painter.drawRoundedRect(box, 2, 2)
    if on:
        painter.setPen(QPen(look.panel, 1.7))
        tick = ((2.8, 6.2), (5.2, 8.8), (9.4, 3.4))
        painter.drawPolyline([box.topLeft() + QPointF(x, y) for x, y in tick])

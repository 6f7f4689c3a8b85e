"""The scenes as cards in five columns, which are dragged, or moved with Alt and the arrows."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from rustbelt_desktop.campaign.scene import ACT_KEYS, Scene
from rustbelt_desktop.yarns.plot import acts
from ui.theme import GRID, colours, font
from ui.widgets.buttons import IconButton
from ui.widgets.carrying_keys import claims_alt_arrow
from ui.widgets.drag import Drag, Dragged, DragStart, is_over
from ui.yarns.cards import ARROWS
from ui.yarns.scene_card import SceneCard, card_height

GAP = 4


class SceneBoard(QWidget):
    chosen = Signal(str)
    opened = Signal()
    moved = Signal(str, str, int)
    """A scene's id, its new act, and its place among the other scenes there."""
    wanted = Signal(str)
    """A new scene, in this act."""

    def __init__(self) -> None:
        super().__init__()
        self._cards: list[SceneCard] = []
        self._made: list[SceneCard] = []
        """Those in use, and then any that are kept for the next long Yarn."""
        self._current: SceneCard | None = None
        self._press = DragStart()
        self._carried = ""
        self._gap: tuple[int, int] | None = None
        """While a scene is dragged over the board: the column, and the place in it."""
        self._add = [
            IconButton("plus", f"Add a scene to {acts()[act].name}", partial(self.wanted.emit, act))
            for act in ACT_KEYS
        ]
        for each in self._add:
            each.setParent(self)
        self.setAccessibleName("Scene board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_scenes(self, scenes: list[tuple[int, Scene, str]], current_id: str | None) -> None:
        """Each with its number and its place, in running order."""
        for card in self._cards[len(scenes) :]:
            card.hide()
        self._made += (SceneCard(self) for _ in scenes[len(self._made) :])
        self._cards = self._made[: len(scenes)]
        for card, (number, scene, place) in zip(self._cards, scenes, strict=True):
            card.show_scene(number, scene, place, scene.id == current_id)
        self._current = next((it for it in self._cards if it.scene.id == current_id), None)
        self.setAccessibleDescription(self._current.accessibleName() if self._current else "")
        self._arrange()

    def lane(self, column: int) -> QRect:
        pitch = (self.width() + GAP) / len(ACT_KEYS)
        return QRect(round(column * pitch), 0, round(pitch) - GAP, self.height())

    def sizeHint(self) -> QSize:
        rows = max(1, *map(len, self._columns()))
        if self._gap:
            rows = max(rows, len(self._columns(self._carried)[self._gap[0]]) + 1)
        return QSize(60 * GRID, self._slot(0, rows).top() + self._add[0].sizeHint().height() + GAP)

    def minimumSizeHint(self) -> QSize:
        return QSize(52 * GRID, self.sizeHint().height())

    def _columns(self, without: str = "") -> list[list[SceneCard]]:
        cards = [card for card in self._cards if card.scene.id != without]
        return [[card for card in cards if card.scene.act == act] for act in ACT_KEYS]

    def _slot(self, column: int, row: int) -> QRect:
        lane, top = self.lane(column), self.fontMetrics().height() + GRID + 2
        height = card_height()
        return QRect(lane.x() + 2, top + row * height, lane.width() - 4, height)

    def _arrange(self) -> None:
        """While a card is dragged, the others make room for it."""
        target = self._gap
        for card in self._cards:
            card.setVisible(not (target and card.scene.id == self._carried))
        for column, cards in enumerate(self._columns(self._carried if target else "")):
            gap = target[1] if target and target[0] == column else len(cards) + 1
            first = self._slot(column, 0)
            for row, card in enumerate(cards):
                card.setGeometry(first.translated(0, (row + (row >= gap)) * first.height()))
            foot = self._slot(column, len(cards) + (gap <= len(cards)))
            foot.setHeight(self._add[column].sizeHint().height())
            self._add[column].setGeometry(foot)
        self.updateGeometry()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        shade = look.line.toRgb()
        shade.setAlpha(70)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font("bold"))
            for column, act in enumerate(ACT_KEYS):
                lane = self.lane(column)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(shade)
                painter.drawRoundedRect(QRectF(lane), 6, 6)
                painter.setPen(look.accent)
                painter.drawText(
                    lane.adjusted(0, 5, 0, 0), Qt.AlignmentFlag.AlignHCenter, acts()[act].name
                )
                if not self._cards:
                    painter.save()
                    painter.setFont(font("small"))
                    painter.setPen(look.quiet)
                    words = (
                        self._slot(column, 0)
                        .translated(0, self._add[0].height())
                        .adjusted(4, 0, -4, 0)
                    )
                    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
                    painter.drawText(words, flags, acts()[act].guidance)
                    painter.restore()
            if self._gap:
                painter.setPen(QPen(look.accent, 1.5, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self._slot(*self._gap).adjusted(2, 2, -2, -2), 5, 5)

    def _card_at(self, point: QPoint) -> SceneCard | None:
        return next((card for card in self._cards if card.geometry().contains(point)), None)

    def _column_at(self, point: QPoint) -> int:
        return min(len(ACT_KEYS) - 1, max(0, point.x() * len(ACT_KEYS) // max(1, self.width())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press.begin(event)
        if card := self._card_at(event.position().toPoint()):
            self.chosen.emit(card.scene.id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start = self._press.becomes_a_drag(event)
        if start is not None and (card := self._card_at(start)):
            Drag(self, Dragged(card.scene.id, card.scene.title), self, event)

    def takes(self, dragged: Dragged, point: QPoint) -> bool:
        return is_over(self, point)

    def hover(self, dragged: Dragged, point: QPoint) -> str:
        self._carried, self._gap = dragged.thing, self._place_for(dragged.thing, point)
        self._arrange()
        return f"Move to {acts()[ACT_KEYS[self._gap[0]]].name}"

    def drop(self, dragged: Dragged, point: QPoint) -> None:
        column, row = self._place_for(dragged.thing, point)
        self.moved.emit(dragged.thing, ACT_KEYS[column], row)

    def end_drag(self) -> None:
        self._gap = None
        self._arrange()

    def _place_for(self, scene_id: str, point: QPoint) -> tuple[int, int]:
        inside = self.mapFromGlobal(point)
        column = self._column_at(inside)
        row = (inside.y() - self._slot(0, 0).top()) // card_height()
        return column, min(max(0, row), len(self._columns(scene_id)[column]))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._card_at(point):
            self.opened.emit()
        else:
            self.wanted.emit(ACT_KEYS[self._column_at(point)])

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.update()

    def event(self, event: QEvent) -> bool:
        return claims_alt_arrow(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._current:
            self.opened.emit()
        elif event.key() in ARROWS and self._current:
            carrying = bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)
            self._step(self._current, *ARROWS[event.key()], carrying)
        else:
            super().keyPressEvent(event)

    def _step(self, card: SceneCard, across: int, down: int, carrying: bool) -> None:
        columns, column = self._columns(), ACT_KEYS.index(card.scene.act)
        row = max(0, columns[column].index(card) + down)
        column += across
        while not carrying and 0 <= column < len(columns) and not columns[column]:
            column += across
        if not 0 <= column < len(columns):
            return
        if carrying:
            self.moved.emit(card.scene.id, ACT_KEYS[column], row)
        else:
            self.chosen.emit(columns[column][min(row, len(columns[column]) - 1)].scene.id)

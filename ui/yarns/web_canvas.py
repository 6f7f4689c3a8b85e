"""The web, drawn. People are dragged about, or moved by double-click or with the arrows."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.web import SPAN, on_web
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.web_diagram import Diagram, Node
from rustbelt_desktop.yarns.web_geometry import Area, Arrow, Size, WebFrame, membership_lines
from ui.theme import GRID, colours, font
from ui.widgets.drag import Drag, Dragged, DragStart, is_over
from ui.yarns.cards import ARROWS, two_lines

STEP = SPAN // 40
EDGE = GRID + 4
WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class WebCanvas(QWidget):
    moved = Signal(object, bool)
    """A Node in its new place, and whether a key did it."""
    tie_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._diagram = Diagram()
        self._chosen_id: str | None = None
        self._tie_id: str | None = None
        self._press = DragStart()
        self._held: Node | None = None
        """Whoever is being dragged, where they would be if they were dropped now."""
        self.setAccessibleName("Web of relationships")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def chosen(self) -> Node | None:
        return next((it for it in self._diagram.nodes if it.figure.id == self._chosen_id), None)

    def show_diagram(self, diagram: Diagram, tie_id: str | None) -> None:
        self._diagram, self._tie_id = diagram, tie_id
        self.update()

    def box_of(self, character_id: str) -> QRectF:
        return _rectangle(self._frame().boxes(self._shown())[character_id])

    def minimumSizeHint(self) -> QSize:
        return QSize(36 * GRID, 30 * GRID)

    def _frame(self) -> WebFrame:
        line = self.fontMetrics().height()
        wide = line * (7 if self.width() > 32 * line else 5)
        return WebFrame((self.width() - 2 * EDGE, self.height() - 2 * EDGE), (wide, 2 * line + 6))

    def _shown(self) -> Diagram:
        held = self._held
        nodes = (
            held if held and it.figure.id == held.figure.id else it for it in self._diagram.nodes
        )
        return replace(self._diagram, nodes=tuple(nodes))

    def _arrows(self) -> list[Arrow]:
        metrics = QFontMetrics(font("small"))

        def measure(caption: str) -> Size:
            size = metrics.boundingRect(QRect(0, 0, 6 * metrics.height(), 1000), WRAPPED, caption)
            return size.width() + 6, size.height() + 2

        frame, shown = self._frame(), self._shown()
        return frame.arrows(shown, frame.boxes(shown), measure)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, arrows, shown = colours(), self._arrows(), self._shown()
        boxes = self._frame().boxes(shown)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(look.line)
            painter.setBrush(look.panel)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            band = QColor(look.sweat)
            band.setAlpha(60)
            painter.setPen(QPen(band, 4))
            for ends in membership_lines(shown, boxes):
                painter.drawLine(*(QPointF(x + EDGE, y + EDGE) for x, y in ends))
            for arrow in arrows:
                self._paint_arrow(painter, arrow)
            painter.setFont(font("small"))
            for arrow in arrows:
                if arrow.label:
                    painter.fillRect(_rectangle(arrow.label), look.panel)
                    painter.setPen(
                        look.accent if arrow.tie.relationship.id == self._tie_id else look.text
                    )
                    painter.drawText(_rectangle(arrow.label), WRAPPED, arrow.caption)
            painter.setFont(font("bold"))
            for node in sorted(shown.nodes, key=lambda it: it.figure.id == self._chosen_id):
                self._paint_node(painter, node, _rectangle(boxes[node.figure.id]))

    def _paint_arrow(self, painter: QPainter, arrow: Arrow) -> None:
        current = arrow.tie.relationship.id == self._tie_id
        ink = colours().accent if current else colours().quiet
        style = Qt.PenStyle.DashLine if arrow.tie.relationship.secret else Qt.PenStyle.SolidLine
        start, *head = [QPointF(x + EDGE, y + EDGE) for x, y in (arrow.start, *arrow.head(10))]
        painter.setPen(QPen(ink, 2.4 if current else 1.2, style))
        painter.drawLine(start, head[0])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawPolygon(QPolygonF(head))

    def _paint_node(self, painter: QPainter, node: Node, box: QRectF) -> None:
        look, chosen = colours(), node.figure.id == self._chosen_id
        weight = 2.4 if node.figure.is_player else 1
        edge = look.sweat if node.figure.is_faction else look.quiet
        painter.setPen(QPen(look.accent if chosen else edge, weight))
        painter.setBrush(look.wash if chosen else look.ground)
        if node.figure.is_faction:
            painter.drawRect(box)
            painter.drawRect(box.adjusted(3, 3, -3, -3))
        else:
            painter.drawRoundedRect(box, 6, 6)
        if chosen and self.hasFocus():
            painter.setPen(QPen(look.accent, 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(-4, -4, 4, 4), 9, 9)
        painter.setPen(look.text)
        inside = box.adjusted(3, 0, -3, 0)
        lines = two_lines(
            shorten(node.figure.name, NAME_LIMIT), painter.fontMetrics(), int(inside.width())
        )
        painter.drawText(inside, Qt.AlignmentFlag.AlignCenter, "\n".join(lines).strip())

    def _node_at(self, point: QPointF) -> Node | None:
        boxes = self._frame().boxes(self._diagram)
        under = [
            it for it in self._diagram.nodes if _rectangle(boxes[it.figure.id]).contains(point)
        ]
        return self.chosen if self.chosen in under else next(reversed(under), None)

    def _centred_on(self, node: Node, point: QPointF) -> Node:
        x, y = self._frame().place_of(point.x() - EDGE, point.y() - EDGE)
        return replace(node, x=on_web(x), y=on_web(y))

    def _choose(self, node: Node) -> None:
        self._chosen_id = node.figure.id
        self.setAccessibleDescription(shorten(node.figure.name, NAME_LIMIT))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        self._press.begin(event)
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if node := self._node_at(point):
            self._choose(node)
            return
        for arrow in self._arrows():
            if arrow.label and _rectangle(arrow.label).contains(point):
                self.tie_chosen.emit(arrow.tie.relationship.id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start = self._press.becomes_a_drag(event)
        if start is not None and (node := self._node_at(start.toPointF())):
            grip = start.toPointF() - self.box_of(node.figure.id).center()
            Drag(self, Dragged((node, grip), ""), self, event)

    def takes(self, dragged: Dragged, point: QPoint) -> bool:
        return is_over(self, point)

    def hover(self, dragged: Dragged, point: QPoint) -> str:
        self._held = self._carried_to(dragged, point)
        self.update()
        return ""

    def drop(self, dragged: Dragged, point: QPoint) -> None:
        self.moved.emit(self._carried_to(dragged, point), False)

    def end_drag(self) -> None:
        self._held = None
        self.update()

    def _carried_to(self, dragged: Dragged, point: QPoint) -> Node:
        node, grip = dragged.thing
        return self._centred_on(node, self.mapFromGlobal(point).toPointF() - grip)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.chosen and not self._node_at(event.position()):
            self.moved.emit(self._centred_on(self.chosen, event.position()), False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        nodes, chosen = self._diagram.nodes, self.chosen
        if nodes and (event.key() == Qt.Key.Key_Space or (event.key() in ARROWS and not chosen)):
            self._choose(nodes[(nodes.index(chosen) + 1) % len(nodes) if chosen else 0])
        elif chosen and event.key() in ARROWS:
            across, down = ARROWS[event.key()]
            x, y = on_web(chosen.x + across * STEP), on_web(chosen.y + down * STEP)
            self.moved.emit(replace(chosen, x=x, y=y), True)
        else:
            super().keyPressEvent(event)


def _rectangle(area: Area) -> QRectF:
    return QRectF(*area.corner, area.width, area.height).translated(EDGE, EDGE)

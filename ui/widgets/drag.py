"""The one way to drag something within the window.

Not by QDrag, whose picture cannot change on the way to show what the drop would do.
"""

from dataclasses import dataclass
from typing import Any, Protocol

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.theme import GRID, colours, font

WIDTH = 27 * GRID
INTERRUPTING = (QEvent.Type.FocusOut, QEvent.Type.Hide)


@dataclass(frozen=True, slots=True)
class Dragged:
    """What is under the pointer. With no title it has no card, and its target draws it."""

    thing: Any
    title: str
    chip: str | None = None
    """The id of the chip that it is, if it does not come from the palette."""


class DropTarget(Protocol):
    """Whatever takes the drop. Points are global."""

    def takes(self, dragged: Dragged, point: QPoint) -> bool:
        """If not, nothing else is asked, and a drop there changes nothing."""

    def hover(self, dragged: Dragged, point: QPoint) -> str:
        """Says what a drop here would do."""

    def drop(self, dragged: Dragged, point: QPoint) -> None: ...

    def end_drag(self) -> None:
        """Stop showing what a drop would do."""


def is_over(widget: QWidget, point: QPoint) -> bool:
    """Whether a global point is on a part of the widget that can be seen."""
    under = widget.window().childAt(widget.window().mapFromGlobal(point))
    return under is widget or (under is not None and widget.isAncestorOf(under))


class DragStart:
    """Tells when a press has moved far enough to be a drag."""

    def __init__(self) -> None:
        self.at: QPoint | None = None

    def begin(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        self.at = event.position().toPoint() if left else None

    def becomes_a_drag(self, event: QMouseEvent) -> QPoint | None:
        """Where it began, once."""
        start = self.at
        if start is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return None
        moved = (event.position().toPoint() - start).manhattanLength()
        if moved < QApplication.startDragDistance():
            return None
        self.at = None
        return start


class Drag(QWidget):
    """The card under the pointer. It lasts until the button is let go, or Escape is pressed."""

    def __init__(
        self, source: QWidget, dragged: Dragged, target: DropTarget, event: QMouseEvent
    ) -> None:
        super().__init__(source.window())
        self.caption = ""
        self._dragged, self._target = dragged, target
        self.setAccessibleName("Being dragged")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(WIDTH, 2 * self.fontMetrics().height() + 2 * GRID)
        self.window().windowHandle().installEventFilter(self)
        QApplication.setOverrideCursor(Qt.CursorShape.ClosedHandCursor)
        self._follow(event.globalPosition().toPoint())
        self.setVisible(bool(dragged.title))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent):
            point = event.globalPosition().toPoint()
            if event.buttons() & Qt.MouseButton.LeftButton:
                self._follow(point)
                return True
            released = kind == QEvent.Type.MouseButtonRelease
            lands = released and self._target.takes(self._dragged, point)
            self._end()
            if lands:
                self._target.drop(self._dragged, point)
            return False  # Qt has its own grab to release
        if kind == QEvent.Type.ShortcutOverride:
            event.accept()  # so that Ctrl+Z cannot take away what is being carried
            return True
        escaped = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if escaped or kind in INTERRUPTING:
            self._end()
        return isinstance(event, QKeyEvent)

    def _follow(self, point: QPoint) -> None:
        if self._target.takes(self._dragged, point):
            self.caption = self._target.hover(self._dragged, point)
        else:
            self.caption = "Nothing changes here"
            self._target.end_drag()
        self.setAccessibleDescription(self.caption)
        room, at = self.window().size() - self.size(), self.window().mapFromGlobal(point)
        self.move(min(at.x() + GRID, room.width()), min(at.y() + GRID, room.height()))
        self.update()

    def _end(self) -> None:
        self.window().windowHandle().removeEventFilter(self)
        QApplication.restoreOverrideCursor()
        self._target.end_drag()
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        line = box.adjusted(GRID + 2, GRID - 2, -GRID, -box.height() / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look.accent, 1.5))
            painter.setBrush(look.panel)
            painter.drawRoundedRect(box, 6, 6)
            for text, face, colour in (
                (shorten(self._dragged.title, NAME_LIMIT), font(), look.text),
                (self.caption, font("bold"), look.accent),
            ):
                painter.setFont(face)
                painter.setPen(colour)
                shown = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, int(line.width())
                )
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, shown)
                line.translate(0, line.height())

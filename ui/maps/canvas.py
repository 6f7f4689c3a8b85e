"""The map under the user's hands: it passes the mouse and the keys to the tool."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QTextEdit

from rustbelt_desktop.campaign.hex_map import Fixture, Place, Way
from rustbelt_desktop.maps.art.marks import RUST, Look, Mark, Shape
from rustbelt_desktop.maps.art.outlines import outline_of
from rustbelt_desktop.maps.art.symbols import PARTY_BLUE, circle
from rustbelt_desktop.maps.art.ways import eased
from rustbelt_desktop.maps.plans.walls import joined, outline
from rustbelt_desktop.model.hex_grid import Bounds, Hex, Point
from rustbelt_desktop.model.records import find
from ui.maps.editor import MapEditor
from ui.maps.gm_view import gm_view
from ui.maps.tools.building import RoomTool
from ui.maps.tools.paint import Brush, Fill, Pick, Rectangle, pick_up
from ui.maps.tools.select import Select
from ui.maps.tools.tool import Pointer, highlight
from ui.maps.tools.toolbox import Toolbox
from ui.maps.viewport import Viewport
from ui.widgets.drag import is_over

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ARROWS: dict[int, Hex] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}


LEAN = 0.001
"""The arrow keys stop this far past a cell's middle, so a door goes in the wall ahead."""


class Canvas(Viewport):
    hovered = Signal()

    def __init__(self, editor: MapEditor, toolbox: Toolbox) -> None:
        super().__init__()
        self._editor, self._toolbox = editor, toolbox
        self.hover: Hex | None = None
        """The hex under the pointer, or where the arrow keys have come to."""
        self._using_tool = self._space_down = False
        self._panning_from: QPointF | None = None
        self._showing: tuple[object, ...] = ()
        self.setAccessibleName("Map")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        editor.map_changed.connect(self._follow)
        editor.hand_changed.connect(self._follow_hand)
        editor.desk.document.replaced.connect(self.fit)
        for signal in (editor.hand_changed, editor.selection_changed, editor.overlay_changed):
            signal.connect(self.update)
        self._gm_view = gm_view(editor.desk)
        self._gm_view.pointed.connect(self._ring)
        self.view_changed.connect(self._tell_view)
        self._follow()

    def _ring(self, _map_id: str, point: Point) -> None:
        self.point_out(point)

    def _tell_view(self) -> None:
        if self.tiles:
            self._gm_view.move(self.tiles.map.id, self.in_view)

    def overlay(self, look: Look) -> Iterator[Mark]:
        yield from self._floor_below(look)
        if selection := self._editor.selection:
            feature, lattice = selection[1], self._editor.map.lattice
            if isinstance(shown := find(selection[0].of(self._editor.map), feature.id), Way):
                yield Shape([eased(shown.hexes, lattice)], None, RUST, look.weight(0.9, 9), 0.4)
            elif isinstance(feature, Fixture):
                yield from highlight([*joined(outline((feature.area,)))], look, RUST, 2.4)
            elif isinstance(feature, Place) and feature.room:
                edges = joined(outline(feature.room.areas))
                yield Shape(edges, None, RUST, look.weight(0.3, 5), 0.45, square=True)
            elif self._editor.map.sort == "picture":
                yield from highlight(
                    [circle(*lattice.centre(feature.at), 1.2 * look.small)], look, RUST, 2.4
                )
            else:
                yield from highlight(outline_of({feature.at}, lattice), look, RUST, 2.4)
        if self._editor.shown and not self._space_down:
            yield from self._toolbox.tool.overlay(self.hover, look)

    def _floor_below(self, look: Look) -> Iterator[Mark]:
        """While rooms are drawn on another floor, the ground floor's walls show through."""
        editor = self._editor
        if editor.shown and editor.shown.floor_of and isinstance(self._toolbox.tool, RoomTool):
            rooms = (room for _, room in editor.floors[0].rooms if room.form != "yard")
            walls = [edge for room in rooms for edge in joined(outline(room.areas))]
            yield Shape(walls, None, PARTY_BLUE, look.weight(0, 1), 0.35)

    def _follow(self) -> None:
        hex_map = self._editor.shown
        showing = (hex_map.id, hex_map.block, self._editor.desk.secrets_hidden) if hex_map else ()
        afresh, self._showing = showing != self._showing, showing
        if afresh:
            self._using_tool, self.hover = False, None
            self._toolbox.tool.put_down()
        if hex_map:
            self._follow_hand()
            self.show_map(hex_map, self._editor.party, afresh)
        else:
            self.tiles = None

    def _follow_hand(self) -> None:
        painting = isinstance(self._toolbox.tool, Brush | Fill | Pick | Rectangle)
        shown, for_gm = self._editor.shown, not self._editor.desk.secrets_hidden
        always = shown is not None and shown.sort != "hexes" and for_gm
        self.veiled = always or (painting and self._editor.hand.layer == "explored")
        self._show_cursor()

    def _show_cursor(self) -> None:
        shapes = Qt.CursorShape
        if self._panning_from is not None or self._space_down:
            self.setCursor(
                shapes.OpenHandCursor if self._panning_from is None else shapes.ClosedHandCursor
            )
        else:
            selecting = isinstance(self._toolbox.tool, Select)
            self.setCursor(shapes.ArrowCursor if selecting else shapes.CrossCursor)

    def _hover_over(self, at: Hex | None) -> bool:
        if at == self.hover:
            return False
        self.hover = at
        self.hovered.emit()
        self.update()
        return True

    def _pointer(self, point: tuple[float, float], modifiers: Qt.KeyboardModifier) -> Pointer:
        assert self.tiles
        x, y = self._toolbox.tool.point = point
        under = self.tiles.lettering.spacing.within(Bounds(x, y, x, y).grown(0.01))
        owner = under[-1].owner if under else None
        return Pointer(
            self.tiles.map.lattice.cell_at(point), owner, bool(modifiers & Modifier.ShiftModifier)
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tiles is None or self._using_tool:
            return
        if self._space_down or event.button() != Qt.MouseButton.LeftButton:
            self._panning_from = event.position()
            self._show_cursor()
            return
        tool = self._toolbox.tool
        pointer = self._pointer(self.point_at(event.position()), event.modifiers())
        self._hover_over(pointer.at)
        if event.modifiers() & Modifier.AltModifier and isinstance(tool, Brush | Fill):
            pick_up(self._editor, pointer.at)
            return
        self._using_tool = True
        twice = event.type() == QEvent.Type.MouseButtonDblClick
        tool.double_click(pointer) if twice else tool.press(pointer)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is not None:
            self.pan(event.position() - self._panning_from)
            self._panning_from = event.position()
        elif self.tiles:
            tool = self._toolbox.tool
            tool.point = self.point_at(event.position())
            at = self.tiles.map.lattice.cell_at(tool.point)
            if tool.precise:
                self.update()
            if self._hover_over(at) and self._using_tool:
                self._toolbox.tool.drag(Pointer(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panning_from = None
        if self._using_tool and event.button() == Qt.MouseButton.LeftButton:
            self._using_tool = False
            tool, on_the_map = self._toolbox.tool, is_over(self, event.globalPosition().toPoint())
            tool.release() if on_the_map or not tool.carries else tool.cancel()
        self._show_cursor()
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        """So that Space pans, rather than pressing the button that was last clicked."""
        typing = isinstance(QApplication.focusWidget(), QLineEdit | QTextEdit | QAbstractSpinBox)
        if self.isActiveWindow() and not typing:
            self.setFocus()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover_over(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_down = False
        self._show_cursor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, tool = event.key(), self._toolbox.tool
        if self.tiles is None:
            super().keyPressEvent(event)
        elif key == Key.Key_Space:
            self._space_down = True
            self._show_cursor()
        elif key == Key.Key_Escape:
            tool.cancel()
            tool.release()
            self._using_tool = False
            self._editor.select(None)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self._editor.delete_selection()
        elif key in ARROWS:
            self._step(ARROWS[key], bool(event.modifiers() & Modifier.ShiftModifier))
        elif key in (Key.Key_Return, Key.Key_Enter) and self.hover:
            point = tool.point if tool.precise else self._editor.map.lattice.centre(self.hover)
            tool.press(self._pointer(point, event.modifiers()))
            tool.release()
        else:
            super().keyPressEvent(event)
        self.update()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space and not event.isAutoRepeat():
            self._space_down = False
            self._show_cursor()
            self.update()
        elif event.key() == Key.Key_Shift and self._using_tool and not QApplication.mouseButtons():
            self._using_tool = False
            self._toolbox.tool.release()

    def _step(self, by: Hex, dragging: bool) -> None:
        """With Shift the arrows drag, until it is let go."""
        block, selection = self._editor.map.block, self._editor.selection
        lattice = self._editor.map.lattice
        middle = lattice.cell_at(self.point_at(QPointF(self.rect().center())))
        start = block.nearest(self.hover or (selection[1].at if selection else middle))
        end = block.nearest((start[0] + by[0], start[1] + by[1]))
        if dragging and not self._using_tool:
            self._using_tool = True
            self._toolbox.tool.point = lattice.centre(start)
            self._toolbox.tool.press(Pointer(start, self._editor.selected))
        x, y = lattice.centre(end)
        self._toolbox.tool.point = x + by[0] * LEAN, y + by[1] * LEAN
        if dragging:
            self._toolbox.tool.drag(Pointer(end))
        self._hover_over(end)
        self.bring_into_view(end)

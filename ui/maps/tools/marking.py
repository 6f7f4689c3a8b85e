"""The tools that mark a spot or a distance, and leave nothing on the map."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QTimer

from rustbelt_desktop.maps.art.marks import RUST, Look, Shape
from rustbelt_desktop.maps.art.symbols import circle
from rustbelt_desktop.maps.picture_maps import scaled
from rustbelt_desktop.model.hex_grid import Hex, Point
from ui.maps.dialogs import ask_distance
from ui.maps.editor import MapEditor
from ui.maps.gm_view import gm_view
from ui.maps.tools.tool import Pointer, Tool, highlight


class ScaleTool(Tool):
    """Drag along a known distance, or click at each end of it."""

    precise = True

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._start: Point | None = None

    def press(self, pointer: Pointer) -> None:
        if self._start is None and self.editor.map.block.has(pointer.at):
            self._start = self.point

    def release(self) -> None:
        if self._start and math.dist(self._start, self.point) >= 1:
            start, end = self._start, self.point
            QTimer.singleShot(0, self.editor, lambda: self._ask(start, end))

    def _ask(self, start: Point, end: Point) -> None:
        editor = self.editor
        answer = ask_distance(editor.page, editor.map, math.dist(start, end))
        self.cancel()
        if answer:
            length, unit, cell, shape = answer
            if editor.change(
                "Set the scale", lambda it: scaled(it, start, end, length, unit, cell, shape)
            ):
                editor.take(tool="select")
        editor.overlay_changed.emit()

    def cancel(self) -> None:
        self._start = None

    def put_down(self) -> None:
        self.cancel()

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Shape]:
        if self._start:
            ends = [circle(*end, look.weight(0, 4)) for end in (self._start, self.point)]
            yield from highlight([[self._start, self.point], *ends], look, RUST, 2)


class PointTool(Tool):
    def press(self, pointer: Pointer) -> None:
        gm_view(self.editor.desk).pointed.emit(self.editor.map.id, self.point)

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Shape]:
        return iter(())

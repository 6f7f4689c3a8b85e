"""The route tool: click the stops of a journey."""

from collections.abc import Iterator

from PySide6.QtCore import Signal

from rustbelt_desktop.maps.art.marks import WHITE, Look, Mark, Shape
from rustbelt_desktop.maps.art.symbols import PARTY_BLUE, circle
from rustbelt_desktop.maps.art.ways import eased
from rustbelt_desktop.maps.routes import Route, plan_route, travels
from rustbelt_desktop.model.hex_grid import Hex
from ui.maps.editor import MapEditor
from ui.maps.tools.tool import Pointer, Tool, highlight
from ui.widgets.work import Worker


class Planner(Worker):
    """Finds the route on a thread, since across a large map that takes a while."""

    planned = Signal()

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._editor = editor
        self._map = editor.shown
        self.stops: list[Hex] = []
        self.travel, self.quickest = "car", True
        self.route: Route | None = None
        self.done.connect(self._take)
        editor.map_changed.connect(self._follow)

    def plan(self, stops: list[Hex]) -> None:
        """On a site plan, a first stop puts the party on foot."""
        if len(stops) == 1 and not self.stops and self._editor.map.sort == "plan":
            self.travel = "foot"
        self.stops = stops
        if len(stops) > 1:
            job = self._editor.map, stops, travels()[self.travel], self.quickest
            self.submit(lambda _: plan_route(*job))
        else:
            self.cancel()
            self._take(None)

    def _follow(self) -> None:
        if self._map is not self._editor.shown:
            if self._map and self._editor.shown and self._map.id != self._editor.shown.id:
                self.plan([])
            self._map = self._editor.shown
            if self.stops:
                self.plan(self.stops if self._map else [])

    def _take(self, route: Route | None) -> None:
        self.route = route
        self.planned.emit()
        self._editor.overlay_changed.emit()


class RouteTool(Tool):
    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self.planner = Planner(editor)

    def press(self, pointer: Pointer) -> None:
        if self.editor.map.block.has(pointer.at):
            stops = self.planner.stops
            self.planner.plan(stops if stops[-1:] == [pointer.at] else [*stops, pointer.at])

    def drag(self, pointer: Pointer) -> None:
        """It moves the last stop; from the first, it draws out a second."""
        if stops := self.planner.stops:
            self.planner.plan([*(stops[:-1] or stops), self.editor.map.block.nearest(pointer.at)])

    def cancel(self) -> None:
        self.planner.plan([])

    def put_down(self) -> None:
        self.cancel()

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Mark]:
        yield from super().overlay(hover, look)
        lattice = self.editor.map.lattice
        if route := self.planner.route:
            yield from highlight([eased(route.hexes, lattice)], look, PARTY_BLUE, 3.5)
        if stops := [circle(*lattice.centre(at), look.weight(0.2, 5)) for at in self.planner.stops]:
            yield Shape(stops, PARTY_BLUE, WHITE, look.weight(0, 2))

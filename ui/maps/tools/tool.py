"""What the canvas asks of a tool."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.site_plan import Area
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.maps.art.marks import INK, RUST, WHITE, Line, Look, Mark, Shape
from rustbelt_desktop.maps.art.outlines import outline_of
from rustbelt_desktop.maps.art.plans import rectangle
from rustbelt_desktop.maps.legend import length_text
from rustbelt_desktop.maps.plans.rooms import area_between
from rustbelt_desktop.model.hex_grid import Hex, Point
from ui.maps.editor import MapEditor


@dataclass(frozen=True, slots=True)
class Pointer:
    """The hex under the pointer, and the id of any feature that it is over."""

    at: Hex
    """It may be off the map."""
    over: str | None = None
    """The id of the sign or the name that is under it, when it is pressed."""
    shift: bool = False


def highlight(lines: list[Line], look: Look, colour: str = INK, weight: float = 1.6) -> list[Shape]:
    """Edged in white, so that it shows on any ground."""
    return [
        Shape(lines, None, WHITE, look.weight(0, weight + 2), 0.85),
        Shape(lines, None, colour, look.weight(0, weight)),
    ]


class Tool:
    """What pressing, dragging and releasing do on the map."""

    carries = False
    """It drags things about, so letting go off the map puts them back."""
    precise = False
    """Its overlay follows `point` within a cell."""

    def __init__(self, editor: MapEditor) -> None:
        self.editor = editor
        self.point: Point = 0, 0
        """Exactly where the pointer is. The canvas keeps it up to date."""
        self._gesture: tuple[object, Campaign] | None = None

    def press(self, pointer: Pointer) -> None:
        pass

    def drag(self, pointer: Pointer) -> None:
        pass

    def release(self) -> None:
        self._gesture = None

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def cancel(self) -> None:
        """Take back the gesture that is under way."""
        if self._gesture:
            before = self._gesture[1]
            self.apply("Cancel", lambda _: before)
            self._gesture = None

    def put_down(self) -> None:
        """Another tool or map has been chosen."""
        self._gesture = None

    def footprint(self, at: Hex) -> Collection[Hex]:
        return {at}

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Mark]:
        if hover and self.editor.map.block.has(hover):
            yield from highlight(outline_of(self.footprint(hover), self.editor.map.lattice), look)

    def apply(self, label: str, edit: Edit) -> bool:
        """All that is applied between a press and its release is one undo step."""
        document = self.editor.desk.document
        self._gesture = self._gesture or (object(), document.campaign)
        return document.apply(label, edit, self._gesture[0])


class AreaTool(Tool):
    """Drags out a rectangle, and does nothing until it is let go."""

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._start: Pointer | None = None
        self._area = Area()

    def finish(self, area: Area, shift: bool) -> None:
        raise NotImplementedError

    def press(self, pointer: Pointer) -> None:
        self._start = pointer
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._start:
            hex_map = self.editor.map
            self._area = area = area_between(
                *map(hex_map.block.nearest, (self._start.at, pointer.at))
            )
            if hex_map.sort == "plan":
                tall = length_text(area.height * hex_map.scale, hex_map.unit)
                self.editor.desk.notice.emit(f"{area.width * hex_map.scale:,} by {tall}")

    def release(self) -> None:
        start, self._start = self._start, None
        if start and (
            self.editor.map.block.has(start.at) or self._area.width * self._area.height > 1
        ):
            self.finish(self._area, start.shift)
        super().release()

    def cancel(self) -> None:
        self._start = None

    def put_down(self) -> None:
        self.cancel()

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Mark]:
        if self._start is None:
            yield from super().overlay(hover, look)
            return
        area = self._area
        block = self.editor.map.lattice.block(
            range(area.column, area.right), range(area.row, area.bottom)
        )
        corners = rectangle(block.bounds)
        yield Shape([corners], RUST, opacity=0.12)
        yield from highlight([[*corners, corners[0]]], look, RUST, 2.2)

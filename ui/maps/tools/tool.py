"""What the canvas asks of a tool."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.maps.art.marks import INK, WHITE, Line, Look, Shape
from rustbelt_desktop.maps.art.outlines import outline_of
from rustbelt_desktop.model.hex_grid import Hex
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

    def __init__(self, editor: MapEditor) -> None:
        self.editor = editor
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

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Shape]:
        if hover and self.editor.map.block.has(hover):
            yield from highlight(outline_of(self.footprint(hover)), look)

    def apply(self, label: str, edit: Edit) -> bool:
        """All that is applied between a press and its release is one undo step."""
        document = self.editor.desk.document
        self._gesture = self._gesture or (object(), document.campaign)
        return document.apply(label, edit, self._gesture[0])

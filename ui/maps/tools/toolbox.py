"""Every tool, with its key and its button."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hex_map import MapSort
from ui.maps.editor import MapEditor, PaintLayer
from ui.maps.tools.building import (
    ClearTool,
    CorridorTool,
    DoorTool,
    RoomTool,
    StairsTool,
    StampTool,
    WallTool,
)
from ui.maps.tools.features import LabelTool, PartyTool, PathTool, PlaceTool
from ui.maps.tools.marking import PointTool, ScaleTool
from ui.maps.tools.moved import Moved
from ui.maps.tools.paint import Brush, Eraser, Fill, Lower, Pick, Raise, Rectangle, Smooth
from ui.maps.tools.route import RouteTool
from ui.maps.tools.select import Select
from ui.maps.tools.tool import Tool
from ui.widgets.buttons import IconButton, action
from ui.widgets.labels import set_tip, show_if
from ui.widgets.layouts import Flow, holding, row


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    key: str
    make: type[Tool]
    advice: str
    layer: PaintLayer | None = None
    """The layer that it takes in hand, if it has only the one."""


TOOLS = {
    "select": ToolSpec(
        "Select and move",
        "V",
        Select,
        "Click a place, label or path to edit it, and drag to move it. On hexes, drag over "
        "open land to select a block, then drag the block.",
    ),
    "room": ToolSpec(
        "Room",
        "R",
        RoomTool,
        "Drag out a room, and the walls follow. Shift-drag adds to the one that is selected.",
    ),
    "corridor": ToolSpec(
        "Corridor",
        "C",
        CorridorTool,
        "Drag it out. It goes round rooms, and joins a corridor that it touches.",
    ),
    "wall": ToolSpec("Wall", "W", WallTool, "Drag from corner to corner, for a partition."),
    "door": ToolSpec("Door", "D", DoorTool, "Click a wall. Click again to take it out."),
    "stairs": ToolSpec(
        "Stairs",
        "L",
        StairsTool,
        "Click, or drag to stretch. Q turns. With the Select tool, a double click follows stairs.",
    ),
    "stamp": ToolSpec("Stamp", "S", StampTool, "Click, or drag to stretch. Q turns."),
    "clear": ToolSpec(
        "Knock down", "K", ClearTool, "Drag over floor, stamps and partitions to take them out."
    ),
    "scale": ToolSpec(
        "Scale",
        "K",
        ScaleTool,
        "Drag along something of a known length, such as the picture's scale bar or a few of "
        "its own squares. The grid starts where you do.",
    ),
    "fog": ToolSpec(
        "Uncover", "N", Brush, "The Rectangle tool (X) uncovers a block at once.", "explored"
    ),
    "box": ToolSpec("Rectangle", "X", Rectangle, "Drag over what is to be painted."),
    "brush": ToolSpec("Brush", "B", Brush, "Shift-click paints a line. Alt-click picks."),
    "fill": ToolSpec("Fill", "F", Fill, "Fills all that is joined to a spot and like it."),
    "erase": ToolSpec("Erase", "E", Eraser, "Erasing Rust uncovers what was derived."),
    "pick": ToolSpec("Pick", "I", Pick, "Click a hex to paint with what it has."),
    "rust-set": ToolSpec("Set Rust", "R", Brush, "Derive Rust keeps what you paint.", "rust"),
    "rust-raise": ToolSpec("Raise Rust", "U", Raise, "Once for each hex in a stroke.", "rust"),
    "rust-lower": ToolSpec("Lower Rust", "D", Lower, "Once for each hex in a stroke.", "rust"),
    "rust-smooth": ToolSpec("Smooth Rust", "S", Smooth, "Evens out neighbouring hexes.", "rust"),
    "path": ToolSpec(
        "Path", "P", PathTool, "Drag, or click along the way and twice at the end.", "paths"
    ),
    "place": ToolSpec(
        "Place",
        "A",
        PlaceTool,
        "Click, and type the name. Shift-click adds one where another stands.",
    ),
    "label": ToolSpec("Label", "T", LabelTool, "Click, and type the words."),
    "party": ToolSpec(
        "Party",
        "M",
        PartyTool,
        "Click where the party stands. A room that it stands in is entered.",
    ),
    "route": ToolSpec("Route", "O", RouteTool, "Click the start, then each stop. Esc clears it."),
    "point": ToolSpec("Point", "G", PointTool, "Click to ring a spot on the players' screen."),
}
GROUPS = (
    ("select",),
    ("room", "corridor", "wall", "door", "stairs", "stamp", "clear"),
    ("scale", "fog"),
    ("brush", "box", "fill", "erase", "pick"),
    ("rust-set", "rust-raise", "rust-lower", "rust-smooth"),
    ("path", "place", "label"),
    ("party", "route", "point"),
)
LEFT_OUT: dict[MapSort, set[str]] = {
    "hexes": {*GROUPS[1], *GROUPS[2]},
    "picture": {*GROUPS[1], "pick"},
    "plan": {*GROUPS[4], "scale", "pick"},
}


def tools_for(editor: MapEditor) -> list[str]:
    """Two tools that share a key are never offered together."""
    left_out = LEFT_OUT[editor.shown.sort if editor.shown else "hexes"]
    return [
        key
        for group in GROUPS
        for key in group
        if key not in left_out and (editor.with_rust or TOOLS[key].layer != "rust")
    ]


class Toolbox(QWidget):
    def __init__(self, editor: MapEditor, page: QWidget) -> None:
        """The keys work wherever the focus is in `page`, except in a text."""
        super().__init__()
        self._editor = editor
        self.moved = Moved(editor)
        self.tools = {key: spec.make(editor) for key, spec in TOOLS.items()} | {"moved": self.moved}
        self.tool = self.tools[editor.hand.tool]
        self._buttons: dict[str, IconButton] = {}
        self._keys: dict[str, QAction] = {}
        self._offered: list[str] = []
        for key, spec in TOOLS.items():
            choose = partial(self.choose, key)
            made = self._buttons[key] = IconButton(f"map-{key}", f"{spec.name} tool", choose)
            made.setCheckable(True)
            made.setIconSize(made.iconSize() * 1.15)
            set_tip(made, f"{spec.name} ({spec.key})")
            self._keys[key] = action(page, spec.name, choose, spec.key, local=True)
        self._groups = {
            group: holding(row(*map(self._buttons.__getitem__, group), spacing=0))
            for group in GROUPS
        }
        self.setLayout(Flow(*self._groups.values(), spacing=10))
        editor.hand_changed.connect(self._follow)
        editor.map_changed.connect(self._offer)
        self._offer()
        self._follow()

    def choose(self, key: str) -> None:
        layer = TOOLS[key].layer or self._editor.hand.layer
        if layer == "paths" and key not in ("path", "erase"):
            layer = "terrain"
        self._editor.take(tool=key, layer=layer)

    def _offer(self) -> None:
        editor, offered = self._editor, tools_for(self._editor)
        if offered == self._offered:
            return
        self._offered = offered
        for key in TOOLS:
            show_if(self._buttons[key], key in offered)
            self._keys[key].setEnabled(key in offered)
        for group, widget in self._groups.items():
            show_if(widget, any(key in offered for key in group))
        if editor.hand.tool not in offered:
            editor.take(tool="select")
        if editor.shown and editor.shown.backdrop:
            editor.take(layer="explored", size=5 if editor.shown.sort == "picture" else 2)
        elif editor.hand.layer == "rust" and not editor.with_rust:
            editor.take(layer="terrain")

    def _follow(self) -> None:
        chosen = self._editor.hand.tool
        if self.tool is not self.tools[chosen]:
            self.tool.put_down()
            self.tool = self.tools[chosen]
        for key, each in self._buttons.items():
            each.setChecked(key == chosen)

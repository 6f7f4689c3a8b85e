"""Every tool, with its key and its button."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from ui.maps.editor import MapEditor, PaintLayer
from ui.maps.tools.features import LabelTool, PartyTool, PathTool, PlaceTool
from ui.maps.tools.moved import Moved
from ui.maps.tools.paint import Brush, Eraser, Fill, Lower, Pick, Raise, Smooth
from ui.maps.tools.route import RouteTool
from ui.maps.tools.select import Select
from ui.maps.tools.tool import Tool
from ui.widgets.buttons import IconButton, action
from ui.widgets.labels import set_tip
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
        "Click a place, label or path to edit it, and drag to move it. Drag over open land to "
        "select a block, then drag the block.",
    ),
    "brush": ToolSpec("Brush", "B", Brush, "Shift-click paints a line. Alt-click picks."),
    "fill": ToolSpec("Fill", "F", Fill, "Fills all that is joined to a hex and like it."),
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
        "Click a hex, and type the name. Shift-click adds one where another stands. After a new "
        "city or ghost town, Derive Rust.",
    ),
    "label": ToolSpec("Label", "T", LabelTool, "Click a hex, and type the words."),
    "party": ToolSpec(
        "Party",
        "M",
        PartyTool,
        "Click where the party stands. Spells and Rust checks use the Rust there.",
    ),
    "route": ToolSpec("Route", "O", RouteTool, "Click the start, then each stop. Esc clears it."),
}
GROUPS = (1, 5, 9, 12, 14)


class Toolbox(QWidget):
    def __init__(self, editor: MapEditor, page: QWidget) -> None:
        """The keys work wherever the focus is in `page`, except in a text."""
        super().__init__()
        self._editor = editor
        self.moved = Moved(editor)
        self.tools = {key: spec.make(editor) for key, spec in TOOLS.items()} | {"moved": self.moved}
        self.tool = self.tools[editor.hand.tool]
        self._buttons: dict[str, IconButton] = {}
        for key, spec in TOOLS.items():
            choose = partial(self.choose, key)
            made = self._buttons[key] = IconButton(f"map-{key}", f"{spec.name} tool", choose)
            made.setCheckable(True)
            made.setIconSize(made.iconSize() * 1.15)
            set_tip(made, f"{spec.name} ({spec.key})")
            action(page, spec.name, choose, spec.key, local=True)
        buttons = list(self._buttons.values())
        groups = (buttons[start:end] for start, end in zip((0, *GROUPS), GROUPS, strict=False))
        self.setLayout(Flow(*(holding(row(*group, spacing=0)) for group in groups), spacing=10))
        editor.hand_changed.connect(self._follow)
        self._follow()

    def choose(self, key: str) -> None:
        layer = TOOLS[key].layer or self._editor.hand.layer
        if layer == "paths" and key not in ("path", "erase"):
            layer = "terrain"
        self._editor.take(tool=key, layer=layer)

    def _follow(self) -> None:
        chosen = self._editor.hand.tool
        if self.tool is not self.tools[chosen]:
            self.tool.put_down()
            self.tool = self.tools[chosen]
        for key, each in self._buttons.items():
            each.setChecked(key == chosen)

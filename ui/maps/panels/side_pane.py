"""The tabs beside the map."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.maps.commands import Commands
from ui.maps.editor import MapEditor
from ui.maps.panels.layers import Layers
from ui.maps.panels.map_details import MapDetails
from ui.maps.panels.places import Places
from ui.maps.panels.tool_options import ToolOptions
from ui.maps.tools.toolbox import Toolbox
from ui.widgets.layouts import Scrolled, column
from ui.widgets.lazy import LazyStack
from ui.widgets.tabs import TabBar


class SidePane(QWidget):
    def __init__(
        self,
        editor: MapEditor,
        toolbox: Toolbox,
        commands: Commands,
        canvas: QWidget,
        find_on_map: Callable[[str], object],
    ) -> None:
        super().__init__()
        self._editor, self._canvas = editor, canvas
        self._options = ToolOptions(editor, toolbox, commands, canvas.setFocus)
        self._tool = editor.hand.tool
        self.tabs = TabBar("Map tabs", expanding=True)
        stack = LazyStack()
        tabs: dict[str, Callable[[], QWidget]] = {
            "Tool": lambda: Scrolled(self._options),
            "Layers": lambda: Scrolled(Layers(editor, commands)),
            "Places": lambda: Places(editor, find_on_map),
            "Map": lambda: Scrolled(MapDetails(editor, commands)),
        }
        self.tabs.currentChanged.connect(lambda at: stack.turn_to(list(tabs.values())[at]))
        for title in tabs:
            self.tabs.addTab(title)
        self.setLayout(column(self.tabs, (stack, 1)))
        editor.hand_changed.connect(self._follow_tool)
        editor.selection_changed.connect(self._show_selection)

    def name_selection(self) -> None:
        if self._editor.hand.tool not in ("path", "place", "label", "room", "corridor"):
            self._editor.take(tool="select")
        self.tabs.setCurrentIndex(0)
        self._options.form.focus_name()

    def _show_selection(self) -> None:
        if self._editor.selected and self._canvas.hasFocus():
            self.tabs.setCurrentIndex(0)

    def _follow_tool(self) -> None:
        if self._tool != self._editor.hand.tool:
            self._tool = self._editor.hand.tool
            self.tabs.setCurrentIndex(0)

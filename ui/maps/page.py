"""The Map page: the tools and the map, beside a pane for the tool, the layers and the places."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.maps.describe import cell_size, hex_text
from rustbelt_desktop.maps.legend import INCH_MM
from rustbelt_desktop.maps.whereabouts import find_place
from rustbelt_desktop.model.records import find
from sheets.interface.printout import Printout
from sheets.kit.map_options import MapOptions
from sheets.maps.atlas import map_printout
from ui.interface.game import GameUis
from ui.interface.page import Page
from ui.maps.canvas import Canvas
from ui.maps.commands import Commands
from ui.maps.dialogs import COLOURS, ask_poster
from ui.maps.editor import LARGEST_BRUSH, MapEditor
from ui.maps.panels.side_pane import SidePane
from ui.maps.tools.toolbox import Toolbox
from ui.maps.trail import Trail
from ui.maps.viewport import ZOOM_STEP
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import IconButton, action
from ui.widgets.empty_state import EmptyState
from ui.widgets.entry_list import Shelf
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import ElidedLabel, label, set_tip, show_if
from ui.widgets.layouts import STRETCH, column, holding, row
from ui.widgets.panes import LEFT, Panes
from ui.widgets.shelf_button import ShelfChooser
from ui.widgets.show_to_players import show_button

ADVICE = "There is no map yet.\nGenerate one, start from bare paper, or drop a picture here."
WORDY_FROM = 960
"""The width at which the bar's buttons have room for their words."""


class MapPage(Page):
    def __init__(self, desk: Desk, games: GameUis) -> None:
        super().__init__(desk)
        self.editor = MapEditor(self, desk, self.campaign, games)
        self._workbench = QWidget()
        self.toolbox = Toolbox(self.editor, self._workbench)
        self.canvas = Canvas(self.editor, self.toolbox)
        self._commands = commands = Commands(self, self.editor, self.toolbox.moved)
        inches = MapOptions(poster_mm=INCH_MM)
        self._posters = {"hexes": MapOptions(poster_mm=20), "picture": inches, "plan": inches}
        self._readout = ElidedLabel()
        self._readout.setAccessibleName("Hex under the pointer")
        self._chooser = ChoiceInput("Open map")
        self._chooser.setMinimumContentsLength(10)
        self._chooser.activated.connect(lambda: self.editor.open(self._chooser.chosen))
        self._shelves = ShelfChooser(self._whole_maps)
        self._shelves.setAccessibleName("Show the maps of a tag, or the archive")
        self._shelves.turned.connect(self._open_first_on_the_shelf)
        self._side: SidePane | None = None
        self._side_column = column()
        self._side_holder = holding(self._side_column)
        self._panes = Panes(
            desk.settings,
            "map",
            (self._side_holder, self._map_pane(), None),
            ("the tool's pane", ""),
            (31 * GRID, 24 * GRID, 0),
        )
        self._workbench.setLayout(column(self.toolbox, (self._panes, 1), spacing=4))
        self._empty = EmptyState(
            ADVICE,
            {
                "Generate a region…": commands.generate,
                "Blank hex map…": commands.new,
                "Blank site plan…": commands.new_plan,
                "From a picture…": commands.from_file,
            },
        )
        self._stack = QStackedWidget()
        self._stack.addWidget(self._empty)
        self._stack.addWidget(self._workbench)
        self._lay_out_bar()
        self._add_keys()
        self.editor.map_changed.connect(self._follow)
        self.document.replaced.connect(lambda: self._shelves.turn_to(Shelf()))
        self.editor.naming_wanted.connect(self._name_selection)
        self.canvas.hovered.connect(self._show_hex)
        self._follow()

    def current_entry(self) -> str | None:
        return self.editor.shown.id if self.editor.shown else None

    def show_entry(self, entry_id: str) -> None:
        """The id is a map's or a place's."""
        found = find_place(self.campaign.value, entry_id)
        if find(self.editor.maps, map_id := found[0].id if found else entry_id):
            self.editor.open(map_id)
            if found and self._side:
                self.editor.take(tool="select")
                self._side.tabs.setCurrentIndex(0)
                self._find_on_map(entry_id)

    def printouts(self) -> list[Printout]:
        everything = {each.id for each in self.editor.maps}
        title = f"{self.document.title}, maps"
        atlas = [
            map_printout(f"Every map: {ink.lower()}", everything, MapOptions(colour), title)
            for colour, ink in COLOURS
            if len(everything) > 1
        ]
        poster = self._posters[self.editor.shown.sort if self.editor.shown else "hexes"]
        return [*self._of_this_map(MapOptions()), *self._of_this_map(poster), *atlas]

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles, wordy = Qt.ToolButtonStyle, self.width() >= WORDY_FROM
        for each in self._wordy:
            each.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if wordy else styles.ToolButtonIconOnly
            )

    def minimumSizeHint(self) -> QSize:
        """That of the bar without its words."""
        return super().minimumSizeHint().boundedTo(QSize(60 * GRID, 50 * GRID))

    def _of_this_map(self, options: MapOptions) -> list[Printout]:
        """On one page each, a building's floors go together. Tiled, it is the open one alone."""
        hex_map, size = self.editor.shown, options.poster_mm
        if hex_map is None:
            return []
        how = f"Tiled, {cell_size(hex_map, size)}" if size else "This map"
        floors = [hex_map] if size else self.editor.floors
        ids = {each.id for each in floors}
        return [
            map_printout(
                f"{how}: {ink.lower()}", ids, replace(options, colour=colour), floors[0].title
            )
            for colour, ink in COLOURS
        ]

    def _print_poster(self) -> None:
        from ui.printing.print_dialog import offer_printouts

        hex_map = self.editor.map
        if options := ask_poster(self, hex_map, self._posters[hex_map.sort]):
            self._posters[hex_map.sort] = options
            offer_printouts(self, self.desk, self._of_this_map(options))

    def _map_pane(self) -> QWidget:
        canvas, zooms = self.canvas, []
        for icon, name, keys, slot in (
            ("minus", "Zoom out", "-", partial(canvas.zoom, ZOOM_STEP**-2)),
            ("plus", "Zoom in", "+ =", partial(canvas.zoom, ZOOM_STEP**2)),
            ("map-fit", "Show the whole map", "0", canvas.fit),
        ):
            zooms.append(IconButton(icon, name, slot))
            set_tip(zooms[-1], f"{name} ({keys[0]})")
            for key in keys.split():
                action(self._workbench, name, slot, key, local=True)
        foot = row((self._readout, 1), *zooms, spacing=0)
        return holding(column(Trail(self.editor, self._commands), (canvas, 1), foot, spacing=2))

    def _lay_out_bar(self) -> None:
        commands, new_menu, export_menu = self._commands, QMenu(self), QMenu(self)
        commands.new_menu(new_menu)
        action(self, "New map", commands.new, "Ctrl+Shift+N")
        action(export_menu, "PNG, SVG or for a tabletop…", commands.export)
        action(export_menu, "Tile over several pages…", self._print_poster)
        new = IconButton("plus", "New map", text="New", menu=new_menu)
        self._for_rust = (
            IconButton("map-derive", "Derive Rust", commands.derive, text="Derive Rust"),
            IconButton(
                "map-shuffle", "Reshuffle the Expanse", commands.reshuffle, text="Reshuffle…"
            ),
        )
        for_a_map = (
            *self._for_rust,
            show_button(
                self.desk, lambda: Exhibit(aspect="map", entry=self.current_entry()), "Show"
            ),
            IconButton("map-export", "Export the map", text="Export", menu=export_menu),
            self.print_button(),
        )
        self._wordy = (new, *for_a_map)
        self._need_a_map = (self._panes.toggles[LEFT], *for_a_map)
        title = label("MAP", "heading")
        title.setContentsMargins(0, 0, GRID, 0)
        shelves = self._shelves, self._shelves.caption
        before = self._panes.toggles[LEFT], title, (self._chooser, 1), *shelves, new
        self._chooser.setMaximumWidth(28 * GRID)
        bar = row(*before, STRETCH, *for_a_map, spacing=4)
        self.setLayout(column(bar, (self._stack, 1), margin=GRID))

    def _add_keys(self) -> None:
        def resize_brush(by: int) -> None:
            self.editor.take(size=min(max(1, self.editor.hand.size + by), LARGEST_BRUSH))

        def take_layer(layer: str) -> None:
            tool = self.editor.hand.tool
            if layer == "rust" and not self.editor.with_rust:
                return
            self.editor.take(
                layer=layer, tool=tool if tool in ("box", "fill", "erase", "pick") else "brush"
            )

        action(self._workbench, "Turn the stamp", self.editor.turn_stamp, "Q", local=True)
        for key, by in (("[", -1), ("]", 1)):
            action(self._workbench, "Brush size", partial(resize_brush, by), key, local=True)
        for number, layer in enumerate(("terrain", "rust", "counties", "explored"), 1):
            action(self._workbench, layer, partial(take_layer, layer), str(number), local=True)

    def _follow(self) -> None:
        editor = self.editor
        if editor.shown and self._side is None:  # its fields need a map to bind to
            self._side = SidePane(
                editor, self.toolbox, self._commands, self.canvas, self._find_on_map
            )
            self._side_column.addWidget(self._side)
        self._list_maps()
        for command in self._for_rust:
            show_if(
                command, editor.with_rust and (not editor.shown or editor.shown.sort == "hexes")
            )
        wanted = self._workbench if editor.shown else self._empty
        if wanted is not self._stack.currentWidget() or not editor.shown:
            self._stack.setCurrentWidget(wanted)
            self.setFocusProxy(self.canvas if editor.shown else self._empty)
            for each in self._need_a_map:
                each.setEnabled(editor.shown is not None)
            for choice in (self._chooser, self._shelves):
                show_if(choice, editor.shown is not None)
        self._show_hex()

    def _whole_maps(self) -> list[HexMap]:
        return [it for it in self.editor.maps if not it.floor_of]

    def _list_maps(self) -> None:
        """The open one is listed whatever the shelf."""
        open_id = self.editor.floors[0].id if self.editor.shown else None
        self._chooser.offer(
            (it.id, f"{it.title} (archived)" if it.archived else it.title)
            for it in self._whole_maps()
            if it.id == open_id or self._shelves.holds(it)
        )
        self._chooser.choose(open_id)

    def _open_first_on_the_shelf(self) -> None:
        shelved = list(filter(self._shelves.holds, self._whole_maps()))
        if shelved and not find(shelved, self._chooser.chosen):
            self.editor.open(shelved[0].id)
        self._list_maps()

    def _show_hex(self) -> None:
        hex_map, at = self.editor.shown, self.canvas.hover
        if hex_map and at and hex_map.block.has(at):
            self._readout.setText(
                hex_text(hex_map, at, self.desk.secrets_hidden, self.editor.with_rust)
            )
        else:
            self._readout.setText("The wheel zooms. Space and a drag, or two fingers, pan.")
        self.canvas.setAccessibleDescription(self._readout.text())

    def _find_on_map(self, place_id: str) -> None:
        if place := find(self.editor.map.places, place_id):
            self.editor.select(place_id)
            self.canvas.bring_into_view(place.at, to_the_middle=True)

    def _name_selection(self) -> None:
        if self._side:
            if self._side_holder.isHidden():
                self._panes.toggles[LEFT].click()
            self._side.name_selection()

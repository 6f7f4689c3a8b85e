"""The Map tab: the name, the scale and the size."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hex_map import Unit
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.maps.describe import cell_noun, size_text
from rustbelt_desktop.maps.picture_maps import with_cell_size
from rustbelt_desktop.maps.plans.floors import renamed
from rustbelt_desktop.maps.whereabouts import MAPS
from rustbelt_desktop.model import limits
from ui.maps.commands import Commands
from ui.maps.dialogs import GRID_SHAPES
from ui.maps.editor import MapEditor
from ui.widgets.buttons import button
from ui.widgets.fields import CheckField, ChoiceField, NumberField
from ui.widgets.filing import FilingPanel
from ui.widgets.inputs import LineInput, NumberInput
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, captioned, column, holding, row


class MapDetails(QWidget):
    def __init__(self, editor: MapEditor, commands: Commands) -> None:
        super().__init__()
        self._editor, part = editor, editor.part
        self._name = LineInput("Map name")
        self._name.setMaxLength(limits.TEXT_LENGTH)
        self._name.textEdited.connect(self._rename)
        self._size, self._one = label(), label("", "small", quiet=True)
        self._scale = NumberField(part.field(lambda it: it.scale), "Scale")
        self._cell = NumberInput("Size of a cell", 1, self._scale.maximum())
        self._cell.setKeyboardTracking(False)
        self._cell.valueChanged.connect(self._resize_cells)
        units = [(each, each) for each in get_args(Unit)]
        unit = ChoiceField(part.field(lambda it: it.unit), "Unit", units)
        self._scaling = holding(
            column(self._one, row(self._scale, self._cell, (unit, 1)), spacing=2)
        )
        shape = ChoiceField(part.field(lambda it: it.grid.shape), "Grid", GRID_SHAPES.items())
        mark = button("Mark a known distance", lambda: editor.take(tool="scale"))
        self._picture = holding(column(captioned("Grid", shape), mark))
        self._resize = button("Resize…", commands.resize)
        self._delete = button("Delete map", commands.delete)
        secret = CheckField(part.field(lambda it: it.secret), "Keep this map secret")
        self.setLayout(
            column(
                captioned("Name", self._name),
                self._picture,
                self._scaling,
                captioned("Size", row((self._size, 1), self._resize)),
                editor.desk.gm_only(secret),
                row(button("Duplicate map", commands.duplicate), self._delete),
                FilingPanel(editor.desk, part),
                STRETCH,
                spacing=12,
            )
        )
        editor.map_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (shown := self._editor.shown) is None:
            return
        is_picture, name = shown.sort == "picture", self._editor.floors[0].name
        if name != whole_text(self._name.text()):
            self._name.setText(name)
        self._size.setText(size_text(shown))
        self._one.setText(f"One {cell_noun(shown)} is")
        self._cell.show_value(shown.scale)
        self._delete.setText("Delete floor" if shown.floor_of else "Delete map")
        show_if(self._picture, is_picture)
        show_if(self._cell, is_picture)
        show_if(self._scale, not is_picture)
        show_if(self._scaling, not is_picture or shown.grid.measured)
        show_if(self._resize, shown.backdrop is None)

    def _rename(self, text: str) -> None:
        """Every floor of a building is named after it."""
        floors = list(renamed(self._editor.whole_floors, whole_text(text)))
        edit = in_one_step(*(MAPS.item(each.id).set(each) for each in floors))
        self._editor.desk.document.apply("Change Map name", edit, (self, floors[0].id))

    def _resize_cells(self, size: int) -> None:
        key = self, self._editor.map.id, "cells"
        if not self._editor.change("Change the grid", lambda it: with_cell_size(it, size), key):
            self._follow()

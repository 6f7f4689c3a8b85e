"""Exporting the open map as PNG, SVG, Universal VTT or for Tiled."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.files.whole_files import write_together
from rustbelt_desktop.maps.describe import cell_noun
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.model.records import find
from sheets.kit.map_options import HEX_PIXELS, MapOptions
from ui.maps.dialogs import COLOURS, form
from ui.maps.export_files import endings_for, grid_settings, hex_pixels_for, map_files
from ui.printing.print_dialog import copy_choice
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.dialogs import FormDialog, choose_destination, reporting
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, row
from ui.widgets.work import wait_for

FORMATS = {
    ".png": "PNG, for a virtual tabletop",
    ".svg": "SVG, for a drawing program",
    ".tmj": "Tiled map (.tmj)",
    ".dd2vtt": "Universal VTT, with walls and doors (.dd2vtt)",
}
NOTES = {
    ".svg": "Names are outlines, so they need no font. Their text lies under them, for searching.",
    ".tmj": "The tile set is saved beside the map, as a PNG. Keep the two together.",
    ".dd2vtt": "It holds this floor, without lettering. The format has no locks or secrets: a "
    "secret door is a plain one that the picture does not show.",
}


def export_from_window(parent: QWidget, desk: Desk, hex_map: HexMap) -> None:
    formats = [(each, FORMATS[each]) for each in endings_for(hex_map)]
    sized = f"{cell_noun(hex_map).capitalize()} size"
    ending, colour = ChoiceInput("Format", formats), ChoiceInput("Ink", COLOURS)
    copy = copy_choice(desk)
    usual = hex_pixels_for(hex_map, MapOptions())
    size = NumberInput(sized, HEX_PIXELS[0], HEX_PIXELS[-1], usual, suffix=" px")
    grid = QCheckBox("With the grid")
    grid.setChecked(True)
    note = label(wrap=True)
    note.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    note.setAlignment(Qt.AlignmentFlag.AlignTop)
    note.setMinimumSize(54 * GRID, 8 * note.fontMetrics().lineSpacing())
    fields = form(
        ("Format", ending), ("Copy", copy), ("Ink", colour), (sized, row(size, grid, STRETCH))
    )
    dialog = FormDialog(parent, "Export the map", "Export…", fields, note)

    def options() -> MapOptions:
        return MapOptions(colour.chosen, grid.isChecked(), size.value())

    def describe() -> None:
        try:
            note.setText(
                NOTES.get(ending.chosen)
                or f"Type these into the tabletop's grid:\n{grid_settings(hex_map, options())}"
            )
        except InputError as error:
            note.setText(f"{error}.")
            dialog.accept_button.setEnabled(False)
        else:
            dialog.accept_button.setEnabled(True)

    ending.activated.connect(describe)
    size.valueChanged.connect(describe)
    describe()
    if not dialog.run():
        return
    chosen, suffix = options(), ending.chosen
    campaign = desk.document.for_players if copy.chosen else desk.document.campaign
    with reporting(parent, "The map was not exported."):
        exported = find(campaign.maps, hex_map.id)
        if exported is None:
            raise InputError("The players do not know of this map, so it has no players' copy.")
        if path := choose_destination(parent, desk.settings, "Export", hex_map.title, suffix):
            with at_place(path):
                if files := wait_for(
                    parent,
                    "Drawing the map",
                    lambda report: map_files(campaign, exported, path, chosen, report),
                    "per cent",
                ):
                    write_together(files)
                    desk.notice.emit(f"Saved {path}")

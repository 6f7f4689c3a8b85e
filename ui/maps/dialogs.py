"""The map page's small questions."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.model import limits
from sheets.kit.map_options import OVERLAP_MM, POSTER_MM, MapOptions
from ui.theme import GRID
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput, LineInput, NumberInput, SliderInput, whole_text
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, row

COLOURS = ((True, "Colour"), (False, "Black and white"))
ANCHORS = {
    (across / 2, down / 2): f"{tall} {wide}".strip().capitalize() or "Middle"
    for down, tall in enumerate(("top", "", "bottom"))
    for across, wide in enumerate(("left", "", "right"))
}


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(GRID)
    for caption, field in rows:
        layout.addRow(label(caption), field)
    return layout


def with_figure(slider: SliderInput, suffix: str = "") -> QLayout:
    figure = label(f"{slider.value()}{suffix}")
    figure.setMinimumWidth(5 * GRID)
    slider.setMinimumWidth(15 * GRID)
    slider.valueChanged.connect(lambda value: figure.setText(f"{value}{suffix}"))
    return row((slider, 1), figure)


def size_inputs(columns: int, rows: int) -> tuple[NumberInput, NumberInput, QLayout]:
    across = NumberInput("Columns", 1, limits.MAP_SIDE, columns)
    down = NumberInput("Rows", 1, limits.MAP_SIDE, rows)
    most = label(f"up to {limits.MAP_SIDE}", "small", quiet=True)
    return across, down, row(across, label("by"), down, most, STRETCH)


def ask_new_map(parent: QWidget) -> HexMap | None:
    name = LineInput("Map name", "The country around home")
    columns, rows, size = size_inputs(36, 24)
    if FormDialog(parent, "New map", "Make it", form(("Name", name), ("Hexes", size))).run():
        return HexMap(name=whole_text(name.text()), columns=columns.value(), rows=rows.value())
    return None


def ask_size(parent: QWidget, hex_map: HexMap) -> tuple[int, int, tuple[float, float]] | None:
    columns, rows, size = size_inputs(hex_map.columns, hex_map.rows)
    anchor = ChoiceInput("Keep the land at", ANCHORS.items())
    fields = form(("Hexes", size), ("Keep the land at", anchor))
    note = quiet("Land past the new edge is cut off. Places there move to the edge.")
    if FormDialog(parent, "Resize the map", "Resize", fields, note).run():
        return columns.value(), rows.value(), anchor.chosen
    return None


def ask_reshuffle(parent: QWidget) -> tuple[int, int, bool] | None:
    amount, patch = SliderInput("Amount", 5, 100, 40), SliderInput("Patch radius", 1, 8, 3)
    forget = QCheckBox("What moves is unexplored again")
    forget.setChecked(True)
    fields = form(("Amount", with_figure(amount, "%")), ("Patch radius", with_figure(patch)))
    note = quiet("Counties, highways and pinned places stay where they are.")
    if FormDialog(parent, "Reshuffle the Expanse", "Reshuffle", fields, forget, note).run():
        return amount.value(), patch.value(), forget.isChecked()
    return None


def ask_poster(parent: QWidget, last: MapOptions) -> MapOptions | None:
    size = NumberInput("Hex size", POSTER_MM[0], POSTER_MM[-1], last.poster_mm or 0, suffix=" mm")
    overlap = NumberInput("Overlap", OVERLAP_MM[0], OVERLAP_MM[-1], last.overlap_mm, suffix=" mm")
    fields = form(("Hex, flat to flat", size), ("Pages overlap by", overlap))
    if FormDialog(parent, "Tile over several pages", "Preview", fields).run():
        return replace(last, poster_mm=size.value(), overlap_mm=overlap.value())
    return None

"""The map page's small questions."""

from dataclasses import replace
from typing import get_args

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap, Unit
from rustbelt_desktop.campaign.site_plan import PLAN_SIDE, GridShape
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.maps.describe import cell_noun
from rustbelt_desktop.maps.editing import blank_plan
from rustbelt_desktop.maps.legend import INCH_MM
from rustbelt_desktop.maps.picture_maps import usual_cell
from rustbelt_desktop.model import limits
from sheets.kit.map_options import OVERLAP_MM, POSTER_MM, MapOptions
from ui.theme import GRID
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput, LineInput, NumberInput, SliderInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, row

COLOURS = ((True, "Colour"), (False, "Black and white"))
GRID_SHAPES: dict[GridShape, str] = {"none": "No grid", "hexes": "Hexes", "squares": "Squares"}
LONGEST_MARKED = 99_999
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


def size_inputs(
    columns: int, rows: int, most: int = limits.MAP_SIDE
) -> tuple[NumberInput, NumberInput, QLayout]:
    across = NumberInput("Columns", 1, max(most, columns), columns)
    down = NumberInput("Rows", 1, max(most, rows), rows)
    limit = label(f"up to {most}", "small", quiet=True)
    return across, down, row(across, label("by"), down, limit, STRETCH)


def ask_new_map(parent: QWidget) -> HexMap | None:
    name = LineInput("Map name", "The country around home")
    columns, rows, size = size_inputs(36, 24)
    if FormDialog(parent, "New map", "Make it", form(("Name", name), ("Hexes", size))).run():
        return HexMap(name=whole_text(name.text()), columns=columns.value(), rows=rows.value())
    return None


def ask_new_plan(parent: QWidget) -> HexMap | None:
    name = LineInput("Map name", "The old mill")
    columns, rows, size = size_inputs(40, 30, PLAN_SIDE)
    if FormDialog(
        parent, "New site plan", "Make it", form(("Name", name), ("Squares", size))
    ).run():
        return blank_plan(whole_text(name.text()), columns.value(), rows.value())
    return None


def ask_distance(
    parent: QWidget, hex_map: HexMap, marked: float
) -> tuple[int, Unit, int, GridShape] | None:
    """How long the marked line is, and the size and shape of the grid's cells."""
    now = round(marked / hex_map.span * hex_map.scale) if hex_map.grid.measured else 100
    length = NumberInput("Distance", 1, LONGEST_MARKED, now)
    unit = ChoiceInput("Unit", [(each, each) for each in get_args(Unit)])
    shape = ChoiceInput("Grid", GRID_SHAPES.items())
    cell = NumberInput("Size of a cell", 1, 9999, usual_cell(hex_map, marked, length.value()))
    unit.choose(hex_map.unit)
    shape.choose(hex_map.grid.shape)
    length.valueChanged.connect(lambda it: cell.setValue(usual_cell(hex_map, marked, it)))
    unit.activated.connect(lambda: cell.setSuffix(f" {unit.chosen}"))
    cell.setSuffix(f" {unit.chosen}")
    length.selectAll()
    fields = form(("The line is", row(length, (unit, 1))), ("Grid", shape), ("One cell is", cell))
    if FormDialog(parent, "Set the scale", "Set", fields).run():
        return length.value(), unit.chosen, cell.value(), shape.chosen
    return None


def ask_size(parent: QWidget, hex_map: HexMap) -> tuple[int, int, tuple[float, float]] | None:
    most = PLAN_SIDE if hex_map.sort == "plan" else limits.MAP_SIDE
    columns, rows, size = size_inputs(hex_map.columns, hex_map.rows, most)
    anchor = ChoiceInput("Keep the land at", ANCHORS.items())
    fields = form((hex_map.lattice.plural.capitalize(), size), ("Keep the land at", anchor))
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


def ask_poster(parent: QWidget, hex_map: HexMap, last: MapOptions) -> MapOptions | None:
    noun, millimetres = cell_noun(hex_map).capitalize(), round(last.poster_mm or 0)
    size = NumberInput(f"{noun} size", POSTER_MM[0], POSTER_MM[-1], millimetres, suffix=" mm")
    inch = QCheckBox("One inch")
    inch.toggled.connect(size.setDisabled)
    inch.setChecked(last.poster_mm == INCH_MM)
    overlap = NumberInput("Overlap", OVERLAP_MM[0], OVERLAP_MM[-1], last.overlap_mm, suffix=" mm")
    fields = form((f"{noun}, side to side", row(size, inch)), ("Pages overlap by", overlap))
    if FormDialog(parent, "Tile over several pages", "Preview", fields).run():
        wanted = INCH_MM if inch.isChecked() else size.value()
        return replace(last, poster_mm=wanted, overlap_mm=overlap.value())
    return None

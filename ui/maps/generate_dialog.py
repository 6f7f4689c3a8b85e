"""Generate: a seed and a few sliders, beside the region that they make."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.maps.generate.recipe import MOST_COUNTIES, MOST_GHOST_TOWNS, Recipe
from rustbelt_desktop.maps.generate.region import generate
from ui.maps.dialogs import form, size_inputs, with_figure
from ui.maps.png import map_image
from ui.state.desk import Desk
from ui.state.threads import Report
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import NumberInput, SliderInput
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.work import Worker

PREVIEW = QSize(500, 380)
LARGEST_SEED = 999_999
SLIDERS = {
    "counties": ("Counties", 1, MOST_COUNTIES, ""),
    "settled": ("Land in Counties", 5, 60, "%"),
    "ghost_towns": ("Ghost towns", 0, MOST_GHOST_TOWNS, ""),
    "water": ("Water", 0, 40, "%"),
    "woods": ("Woods", 0, 70, "%"),
    "industry": ("Dead industry", 0, 70, "%"),
}


class GenerateDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        usual = Recipe()
        seed = NumberInput("Seed", 0, LARGEST_SEED, desk.rng.randint(1, 9999))
        another = button("Another", lambda: seed.setValue(desk.rng.randint(1, LARGEST_SEED)))
        columns, rows, size = size_inputs(usual.columns, usual.rows)
        sliders = {
            field: SliderInput(name, least, most, getattr(usual, field))
            for field, (name, least, most, _) in SLIDERS.items()
        }
        fields = form(
            ("Seed", row(seed, another, STRETCH)),
            ("Hexes", size),
            *((name, with_figure(sliders[key], unit)) for key, (name, *_, unit) in SLIDERS.items()),
        )
        preview = label("Surveying…", quiet=True)
        preview.setFixedSize(PREVIEW)
        preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        preview.setAccessibleName("The region")
        body = row(column(fields, STRETCH), preview, spacing=2 * GRID)
        super().__init__(parent, "Generate a region", "Add this map", body)
        self.region: HexMap | None = None
        self._recipe: Recipe | None = None
        self._preview = preview
        self._inputs: dict[str, NumberInput | SliderInput] = {
            "seed": seed,
            "columns": columns,
            "rows": rows,
            **sliders,
        }
        self._worker = Worker(self)
        self._worker.done.connect(self._show)
        self._worker.failed.connect(lambda error: preview.setText(str(error)))
        self.finished.connect(self._worker.cancel)
        for each in self._inputs.values():
            each.valueChanged.connect(self._make)
        self._make()

    def _make(self) -> None:
        recipe = Recipe(**{field: each.value() for field, each in self._inputs.items()})
        if recipe == self._recipe:  # Enter in a number says it again, and must be able to accept
            return
        self._recipe = recipe
        ratio = self.devicePixelRatioF()
        self.accept_button.setEnabled(False)

        def job(report: Report) -> tuple[HexMap, QImage]:
            region = generate(recipe)
            _, _, right, bottom = region.block.bounds
            side = min(PREVIEW.width() / right, PREVIEW.height() / bottom) * ratio
            image = map_image(region, None, Look(side, 10 * ratio, hairline=0.85 * ratio), report)
            image.setDevicePixelRatio(ratio)
            return region, image

        self._worker.submit(job)

    def _show(self, made: tuple[HexMap, QImage]) -> None:
        self.region = made[0]
        self._preview.setPixmap(QPixmap.fromImage(made[1]))
        self.accept_button.setEnabled(True)

"""Generate: a seed and a few choices, beside the map that they make."""

from collections.abc import Callable, Sequence
from random import Random

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.maps.generate.buildings import BUILDINGS, generate_building
from rustbelt_desktop.maps.generate.ideas import Ideas, ideas_for
from rustbelt_desktop.maps.generate.recipe import MOST_COUNTIES, MOST_GHOST_TOWNS, Recipe
from rustbelt_desktop.maps.generate.region import generate
from rustbelt_desktop.maps.generate.town import TOWN_SIZES, generate_town
from rustbelt_desktop.maps.setting import situated
from ui.maps.dialogs import form, size_inputs, with_figure
from ui.maps.png import map_image
from ui.state.desk import Desk
from ui.state.threads import Report
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput, NumberInput, SliderInput
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.work import Worker

PREVIEW = QSize(600, 440)
LARGEST_SEED = 999_999
USUAL_BUILDINGS = {"roadhouse": "motel", "mine": "mine", "home": "farmhouse", "shop": "station"}
"""By the kind of place that the plan is for."""

Make = Callable[[], list[HexMap]]
"""Runs on a thread, and gives every floor."""


class GenerateDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        noun: str,
        rows: Sequence[tuple[str, QWidget | QLayout]],
        inputs: Sequence[NumberInput | SliderInput | ChoiceInput],
        order: Callable[[int], Make],
    ) -> None:
        """`order` is given the seed, and reads the inputs."""
        seed = NumberInput("Seed", 0, LARGEST_SEED, desk.rng.randint(1, 9999))
        another = button("Another", lambda: seed.setValue(desk.rng.randint(1, LARGEST_SEED)))
        preview = label("Surveying…", quiet=True)
        preview.setFixedSize(PREVIEW)
        preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        preview.setAccessibleName(f"The {noun}")
        fields = form(("Seed", row(seed, another, STRETCH)), *rows)
        body = row(column(fields, STRETCH), preview, spacing=2 * GRID)
        super().__init__(parent, f"Generate a {noun}", "Add this map", body)
        self.floors: list[HexMap] = []
        self._desk, self._preview, self._seed, self._order = desk, preview, seed, order
        self._inputs = (seed, *inputs)
        self._asked: list[int] = []
        self._worker = Worker(self)
        self._worker.done.connect(self._show)
        self._worker.failed.connect(lambda error: preview.setText(str(error)))
        self.finished.connect(self._worker.cancel)
        for each in self._inputs:
            (each.activated if isinstance(each, ChoiceInput) else each.valueChanged).connect(
                self._make
            )
        self._make()

    def ask(self) -> list[HexMap]:
        return self.floors if self.run() else []

    def _make(self) -> None:
        asked = [
            it.currentIndex() if isinstance(it, ChoiceInput) else it.value() for it in self._inputs
        ]
        if asked == self._asked:  # Enter in a number says it again, and must be able to accept
            return
        self._asked = asked
        ratio, make = self.devicePixelRatioF(), self._order(self._seed.value())
        campaign = self._desk.document.campaign
        self.accept_button.setEnabled(False)

        def job(report: Report) -> tuple[list[HexMap], QImage]:
            floors = make()
            shown = situated(campaign, max(floors[:2], key=lambda each: len(each.places)))
            _, _, right, bottom = shown.bounds
            side = min(PREVIEW.width() / right, PREVIEW.height() / bottom) * ratio
            image = map_image(shown, None, Look(side, 10 * ratio, hairline=0.85 * ratio), report)
            image.setDevicePixelRatio(ratio)
            return floors, image

        self._worker.submit(job)

    def _show(self, made: tuple[list[HexMap], QImage]) -> None:
        self.floors = made[0]
        self._preview.setPixmap(QPixmap.fromImage(made[1]))
        self.accept_button.setEnabled(True)


def ask_region(parent: QWidget, desk: Desk) -> list[HexMap]:
    usual = Recipe()
    columns, rows, size = size_inputs(usual.columns, usual.rows)
    counties = SliderInput("Counties", 1, MOST_COUNTIES, usual.counties)
    ghost_towns = SliderInput("Ghost towns", 0, MOST_GHOST_TOWNS, usual.ghost_towns)
    shares = (
        SliderInput("Land in Counties", 5, 60, usual.settled),
        SliderInput("Water", 0, 40, usual.water),
        SliderInput("Woods", 0, 70, usual.woods),
        SliderInput("Dead industry", 0, 70, usual.industry),
    )
    sliders = (counties, ghost_towns, *shares)
    inputs: tuple[NumberInput | SliderInput, ...] = (columns, rows, *sliders)

    def order(seed: int) -> Make:
        recipe = Recipe(seed, *(each.value() for each in inputs))
        return lambda: [generate(recipe)]

    figures = [
        (it.accessibleName(), with_figure(it, "%" if it in shares else "")) for it in sliders
    ]
    return GenerateDialog(parent, desk, "region", [("Hexes", size), *figures], inputs, order).ask()


def _ideas(desk: Desk, seed: int) -> Ideas:
    return ideas_for(desk.games, desk.document.campaign, Random(seed))


def ask_town(parent: QWidget, desk: Desk, place: Place | None) -> list[HexMap]:
    size = ChoiceInput("Size of town", [(key, key.capitalize()) for key in TOWN_SIZES])
    size.choose("city" if place and place.kind == "city" else "town")
    decay = SliderInput("Run-down", 10, 100, 100 if place and place.kind == "ghost_town" else 25)

    def order(seed: int) -> Make:
        asked = seed, size.chosen, decay.value(), place.name if place else "", _ideas(desk, seed)
        return lambda: [generate_town(*asked)]

    rows: list[tuple[str, QWidget | QLayout]] = [
        ("Size", size),
        ("Run-down", with_figure(decay, "%")),
    ]
    return GenerateDialog(parent, desk, "town", rows, (size, decay), order).ask()


def ask_building(parent: QWidget, desk: Desk, place: Place | None) -> list[HexMap]:
    kind = ChoiceInput("Building", [(key, each.name) for key, each in BUILDINGS.items()])
    kind.choose(USUAL_BUILDINGS.get(place.kind) if place else None)

    def order(seed: int) -> Make:
        asked = kind.chosen, seed, place.name if place else "", _ideas(desk, seed)
        return lambda: generate_building(*asked)

    return GenerateDialog(parent, desk, "building", [("Building", kind)], (kind,), order).ask()

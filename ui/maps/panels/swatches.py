"""A set of buttons of which one is down, and the pictures on them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from rustbelt_desktop.campaign.hex_map import WayKind
from rustbelt_desktop.campaign.site_plan import BarrierKind, barrier_between
from rustbelt_desktop.maps.art.marks import PAPER, Look, Mark, Shape, Stamps
from rustbelt_desktop.maps.art.plans import fixture_marks, opening_marks, wall_shape
from rustbelt_desktop.maps.art.symbols import place_symbol, terrain_symbol
from rustbelt_desktop.maps.art.ways import way_shapes
from rustbelt_desktop.maps.legend import Terrain
from rustbelt_desktop.maps.plans.stamps import fixture_of
from rustbelt_desktop.model.hex_grid import CORNERS, Point
from ui.maps.painting import blank_image, draw_marks
from ui.theme import GRID, font
from ui.widgets.choice_button import ChoiceButton
from ui.widgets.layouts import Flow

ICON_PIXELS = 78
HERE = [(0.0, 0.0)]


def _icon(*marks: Mark) -> QIcon:
    image = blank_image(ICON_PIXELS, ICON_PIXELS)
    with QPainter(image) as painter:
        painter.translate(ICON_PIXELS / 2, ICON_PIXELS / 2)
        draw_marks(painter, marks, ICON_PIXELS / 2.1)
    return QIcon(QPixmap.fromImage(image))


def _hexagon(colour: str) -> Shape:
    return Shape([CORNERS], colour, "#8A8178", 0.06)


def colour_icon(colour: str) -> QIcon:
    return _icon(_hexagon(colour))


def terrain_icon(terrain: Terrain) -> QIcon:
    return _icon(_hexagon(terrain.colour), Stamps(terrain_symbol(terrain.code, True), HERE, 1.2))


def place_icon(kind: str, secret: bool = False) -> QIcon:
    return _icon(Stamps(place_symbol(kind, True, secret), HERE, 0.84))


def way_icon(kind: WayKind) -> QIcon:
    across = [(x * 0.36, x * -0.2) for x in range(-2, 3)]
    return _icon(_hexagon(PAPER), *way_shapes(kind, [across], Look(12, 12)))


def _plan_icon(marks: Iterable[Mark], middle: Point, squares: float) -> QIcon:
    image, side = blank_image(ICON_PIXELS, ICON_PIXELS), ICON_PIXELS / squares
    image.fill(QColor(PAPER))
    with QPainter(image) as painter:
        painter.translate(ICON_PIXELS / 2 - middle[0] * side, ICON_PIXELS / 2 - middle[1] * side)
        draw_marks(painter, marks, side)
    return QIcon(QPixmap.fromImage(image))


def stamp_icon(key: str) -> QIcon:
    fixture = fixture_of(key, (0, 0))
    squares = max(fixture.width, fixture.height) * 1.1
    marks = fixture_marks([fixture], Look(ICON_PIXELS / squares, 12, hairline=2))
    return _plan_icon(marks, (fixture.width / 2, fixture.height / 2), squares)


def opening_icon(kind: BarrierKind, secret: bool) -> QIcon:
    look, opening = Look(50, 12, hairline=3), barrier_between((1, 1), (2, 1), kind, secret)
    marks = wall_shape([[(0, 1), (3, 1)]], look), *opening_marks([opening], look)
    return _plan_icon(marks, (1.5, 1.3), 1.5)


Choice = tuple[Any, str, Callable[[], QIcon] | None]
"""A value, its name, and what draws its picture."""


class Swatches(QWidget):
    """Their pictures are drawn when they are first shown."""

    def __init__(self, choices: Iterable[Choice], chosen: Callable[[Any], object]) -> None:
        super().__init__()
        self.buttons: dict[Any, QToolButton] = {}
        self._undrawn: dict[QToolButton, Callable[[], QIcon]] = {}
        for value, text, draw in choices:
            made = self.buttons[value] = ChoiceButton()
            made.setText(text)
            made.setFont(font("small"))
            made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            made.clicked.connect(partial(lambda value, _=False: chosen(value), value))
            if draw:
                self._undrawn[made] = draw
                made.setAutoRaise(True)
                made.setIconSize(QSize(26, 26))
                made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setLayout(
            Flow(*self.buttons.values(), spacing=1, column_width=12 * GRID if self._undrawn else 0)
        )

    def showEvent(self, event: QShowEvent) -> None:
        while self._undrawn:
            made, draw = self._undrawn.popitem()
            made.setIcon(draw())

    def show_choice(self, value: Any) -> None:
        for each, made in self.buttons.items():
            made.setChecked(each == value)

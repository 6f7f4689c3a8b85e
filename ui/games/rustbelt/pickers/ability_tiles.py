"""A character's Abilities as tiles, so that picking one is a single click."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from rustbelt_desktop.games.rustbelt.guides import ability_guides
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.theme import colours, font
from ui.widgets.labels import set_tip
from ui.widgets.layouts import clear

ACROSS = 4


class _Tile(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.score = "", 0
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(60, 2 * self.fontMetrics().height() + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box, on = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1), self.isChecked()
        edge = look.text if self.hasFocus() else look.accent if on else look.line
        small = font("small")
        small.setPixelSize(small.pixelSize() - 1)
        name = QFontMetrics(small).elidedText(
            self.name, Qt.TextElideMode.ElideRight, self.width() - 4
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, 1.5 if on else 1))
            painter.setBrush(look.accent if on else look.wash if self.underMouse() else look.panel)
            painter.drawRoundedRect(box, 4, 4)
            half = QRectF(box.left(), box.top() + 2, box.width(), box.height() / 2 - 1)
            for text, face, ink in (
                (str(self.score), font("bold"), look.text),
                (name, small, look.quiet),
            ):
                painter.setFont(face)
                painter.setPen(look.panel if on else ink)
                painter.drawText(half, Qt.AlignmentFlag.AlignCenter, text)
                half.translate(0, half.height() - 2)


class AbilityTiles(QWidget):
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._tiles: dict[str, _Tile] = {}
        self._grid = QGridLayout(self)
        self._grid.setSpacing(1)
        self._grid.setContentsMargins(0, 0, 0, 0)

    @property
    def chosen(self) -> str:
        return next((key for key, tile in self._tiles.items() if tile.isChecked()), "")

    def choose(self, key: str) -> None:
        """Without emitting a change. One that is not on offer chooses the first."""
        if self._tiles:
            with QSignalBlocker(self):
                self._tiles.get(key, next(iter(self._tiles.values()))).setChecked(True)

    def _toggled(self, on: bool) -> None:
        if on:
            self.activated.emit()

    def offer(self, abilities: Mapping[str, tuple[str, int]]) -> None:
        chosen = self.chosen
        if list(abilities) != list(self._tiles):
            clear(self._grid)
            self._tiles = {key: _Tile() for key in abilities}
            for at, (key, tile) in enumerate(self._tiles.items()):
                self._grid.addWidget(tile, *divmod(at, ACROSS))
                tile.toggled.connect(self._toggled)  # the arrow keys do not click
                set_tip(tile, ability_guides()[key].uses if key in ability_guides() else "")
            self.choose(chosen)
        for key, tile in self._tiles.items():
            name, score = abilities[key]
            if (tile.name, tile.score) != (shorten(name, BUTTON_LIMIT), score):
                tile.name, tile.score = shorten(name, BUTTON_LIMIT), score
                tile.setAccessibleName(f"Use {tile.name}")
                tile.setAccessibleDescription(str(score))
                tile.update()

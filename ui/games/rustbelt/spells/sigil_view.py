"""A spell's sigil on the screen: by itself, and beside its name in a list."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QSizePolicy, QStyleOptionViewItem, QWidget

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.sigil.drawing import Inks, sigil, sigil_layers
from rustbelt_desktop.maps.art.marks import Symbol
from ui.maps.painting import blank_image, draw_marks
from ui.theme import Colours, colours
from ui.widgets.entry_list import ID, Index, TwoLines

ICONS_IN_A_TURN, TURN_MS, ICONS_KEPT = 3, 8, 400


def _inks(paper: QColor, radius: float, look: Colours | None = None) -> Inks:
    look = look or colours()
    return Inks(look.text.name(), look.accent.name(), paper.name(), round(0.8 / radius, 4))


def paint_sigil(
    painter: QPainter,
    box: QRectF,
    spell: Spell,
    rust: int | None,
    paper: QColor,
    look: Colours | None = None,
) -> None:
    """As large as fits, in the inks of `look` or else the theme's. It stands on `paper`."""
    radius = max(1, min(box.width(), box.height()) / 2)
    painter.save()
    painter.translate(box.center())
    draw_marks(painter, sigil(spell, rust, _inks(paper, radius, look)), radius)
    painter.restore()


@lru_cache(maxsize=64)
def _layer_image(layer: Symbol, radius: int) -> tuple[int, int, QImage]:
    """Its corner from the centre, and its picture. Kept, since a drop changes few of the layers."""
    points = [point for shape in layer.shapes for line in shape.lines for point in line]
    xs, ys = zip(*points or [(0, 0)], strict=True)
    margin = 2 + radius // 40
    left, top = round(min(xs) * radius) - margin, round(min(ys) * radius) - margin
    image = blank_image(max(xs) * radius + margin - left, max(ys) * radius + margin - top)
    with QPainter(image) as painter:
        painter.translate(-left, -top)
        draw_marks(painter, layer.shapes, radius)
    return left, top, image


class SigilView(QWidget):
    """It stands on a panel, and is as large as the room that it is given."""

    def __init__(self, side: int = 160) -> None:
        super().__init__()
        self.spell: Spell | None = None
        self.rust: int | None = None
        self._side = side
        self.setAccessibleName("Sigil")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_spell(self, spell: Spell | None, rust: int | None) -> None:
        if (spell, rust) != (self.spell, self.rust):
            self.spell, self.rust = spell, rust
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def minimumSizeHint(self) -> QSize:
        return QSize(96, 96)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.spell is None:
            return
        scale = self.devicePixelRatioF()
        radius = max(1, int(min(self.width(), self.height()) * scale / 2))
        x, y = round(self.width() * scale / 2), round(self.height() * scale / 2)
        with QPainter(self) as painter:
            painter.scale(1 / scale, 1 / scale)
            for layer in sigil_layers(self.spell, self.rust, _inks(colours().panel, radius)):
                left, top, image = _layer_image(layer, radius)
                painter.drawImage(x + left, y + top, image)


def _icon(spell: Spell, inks: Inks, side: int) -> QImage:
    image = blank_image(side, side)
    with QPainter(image) as painter:
        painter.translate(side / 2, side / 2)
        draw_marks(painter, sigil(spell, None, inks), side / 1.9)
    return image


class SigilRows(TwoLines):
    """Each row of a list of spells starts with its sigil.

    Only a few are drawn in one turn of the event loop, so the names never wait for the pictures.
    """

    def __init__(self, view: QAbstractItemView, spell_of: Callable[[str], Spell | None]) -> None:
        super().__init__(view)
        self._list, self._spell_of = view, spell_of
        self._icons: dict[tuple[Spell, Inks, int], QImage] = {}
        self._asked = 0
        self._next_turn = QTimer(self, singleShot=True, interval=TURN_MS)
        self._next_turn.timeout.connect(self._draw_more)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, look = option.rect, colours()
        side = box.height() - 4
        words = QStyleOptionViewItem(option)
        words.rect = box.adjusted(side - 2, 0, 0, 0)
        super().paint(painter, words, index)
        painter.fillRect(QRect(box.x(), box.y(), side + 4, box.height()), look.panel)
        if self._list.selectionModel().isSelected(index):
            painter.fillRect(QRect(box.x(), box.y(), side + 4, box.height()), look.wash)
            bar = 4 if self._list.hasFocus() and self._list.currentIndex() == index else 2
            painter.fillRect(QRect(box.x(), box.y(), bar, box.height()), look.accent)
        if spell := self._spell_of(index.data(ID)):
            pixels = round(side * self._list.devicePixelRatioF())
            if image := self._icon_for(spell, _inks(look.panel, side / 2), pixels):
                painter.drawImage(QRect(box.x() + 5, box.y() + 2, side, side), image)

    def _icon_for(self, spell: Spell, inks: Inks, side: int) -> QImage | None:
        """None if it has to wait its turn."""
        key = spell, inks, side
        if key not in self._icons:
            self._asked += 1
            if not self._next_turn.isActive():
                self._next_turn.start()
            if self._asked <= ICONS_IN_A_TURN:
                if len(self._icons) >= ICONS_KEPT:
                    del self._icons[next(iter(self._icons))]
                self._icons[key] = _icon(*key)
        return self._icons.get(key)

    def _draw_more(self) -> None:
        waiting, self._asked = self._asked > ICONS_IN_A_TURN, 0
        if waiting:
            self._list.viewport().update()

"""Paying a Price in Manaburn: the table to drag from, the bearers, and a running total."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.rustbelt.play import HIGHEST_TOTAL
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.casting import vessels
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer
from rustbelt_desktop.games.rustbelt.magic.manaburn import burn_kinds
from ui.games.rustbelt.spells.board.palette import Palette, PaletteRow
from ui.games.rustbelt.spells.casting.burn_board import BurnBoard
from ui.state.desk import Desk
from ui.theme import GRID, colours, font
from ui.widgets.buttons import IconButton, action
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import as_caption, label, quiet
from ui.widgets.layouts import STRETCH, Scrolled, column, holding, row


class _Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._share = self._coming = 0.0
        self.setAccessibleName("Share of the Price paid")

    def show_shares(self, share: float, coming: float) -> None:
        self._share, self._coming = min(1, share), min(1, coming)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        low, high = sorted((self._share, self._coming))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1, look.line), (high, look.quiet), (low, look.accent)):
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 4, 4)


class ManaburnBuilder(QWidget):
    def __init__(
        self, desk: Desk, price: int, payers: Sequence[Bearer], spell: Spell | None
    ) -> None:
        super().__init__()
        self._document, self._spell = desk.document, spell
        self.board = BurnBoard(desk)
        self.table = Palette("Manaburn", self._to_cover, "999 minutes")
        self.table.setFixedWidth(30 * GRID)
        self.table.list.feed(self.board)
        self._price = NumberInput("Price", 0, HIGHEST_TOTAL, price, prefix="Price ")
        self._price.setFont(font("bold"))
        self._total, self._meter = label("", "numeral"), _Meter()
        menu = QMenu(self)
        menu.aboutToShow.connect(partial(self._offer_vessels, menu))
        vessel = IconButton("plus", "Add a vessel", text="Vessel ", menu=menu)
        advice = quiet(
            "Drag an entry on to whoever takes it. It covers what is owed: turn it down to share."
        )
        self.board.scroller = Scrolled(column(self.board, advice, STRETCH))
        top = row(self._total, STRETCH, self._price, vessel, spacing=4)
        self.board.area = holding(column(top, self._meter, (self.board.scroller, 1), spacing=6))
        self.setLayout(row(self.table, (self.board.area, 1), spacing=GRID + 4))
        for payer in payers:
            self.board.admit(payer)
        self.table.stock(
            [
                (
                    PaletteRow(group, icon="magic-burn"),
                    [PaletteRow(it.name, _rate(key), key) for key, it in kinds],
                )
                for group, kinds in groupby(burn_kinds().items(), lambda item: item[1].group)
            ]
        )
        self._price.valueChanged.connect(self.board.owe)
        self.board.changed.connect(lambda _: self._show())
        self.board.foreseen.connect(self._show)
        action(self, "Undo", partial(self.board.step, -1), QKeySequence.StandardKey.Undo)
        redo = action(self, "Redo", partial(self.board.step, 1))
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])

    def start(self) -> None:
        self.board.owe(self._price.value())
        self.table.search.setFocus()

    def _to_cover(self, key: str) -> str:
        return self.board.offer(key).extent if self.board.paid < self.board.price else ""

    def _offer_vessels(self, menu: QMenu) -> None:
        menu.clear()
        present = self.board.bearers
        for each in vessels(self._document.shown, self._spell, present):
            if each.id not in present:
                action(
                    menu, f"{as_caption(each.name)}\t{each.role}", partial(self.board.admit, each)
                )
        number = len(present)
        other = Bearer(f"vessel {number}", f"Vessel {number}", "Someone or something else")
        action(menu, other.role, partial(self.board.admit, other))

    def _show(self, coming: int | None = None) -> None:
        paid, price = self.board.paid, self.board.price
        over = f", {paid - price} over" if paid > price else ""
        self._total.setText(f"Paid {paid} of {price}{over}")
        shares = (
            each / price if price else 1 for each in (paid, paid if coming is None else coming)
        )
        self._meter.show_shares(*shares)
        self.table.list.renote()


def _rate(key: str) -> str:
    return f"pays {burn_kinds()[key].rate}"

"""A dialog that plays some magic out, has its Price paid, and writes it all in one undo step."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.consequences import (
    Bearer,
    Consequence,
    apply_consequences,
)
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.rustbelt.spells.casting.manaburn_builder import ManaburnBuilder
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import column, row

APPLYING = "Apply writes the cost to the sheets, and one undo takes it back."


@dataclass(frozen=True, slots=True)
class Reckoning:
    """What is owed at the end of a casting, and by whom."""

    headline: str
    price: int
    payers: Sequence[Bearer]
    spell: Spell | None
    """The one whose foci can take a share."""
    about: Sequence[str]
    besides: Sequence[Consequence] = ()


class PayingDialog(QDialog):
    """A dialog that ends in paying Manaburn."""

    def __init__(self, parent: QWidget, desk: Desk, title: str) -> None:
        super().__init__(parent)
        self.desk = desk
        self.builder: ManaburnBuilder | None = None
        self.setWindowTitle(title)
        self._pages = QStackedWidget()
        self._back = button("Back", lambda: self._turn_to(0))
        self._onward = button("Apply", self._go_on, primary=True)
        self._note = quiet()
        footer = row((self._note, 1), button("Cancel", self.reject), self._back, self._onward)
        self.setLayout(column((self._pages, 1), footer, margin=GRID + 4))
        self.resize(860, 470)

    def reckoning(self) -> Reckoning | None:
        """None until the magic has been played out."""
        raise NotImplementedError

    def unfinished(self) -> str:
        """What must be done before going on, or it would be lost."""
        return ""

    def open_with(self, page: QWidget) -> None:
        self._pages.addWidget(page)

    def run(self) -> None:
        self.exec()
        self.deleteLater()

    def show_footer(self, *, focus: bool = False) -> None:
        reckoning, paying = self.reckoning(), self._pages.currentIndex() > 0
        owes = reckoning and reckoning.price and not paying
        self._onward.setText("Pay the Price…" if owes else "Apply")
        covered = not (
            paying and self.builder and self.builder.board.paid < self.builder.board.price
        )
        unfinished = self.unfinished()
        self._note.setText(unfinished or APPLYING)
        self._onward.setEnabled(reckoning is not None and covered and not unfinished)
        show_if(self._back, paying)
        if focus and reckoning:
            self._onward.setFocus()

    def _turn_to(self, page: int) -> None:
        self._pages.setCurrentIndex(page)
        self.show_footer()

    def _go_on(self) -> None:
        reckoning = self.reckoning()
        assert reckoning
        if reckoning.price and not self._pages.currentIndex():
            if self.builder is None:
                self.builder = ManaburnBuilder(
                    self.desk, reckoning.price, reckoning.payers, reckoning.spell
                )
                self.builder.board.changed.connect(lambda _: self.show_footer())
                self._pages.addWidget(self.builder)
            self._turn_to(1)
            self.builder.start(reckoning.besides)
            return
        headline, consequences = reckoning.headline, list(reckoning.besides)
        if self.builder:
            board = self.builder.board
            consequences += (burn.consequence for burn in board.burns)
            headline += (
                f" (set to {board.price} by the GM)" if board.price != reckoning.price else ""
            )
        edit = apply_consequences(headline, consequences, reckoning.about)
        if self.desk.document.apply(self.windowTitle(), edit):
            self.desk.notice.emit(f"{shorten(headline, NAME_LIMIT)}.")
            self.accept()

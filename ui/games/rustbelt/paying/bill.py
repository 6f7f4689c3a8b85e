"""A Price or damage being split over its forms, by one character or shared among several."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.debt import Debt
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.play.debts import debtors_of, pay, terms_of
from rustbelt_desktop.games.rustbelt.play.telling import debt_line
from rustbelt_desktop.games.rustbelt.price import (
    ANY_FORM,
    HIGHEST_PRICE,
    Payment,
    Terms,
    equal_shares,
)
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.rustbelt.paying.splitter import Splitter
from ui.state.desk import Desk
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.dialogs import FormDialog
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, column, holding, row

SHARE_WIDTH = 300


class Bill(QWidget):
    """Only a draft. What is owed is in the campaign, and whoever shows this does the paying."""

    changed = Signal()

    def __init__(
        self,
        desk: Desk,
        payers: Sequence[RustbeltCharacter],
        due: int,
        terms: Terms = ANY_FORM,
        noun: str = "Price",
    ) -> None:
        super().__init__()
        self._terms, shared = terms, len(payers) > 1
        self._splitters = [
            Splitter(desk, payer, share, "Share" if shared else noun)
            for payer, share in zip(payers, equal_shares(due, len(payers)), strict=True)
        ]
        self._total = NumberInput(f"Shared {noun}", 0, HIGHEST_PRICE, due, prefix=f"{noun} ")
        sharing = holding(
            row(self._total, (quiet("Shared equally, unless someone takes on more."), 1))
        )
        self._lifted = QCheckBox("Allow any")
        self._lifted.setFont(font("small"))
        set_tip(self._lifted, "The GM sets these limits aside.")
        limits = holding(row((quiet(f"{terms.summary}."), 1), self._lifted))
        self._balance = label("", "bold", wrap=True)
        shares = (
            Flow(*self._splitters, spacing=16, column_width=250) if shared else self._splitters[0]
        )
        self.setLayout(column(sharing, shares, limits, self._balance, STRETCH, spacing=4))
        for splitter in self._splitters:
            splitter.changed.connect(self._show_balance)
            if shared:
                tip = "Pushes alone: pays all."
                splitter.top.insertWidget(
                    1, button("Alone", partial(self._alone, splitter), tip=tip)
                )
        show_if(sharing, shared)
        show_if(limits, terms != ANY_FORM)
        self._lifted.clicked.connect(self._hold_to_terms)
        self._total.valueChanged.connect(self._show_balance)
        self._hold_to_terms()
        self._show_balance()

    @property
    def payments(self) -> dict[str, Payment]:
        return {each.payer.id: each.payment for each in self._splitters}

    @property
    def adds_up(self) -> bool:
        return not self._amiss()

    def offer(self, price: ReservedPrice) -> None:
        self._splitters[0].offer(price)

    def follow(self, campaign: Campaign) -> None:
        for splitter in self._splitters:
            if payer := rustbelt_character(campaign, splitter.payer.id):
                splitter.follow(payer)

    def _alone(self, payer: Splitter) -> None:
        for splitter in self._splitters:
            splitter.due.setValue(self._total.value() if splitter is payer else 0)

    def _hold_to_terms(self) -> None:
        for splitter in self._splitters:
            splitter.hold_to(ANY_FORM if self._lifted.isChecked() else self._terms)

    def _show_balance(self) -> None:
        self._balance.setText(self._amiss() or "It adds up")
        self.changed.emit()

    def _amiss(self) -> str:
        shared = len(self._splitters) > 1
        unshared = self._total.value() - sum(each.due.value() for each in self._splitters)
        if shared and unshared:
            return (
                f"{unshared} still to share out" if unshared > 0 else f"Shares are {-unshared} over"
            )
        for each in self._splitters:
            if left := each.left:
                words = f"{left} left to place" if left > 0 else f"{-left} too many"
                return f"{shorten(each.payer.title, BUTTON_LIMIT)}: {words}" if shared else words
        return ""


def split_debt(parent: QWidget, desk: Desk, debt: Debt) -> None:
    """Ask how it is paid. Cancelling leaves it owed."""
    campaign = desk.document.shown
    payers = debtors_of(campaign, debt)
    bill = Bill(desk, payers, debt.amount, terms_of(debt), debt.kind.title())
    owed = label(f"{debt_line(campaign, debt)}.", wrap=True)
    dialog = FormDialog(parent, "Pay", "Pay", owed, (FollowingScroll(column(bill)), 1))
    dialog.resize(SHARE_WIDTH * min(3, len(payers)) + 80, 480)
    bill.changed.connect(lambda: dialog.accept_button.setEnabled(bill.adds_up))
    dialog.accept_button.setEnabled(bill.adds_up)
    if dialog.run():
        desk.document.apply("Pay", pay(debt.id, bill.payments, desk.games))

"""A Price or damage to be paid, by one character or shared among several."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.price import (
    ANY_FORM,
    HIGHEST_PRICE,
    Terms,
    equal_shares,
    pay_price,
)
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import listed, shorten
from ui.games.rustbelt.paying.splitter import Splitter
from ui.games.rustbelt.receipt import Receipt, commit
from ui.state.desk import Desk
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, clear, column, holding, row


class Bill(CampaignView):
    """Once paid it shows what was paid; if that is undone, it opens again as it was."""

    settled = Signal()

    def __init__(self, desk: Desk, verb: str = "Pay", noun: str = "Price") -> None:
        super().__init__(desk)
        self.receipt = Receipt()
        self._verb, self._noun = verb, noun
        self._terms, self._reason, self._about = ANY_FORM, "", tuple[str, ...]()
        self._splitters: list[Splitter] = []
        self._total = NumberInput(f"Shared {noun}", 0, HIGHEST_PRICE, prefix=f"{noun} ")
        self._sharing = holding(
            row(self._total, (quiet("Shared equally, unless someone takes on more."), 1))
        )
        self._payer, self._sharers = column(), Flow(spacing=16, column_width=250)
        self._limits = quiet()
        self._lifted = QCheckBox("Allow any")
        self._lifted.setFont(font("small"))
        set_tip(self._lifted, "The GM sets these limits aside.")
        self._terms_row = holding(row((self._limits, 1), self._lifted))
        self.button = button(verb, self._pay, primary=True)
        self.button.setAccessibleName(verb)
        self._balance = label("", "bold", wrap=True)
        self.footer = row((self._balance, 1), self.button)
        self._open = holding(
            column(
                self._sharing, self._payer, self._sharers, self._terms_row, self.footer, spacing=4
            )
        )
        self._paid = label(wrap=True)
        self.setLayout(column(self._open, self._paid, STRETCH, spacing=0))
        self._lifted.clicked.connect(self._hold_to_terms)
        self._total.valueChanged.connect(self._show_balance)
        self.campaign.watch(self, lambda _: self._follow())

    @property
    def owing(self) -> bool:
        return bool(self._splitters) and not self.receipt

    def start(
        self,
        payer_ids: Sequence[str],
        due: int,
        terms: Terms = ANY_FORM,
        reason: str = "",
        about: tuple[str, ...] = (),
    ) -> None:
        """The log will read: who, `reason`, and what they paid."""
        self.catch_up()
        self.receipt, self._terms, self._reason, self._about = Receipt(), terms, reason, about
        found = (rustbelt_character(self.document.shown, each) for each in payer_ids)
        payers = [payer for payer in found if payer]
        shared = len(payers) > 1
        clear(self._payer)
        clear(self._sharers)
        self._splitters = [
            Splitter(self.desk, payer, share, "Share" if shared else self._noun)
            for payer, share in zip(payers, equal_shares(due, len(payers) or 1), strict=False)
        ]
        for splitter in self._splitters:
            splitter.changed.connect(self._show_balance)
            if shared:
                alone = button(
                    "Alone", partial(self._alone, splitter), tip="Pushes alone: pays all."
                )
                splitter.top.insertWidget(1, alone)
            (self._sharers if shared else self._payer).addWidget(splitter)
        self._total.show_value(due)
        self._limits.setText(f"{terms.summary}.")
        self._lifted.setChecked(False)
        show_if(self._sharing, shared)
        show_if(self._terms_row, terms != ANY_FORM)
        self._hold_to_terms()
        self._follow()

    def change_due(self, due: int, reason: str) -> None:
        """For one payer, who keeps what they have placed so far."""
        self._reason = reason
        self._total.show_value(due)
        self._alone(self._splitters[0])

    def offer(self, price: ReservedPrice) -> None:
        for splitter in self._splitters[:1]:
            splitter.offer(price)

    def _alone(self, payer: Splitter) -> None:
        for splitter in self._splitters:
            splitter.due.setValue(self._total.value() if splitter is payer else 0)

    def _hold_to_terms(self) -> None:
        for splitter in self._splitters:
            splitter.hold_to(ANY_FORM if self._lifted.isChecked() else self._terms)

    def _follow(self) -> None:
        for splitter in self._splitters:
            if payer := rustbelt_character(self.document.shown, splitter.payer.id):
                splitter.follow(payer)
        words = self.receipt.words
        self._paid.setText(words)
        show_if(self._paid, bool(words))
        show_if(self._open, not words)
        self._show_balance()

    def _show_balance(self) -> None:
        amiss = self._amiss()
        self._balance.setText(amiss or "It adds up")
        self.button.setEnabled(not amiss and bool(self._splitters))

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

    def _pay(self) -> None:
        splits = [(each.payer, each.payment) for each in self._splitters]
        names = listed(payer.title for payer, _ in splits)
        total = sum(payment.total for _, payment in splits)
        lines = (
            (f"{payer.title}: " if len(splits) > 1 else "")
            + f"{payment.words(payer)}. {payment.consequences(payer.tracks)}".strip()
            for payer, payment in splits
        )
        entry = LogEntry(
            text=f"{names} {self._reason}: {self._noun} {total}",
            working="\n".join(lines),
            secret_working="\n".join(it.text for _, paid in splits for it in paid.reserved),
            about=tuple(dict.fromkeys((*(payer.id for payer, _ in splits), *self._about))),
        )
        edits = (pay_price(payer, payment) for payer, payment in splits)
        self.receipt = commit(self.document, self._verb, entry, *edits)
        self._follow()
        self.settled.emit()

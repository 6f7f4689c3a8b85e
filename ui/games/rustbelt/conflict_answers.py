"""The answers to whatever a conflict asks next: Give or Push, or a Deadlock's bids."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    Deadlock,
    GiveOrPush,
    OpenChoice,
    Outcome,
)
from ui.games.rustbelt.big_button import big_button
from ui.games.rustbelt.sealed_bids import Bidder, SealedBids
from ui.widgets.buttons import button
from ui.widgets.labels import show_if
from ui.widgets.layouts import STRETCH, column, holding, row


class ConflictAnswers(QWidget):
    answered = Signal(object)

    def __init__(self, bidder: Callable[[int, Deadlock], Bidder]) -> None:
        """`bidder` describes side 0 or 1."""
        super().__init__()
        self._bidder = bidder
        give = big_button("Give", partial(self.answered.emit, "give"), primary=False)
        push = big_button("Push", partial(self.answered.emit, "push"), primary=False)
        self._choice = holding(row(give, push, STRETCH))
        self._bids = SealedBids()
        self._bids.revealed.connect(lambda first, second: self.answered.emit((first, second)))
        self._both_give = button("Both Give", partial(self.answered.emit, "give"))
        self._bids.buttons.insertWidget(1, self._both_give)
        self.setLayout(column(self._choice, self._bids))

    def ask(self, state: OpenChoice | Outcome | None) -> None:
        show_if(self, isinstance(state, OpenChoice))
        show_if(self._choice, isinstance(state, GiveOrPush))
        show_if(self._bids, isinstance(state, Deadlock))
        if isinstance(state, Deadlock):
            show_if(self._both_give, state.may_give)
            self._bids.start(self._bidder(0, state), self._bidder(1, state))

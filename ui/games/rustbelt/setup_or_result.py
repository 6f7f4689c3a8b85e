"""A roll's set-up, and in its place the result, for as long as the roll stands."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.games.rustbelt.receipt import Receipt
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import show_if
from ui.widgets.layouts import column


class OpenResult(CampaignView):
    """The panel that shows a roll until it has been settled."""

    @property
    def unsettled(self) -> bool:
        """A choice is still to be made, or a Price to be paid."""
        raise NotImplementedError


class SetupOrResult(CampaignView):
    """A result that is set aside unsettled can be gone back to."""

    def __init__(self, desk: Desk, setup: QWidget, back: str) -> None:
        super().__init__(desk)
        self._setup = setup
        self._result: OpenResult | None = None
        self._rolled, self._aside = Receipt(), False
        self._back = button(back, self.resume)
        self._stack = QStackedWidget()
        self._stack.addWidget(setup)
        self.setLayout(column(self._back, (self._stack, 1), spacing=4))
        self.campaign.field(lambda it: it.log).watch(self, lambda _: self._show())

    @property
    def unsettled(self) -> bool:
        return bool(self._rolled and self._result and self._result.unsettled)

    def show_result(self, result: OpenResult, rolled: Receipt) -> None:
        if result is not self._result:
            if self._result:
                self._result.deleteLater()
            self._stack.addWidget(result)
        self._result, self._rolled = result, rolled
        self.resume()

    def set_aside(self) -> bool:
        """Whether a result was showing."""
        was_showing = bool(self._rolled) and not self._aside
        self._aside = True
        self._show()
        return was_showing

    def resume(self) -> None:
        self._aside = False
        self._show()

    def _show(self) -> None:
        result = self._result if self._rolled and not self._aside else None
        self._stack.setCurrentWidget(result or self._setup)
        show_if(self._back, result is None and self.unsettled)

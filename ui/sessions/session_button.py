"""One button that starts a session, and then ends it."""

from PySide6.QtWidgets import QSizePolicy

from rustbelt_desktop.log.lines import running_session
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import set_tip
from ui.widgets.layouts import row

START, END = "Start session", "End session"


class SessionButton(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._button = button(START, self._toggle)
        self._button.setMinimumWidth(self._button.sizeHint().width())  # so that nothing moves
        self.setLayout(row(self._button))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.campaign.field(lambda it: it.sessions).watch(self, lambda _: self._show())

    def _show(self) -> None:
        session = running_session(self.campaign.value)
        self._button.setText(END if session else START)
        set_tip(
            self._button,
            f"End {session.title}, and draft its recap."
            if session
            else "Keep what follows in a journal, from which a recap is drafted.",
        )

    def _toggle(self) -> None:
        from ui.sessions.commands import start_or_end

        start_or_end(self.desk)

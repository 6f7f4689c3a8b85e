"""A session's name, date and Yarn, and its recap."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.sessions.playing import redraft_recap
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.fields import TextField
from ui.widgets.filing import FilingPanel
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, captioned, column, holding, row
from ui.widgets.picker import PickerField
from ui.widgets.text_area import TextArea

RUNNING = "End the session, and a recap is drafted here from what happened."
ENDED = "The next packet opens with it, under “Previously”."


class _RecapArea(TextArea):
    MOST_LINES = 200


class RecapPanel(QWidget):
    def __init__(self, desk: Desk, session: Part[Session]) -> None:
        super().__init__()
        self._desk, self.session = desk, session
        name = TextField(session.field(lambda it: it.name), "Session name", "Name")
        name.setFont(font("title"))
        day = TextField(session.field(lambda it: it.date), "Date played")
        yarn = PickerField(
            desk, session.field(lambda it: it.yarn), "Yarn played", lambda it: it.yarns, "None"
        )
        self._advice = quiet()
        self._again = button(
            "Draft again", self._redraft, tip="Replace both texts. Undo brings yours back."
        )
        public = _RecapArea(session.field(lambda it: it.recap), "Recap", "What happened", 4)
        secret = _RecapArea(
            session.field(lambda it: it.secret_recap), "Secret recap", "What they do not know"
        )
        self.setLayout(
            column(
                Panel("", name, row((captioned("Date", day), 1), (captioned("Yarn", yarn), 2))),
                Panel(
                    "Recap",
                    self._advice,
                    captioned("For the players", public),
                    desk.gm_only(holding(captioned("For the GM only", secret))),
                    actions=(self._again,),
                ),
                Panel("", FilingPanel(desk, session)),
                STRETCH,
            )
        )
        session.watch(self, lambda _: self._show())
        desk.secrets_toggled.connect(self._show)

    def _show(self) -> None:
        """Only the last to end is drafted again, since a draft tells of what is open today."""
        session = self.session.value
        ended = [it.id for it in self._desk.document.campaign.sessions if not it.running]
        is_latest = ended[-1:] == [session.id]
        self._advice.setText(RUNNING if session.running else ENDED)
        show_if(self._advice, session.running or is_latest)
        show_if(self._again, is_latest and not self._desk.secrets_hidden)

    def _redraft(self) -> None:
        edit = redraft_recap(self._desk.games, self.session.value.id)
        self._desk.document.apply("Draft the recap again", edit)

"""The campaign's sessions: a list, the chosen one's journal, and its recap."""

from collections import Counter

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.log.lines import OUTSIDE_SESSIONS, fullness_warning, running_session
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.sessions.journal import drop_rolls
from rustbelt_desktop.sessions.playing import delete_session, resume_session
from sheets.interface.printout import Printout
from sheets.sessions.printouts import session_printouts
from ui.sessions.commands import start
from ui.sessions.journal import Journal
from ui.sessions.printing_tab import PrintingTab
from ui.sessions.recap_panel import RecapPanel
from ui.sessions.session_button import START, SessionButton
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import IconButton, action
from ui.widgets.empty_state import EmptyState
from ui.widgets.entry_list import Shelf
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import Hint, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row
from ui.widgets.shelf_button import ShelfChooser
from ui.widgets.two_lines import TwoLineList

ADVICE = (
    "No sessions yet.\nStart one when you sit down to play. It keeps a journal of the evening, "
    "and ending it drafts the recap."
)
OUTSIDE_ID = "outside any session"


class SessionsTab(PrintingTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._sessions = self.campaign.field(lambda it: it.sessions)
        self._recap: RecapPanel | None = None
        self._running_id: str | None = None
        self.list, self._full = TwoLineList("Sessions"), Hint()
        self.list.current_changed.connect(self._open)
        action(self.list, "Delete", self._delete, QKeySequence.StandardKey.Delete, local=True)
        self._shelves = ShelfChooser(lambda: self._sessions.value)
        self._shelves.turned.connect(self._show_shelf)
        menu = QMenu(self)
        menu.aboutToShow.connect(lambda: self._offer(menu))
        side = holding(
            column(
                row(self._shelves.caption, STRETCH, self._shelves, spacing=0),
                (self.list, 1),
                self._full,
                row(SessionButton(desk), STRETCH, IconButton("more", "This session", menu=menu)),
                spacing=4,
            )
        )
        side.setFixedWidth(24 * GRID)
        self.journal, self._recap_place = Journal(desk), column()
        self._recap_side = FollowingScroll(self._recap_place)
        self._body = holding(
            row(side, (Panel("Journal", (self.journal, 1)), 5), (self._recap_side, 4))
        )
        self._empty = EmptyState(ADVICE, {START: lambda: start(desk)})
        self.setLayout(column(self._empty, self._body))
        for part in (self._sessions, self.campaign.field(lambda it: it.log)):
            part.watch(self, lambda _: self._show())

    @property
    def current(self) -> Session | None:
        return find(self._sessions.value, self.list.current_id)

    def current_entry(self) -> str | None:
        return self.list.current_id

    def show_entry(self, entry_id: str) -> None:
        self.catch_up()
        if session := find(self._sessions.value, entry_id):
            self._shelves.turn_to_show(session)
        ids = [row_id for row_id, _, _ in self.list.rows]
        if entry_id in ids:
            self.list.setCurrentIndex(self.list.model().index(ids.index(entry_id), 0))

    def printouts(self) -> list[Printout]:
        return session_printouts(self.campaign.value, self.current)

    def _show_shelf(self) -> None:
        self.list.show_rows(())
        self._show()

    def _show(self) -> None:
        """The open session stays listed while its tags are typed, as does one being played."""
        campaign, lengths = self.campaign.value, Counter[str | None]()
        for page in campaign.log:
            lengths[page.session] += len(page.entries)
        rows = [
            (it.id, it.title, f"{_when(it)} · {counted(lengths[it.id], 'line')}")
            for it in reversed(campaign.sessions)
            if self._shelves.holds(it) or it.running or it.id == self.list.current_id
        ]
        if lengths[None] and self._shelves.shelf == Shelf():
            rows.append((OUTSIDE_ID, OUTSIDE_SESSIONS, counted(lengths[None], "line")))
        self.list.show_rows(rows, follow_first=True)
        running = running_session(campaign)
        has_begun = running is not None and running.id != self._running_id
        self._running_id = running.id if running else None
        if has_begun:
            self.list.setCurrentIndex(self.list.model().index(0, 0))
        self._full.say(fullness_warning(campaign.log))
        show_if(self._empty, not (rows or campaign.sessions))
        show_if(self._body, bool(rows or campaign.sessions))
        self.setFocusProxy(self.list if rows else self._empty)
        self._open()

    def _open(self) -> None:
        session = self.current
        self.journal.turn_to(session.id if session else None, session is None or session.running)
        show_if(self._recap_side, session is not None)
        if session and self._recap is None:
            self._recap = RecapPanel(self.desk, self._sessions.item(self, session.id))
            self._recap_place.addWidget(self._recap)
        if session and self._recap:
            self._recap.session.follow(session.id)

    def _offer(self, menu: QMenu) -> None:
        session = self.current
        menu.clear()
        if session and session is self._sessions.value[-1] and not session.running:
            resume = resume_session(self.desk.games)
            action(menu, "Go on playing it", lambda: self.document.apply("Resume session", resume))
        action(menu, "Drop its rolls, and keep the story", self._drop_rolls)
        if session:
            action(menu, "Delete it, with its journal", self._delete)

    def _drop_rolls(self) -> None:
        self.document.apply("Drop rolls", drop_rolls(self.current.id if self.current else None))
        self.desk.notice.emit("Dropped the rolls that had no note. Undo brings them back.")

    def _delete(self) -> None:
        if self.current:
            self.document.apply("Delete session", delete_session(self.current.id))
            self.desk.notice.emit("Deleted the session. Undo brings it back.")


def _when(session: Session) -> str:
    return "Being played" if session.running else session.date or "Ended"

"""A session's journal: its story so far, oldest first, and room to write on."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.edits import LOG
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.log.lines import OUTSIDE_SESSIONS, delete_line, paragraph, running_session
from rustbelt_desktop.sessions.journal import pages_of, write_in_journal
from ui.sessions.journal_line import JournalLine
from ui.sessions.session_button import SessionButton
from ui.state.desk import Desk
from ui.widgets.buttons import action, button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.inputs import LineInput
from ui.widgets.labels import ElidedLabel, quiet, show_if
from ui.widgets.layouts import STRETCH, Scrolled, column, row
from ui.widgets.text_area import TextArea

AT_A_TIME = 30
EMPTY = "Scenes, rolls and answers are written here as you play. Write your own words below."


class Journal(CampaignView):
    """Of whichever session it is turned to. One that is being played is followed at its end."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._log = self.campaign.field(lambda it: it.log)
        self._session_id: str | None = None
        self._lines: dict[tuple[str, str], JournalLine] = {}
        self._most, self._from_end, self._at_end = AT_A_TIME, True, True
        self._editing: JournalLine | None = None
        self._area: TextArea | None = None
        self._column, self._empty = column(spacing=0), quiet(EMPTY)
        self._earlier = button("Show earlier lines", self._show_more)
        self._later = button("Show later lines", self._show_more)
        self._scrolled = Scrolled(
            column(self._earlier, self._empty, self._column, self._later, STRETCH, spacing=4)
        )
        self._scrolled.viewport().setAutoFillBackground(False)
        self._pen = LineInput("Write in the journal", "Write what happens…")
        self._pen.textEdited.connect(self._begin_paragraph)
        self.setLayout(column((self._scrolled, 1), self._pen, spacing=4))
        self.setAccessibleName("Journal")
        bar = self._scrolled.verticalScrollBar()
        bar.rangeChanged.connect(self._keep_place)
        bar.valueChanged.connect(self._note_place)
        desk.secrets_toggled.connect(self._stop_writing)
        self._log.watch(self, lambda _: self._show())

    def turn_to(self, session_id: str | None, from_end: bool) -> None:
        """None is all that was logged outside any session."""
        if (session_id, from_end) != (self._session_id, self._from_end):
            self._stop_writing()
            self._session_id, self._most = session_id, AT_A_TIME
            self._scrolled.verticalScrollBar().setValue(0)
            self._from_end = self._at_end = from_end
            self._show()

    def showEvent(self, event: QShowEvent) -> None:
        """What the GM's words link to may have been renamed meanwhile."""
        super().showEvent(event)
        for line in self._lines.values():
            line.show_entry(line.entry)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._editing:
            self._pen.setFocus()
            self._finish_writing()
        else:
            super().keyPressEvent(event)

    def _wanted(self) -> tuple[list[tuple[str, LogEntry]], bool]:
        """The lines in view, each with its page's id, and whether there are more."""
        pages = pages_of(self._log.value, self._session_id)
        found: list[tuple[str, LogEntry]] = []
        step = -1 if self._from_end else 1
        for page in pages[::step]:
            found += ((page.id, entry) for entry in page.entries[::step])
            if len(found) > self._most:
                break
        return found[: self._most][::step], len(found) > self._most

    def _show(self) -> None:
        wanted, more = self._wanted()
        keys = {(page_id, entry.id) for page_id, entry in wanted}
        for key in self._lines.keys() - keys:
            line = self._lines.pop(key)
            if line is self._editing:
                self._stop_writing()
            self._column.removeWidget(line)
            line.hide()
            line.deleteLater()
        for at, (page_id, entry) in enumerate(wanted):
            if (page_id, entry.id) not in self._lines:
                line = self._add_line(at, page_id, entry)
                is_newest = self._from_end and at == len(wanted) - 1
                if is_newest and entry.kind == "oracle" and not entry.note:
                    self._open_editor(line)
            elif (line := self._lines[page_id, entry.id]).entry is not entry:
                line.show_entry(entry)
        show_if(self._empty, not wanted)
        show_if(self._earlier, more and self._from_end)
        show_if(self._later, more and not self._from_end)

    def _add_line(self, at: int, page_id: str, entry: LogEntry) -> JournalLine:
        line = self._lines[page_id, entry.id] = JournalLine(self.desk, page_id, entry)
        line.writing_wanted.connect(partial(self._write_in, entry.id))
        line.menu_wanted.connect(partial(self._offer_menu, entry.id))
        self._column.insertWidget(at, line)
        if self.isVisible():
            line.show()  # at once, so that it can take the focus
        return line

    def _line(self, entry_id: str) -> JournalLine | None:
        return next((it for it in self._lines.values() if it.entry.id == entry_id), None)

    def _show_more(self) -> None:
        self._most += AT_A_TIME
        self._at_end = False
        self._show()

    def _keep_place(self, _least: int, most: int) -> None:
        if self._at_end:
            self._scrolled.verticalScrollBar().setValue(most)

    def _note_place(self, value: int) -> None:
        at_foot = value == self._scrolled.verticalScrollBar().maximum()
        self._at_end = at_foot and self._from_end
        if at_foot and value and self._later.isVisible():
            self._show_more()

    def _begin_paragraph(self, words: str) -> None:
        """From its first letter it is in the campaign, and is typed on in its place."""
        self._pen.clear()
        self._finish_writing()
        self._from_end = self._at_end = True
        self._add_paragraph(whole_text(words))

    def _add_paragraph(self, words: str, after: str | None = None) -> None:
        line = paragraph(words)
        self._most += 1
        if self.document.apply("Write", write_in_journal(self._session_id, line, after)):
            self._write_in(line.id)

    def _write_in(self, entry_id: str) -> None:
        if line := self._line(entry_id):
            area = self._area if line is self._editing and self._area else self._open_editor(line)
            area.setFocus()
            area.moveCursor(QTextCursor.MoveOperation.End)

    def _open_editor(self, line: JournalLine) -> TextArea:
        self._stop_writing()
        entries = self._log.item(line, line.page_id).field(lambda it: it.entries)
        self._editing, self._area = line, line.open_editor(entries)
        return self._area

    def _stop_writing(self) -> None:
        if self._editing:
            self._editing.close_editor()
        self._editing = self._area = None

    def _finish_writing(self) -> None:
        """A paragraph that was left empty goes."""
        entry = self._editing.entry if self._editing else None
        self._stop_writing()
        if entry and entry.kind == "paragraph" and not entry.note.strip():
            self.document.apply("Delete paragraph", delete_line(entry.id))

    def _offer_menu(self, entry_id: str, point: QPoint) -> None:
        line = self._line(entry_id)
        if line is None:
            return
        entry, menu = line.entry, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action(
            menu, "Rewrite" if entry.note else "Write beside it", lambda: self._write_in(entry_id)
        )
        action(menu, "Add a paragraph after it", lambda: self._add_paragraph("", entry_id))
        if not self.desk.secrets_hidden:
            stored = LOG.item(line.page_id).field(lambda it: it.entries).item(entry_id)
            turn = stored.field(lambda it: it.secret).set(not entry.secret)
            secret = action(menu, "Secret", lambda: self.document.apply("Change Secret", turn))
            secret.setCheckable(True)
            secret.setChecked(entry.secret)
        action(menu, "Delete", lambda: self.document.apply("Delete line", delete_line(entry_id)))
        menu.popup(point)


class JournalView(CampaignView):
    """The journal of the session that is being played, with the button that starts and ends it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._title, self.journal = ElidedLabel(role="heading"), Journal(desk)
        head = row((self._title, 1), SessionButton(desk))
        self.setLayout(column(head, (self.journal, 1), spacing=4))
        self.campaign.field(lambda it: it.sessions).watch(self, lambda _: self._show())

    def _show(self) -> None:
        session = running_session(self.campaign.value)
        self._title.setText(session.title if session else OUTSIDE_SESSIONS)
        self.journal.turn_to(session.id if session else None, from_end=True)

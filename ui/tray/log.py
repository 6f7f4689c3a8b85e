"""The tray's Log tab: the newest entries first, a search, and the chosen entry with its note."""

from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.log.lines import (
    add_to_log,
    address_in_log,
    delete_line,
    fullness_warning,
    newest_first,
)
from rustbelt_desktop.model.limits import LINE_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip
from rustbelt_desktop.prose.reading import plain_text
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.part import Part
from ui.state.requests import SearchLog, TrayRequest
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField
from ui.widgets.inputs import LineInput, SearchInput
from ui.widgets.labels import Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, clear, column, row
from ui.widgets.text_area import TextArea
from ui.widgets.two_lines import Row, TwoLineList

AT_A_TIME = 200
PAUSE_MS = 150


class LogView(TrayPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._most = AT_A_TIME
        self._search = SearchInput("Search the log")
        self.list = TwoLineList("Log entries")
        self._empty, self._full = quiet(), Hint()
        self._older = button("Show older entries", self._show_older)
        self._details = column()
        self._line = LineInput("Write in the log", "Write a line of your own")
        self.setLayout(
            column(
                row(
                    (self._search, 1), IconButton("print", "Print the log", self._print), spacing=2
                ),
                self._full,
                self._empty,
                (self.list, 3),
                self._older,
                (Scrolled(column(self._details, STRETCH)), 2),
                self._line,
                spacing=4,
            )
        )
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._refresh)
        self._search.textChanged.connect(lambda: self._pause.start())
        self._line.returnPressed.connect(self._write)
        self.list.current_changed.connect(self._open_current)
        desk.secrets_toggled.connect(self._open_current)
        self.campaign.field(lambda it: it.log).watch(self, self._refresh)

    def load(self, request: TrayRequest) -> None:
        if isinstance(request, SearchLog):
            self._search.setText(request.words)
            self._refresh()

    def _refresh(self, _: object = None) -> None:
        words = self._search.text()
        entries = newest_first(self.campaign.value.log)
        found = (each for each in entries if each.mentions(words))
        shown = list(islice(found, self._most + 1))
        self.list.show_rows([self._row(each) for each in shown[: self._most]])
        show_if(self._older, len(shown) > self._most)
        self._empty.setText(
            "No entry mentions that."
            if words
            else "Rolls and choices are written here as you play."
        )
        show_if(self._empty, not shown)
        self._full.say(fullness_warning(self.campaign.value.log))

    def _row(self, entry: LogEntry) -> Row:
        note = plain_text(self.campaign.value, clip(entry.note, LINE_LIMIT))
        second = (entry.when.partition(" ")[2], entry.text and (note or entry.working))
        return entry.id, entry.text or note, " · ".join(filter(None, second))

    def _show_older(self) -> None:
        self._most += AT_A_TIME
        self._refresh()

    def _open_current(self) -> None:
        clear(self._details)
        if place := address_in_log(self.campaign.value.log, self.list.current_id):
            panel = Panel("")
            page = self.campaign.field(lambda it: it.log).item(panel, place[0])
            self._fill(panel, page.field(lambda it: it.entries).item(panel, place[1]))
            self._details.addWidget(panel)

    def _fill(self, panel: Panel, part: Part[LogEntry]) -> None:
        entry: LogEntry = part.value
        delete = IconButton("trash", "Delete this log entry", lambda: self._delete(entry.id))
        secret = CheckField(part.field(lambda it: it.secret), "Secret", "Secret line")
        when = label(entry.when, "small", quiet=True)
        panel.body.addLayout(row(when, STRETCH, self.desk.gm_only(secret), delete))
        lines: list[QWidget] = []
        if entry.text:
            lines.append(label(clip(entry.text, PARAGRAPH_LIMIT), "bold", wrap=True))
        if entry.working:
            lines.append(quiet(clip(entry.working, PARAGRAPH_LIMIT)))
        if entry.secret_working:
            lines.append(quiet(f"Secret: {clip(entry.secret_working, PARAGRAPH_LIMIT)}"))
        for line in (
            *lines,
            TextArea(part.field(lambda it: it.note), "Note", "Add a note", lines=1),
        ):
            panel.body.addWidget(line)
        panel.body.setSpacing(4)

    def _delete(self, entry_id: str) -> None:
        self.document.apply("Delete log entry", delete_line(entry_id))

    def _write(self) -> None:
        if text := whole_text(self._line.text().strip()):
            self.document.apply("Write in the log", add_to_log(LogEntry(text=text)))
            self._line.clear()

    def _print(self) -> None:
        from sheets.log import log_printout
        from ui.printing.print_dialog import offer_printouts

        words = self._search.text().strip()
        found = [log_printout("The entries found", words)] if words else []
        offer_printouts(self, self.desk, [*found, log_printout("The whole log")])

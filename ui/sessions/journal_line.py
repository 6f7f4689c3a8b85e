"""One line of a journal: a scene's heading, a roll, or a paragraph of the GM's."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.model.limits import PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip
from rustbelt_desktop.sessions.journal import scene_title
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID, FontRole, colours
from ui.widgets.buttons import IconButton
from ui.widgets.fields import CheckField
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import column, holding, row
from ui.widgets.prose_view import ProseView
from ui.widgets.text_area import TextArea

ROLES: dict[str, FontRole] = {"scene": "heading", "oracle": "bold"}
NOTE_FIELDS = {
    "paragraph": ("Paragraph", "What happens?"),
    "oracle": ("What it means", "What do you make of it?"),
    "scene": ("About the scene", "Set the scene"),
}
"""The name and the prompt of the field in which the GM writes, by the kind of line."""
USUAL_NOTE_FIELD = ("Beside the roll", "What it meant in the story")


class JournalLine(QWidget):
    """What the app wrote is set in behind a rule, so that the GM's words read on as a story."""

    writing_wanted = Signal()
    menu_wanted = Signal(QPoint)

    def __init__(self, desk: Desk, page_id: str, entry: LogEntry) -> None:
        super().__init__()
        self.page_id, self.entry, self._desk = page_id, entry, desk
        self._editor: QWidget | None = None
        self._is_roll = entry.kind not in ("scene", "paragraph")
        self._text = label(role=ROLES.get(entry.kind, "small"), wrap=True)
        if entry.kind == "scene":
            self._text.setForegroundRole(QPalette.ColorRole.Link)
        self._working, self._note = quiet(), ProseView(desk, "Journal text")
        self._note.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self._note.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._more = IconButton("more", "Change this line", self._offer_menu)
        self._more.setFixedHeight(self.fontMetrics().height() + 2)
        self._body = column(self._text, self._working, self._note, spacing=1)
        layout = row((self._body, 1), spacing=2)
        layout.addWidget(self._more, 0, Qt.AlignmentFlag.AlignTop)
        above = 2 * GRID if entry.kind == "scene" else 3
        layout.setContentsMargins(2 * GRID if self._is_roll else 0, above, 0, 3)
        self.setLayout(layout)
        self.show_entry(entry)

    def show_entry(self, entry: LogEntry) -> None:
        self.entry = entry
        text = scene_title(entry) if entry.kind == "scene" else entry.text
        secret = f"Secret: {entry.secret_working}" if entry.secret_working else ""
        details = ("Secret" if entry.secret else "", entry.working, secret)
        self._text.setText(clip(text, PARAGRAPH_LIMIT))
        self._working.setText(clip(" · ".join(filter(None, details)), PARAGRAPH_LIMIT))
        show_if(self._text, bool(text))
        show_if(self._working, any(details))
        show_if(self._note, bool(entry.note) and self._editor is None)
        if entry.note and self._editor is None:
            self._note.show_prose(entry.note)

    def open_editor(self, log_page: Part[tuple[LogEntry, ...]]) -> TextArea:
        self._editor = editor = QWidget()
        part = log_page.item(editor, self.entry.id)
        name, prompt = NOTE_FIELDS.get(self.entry.kind, USUAL_NOTE_FIELD)
        area = TextArea(part.field(lambda it: it.note), name, prompt, 1 if self._is_roll else 3)
        layout = column(area, spacing=2)
        if self.entry.kind == "paragraph" and not self._desk.secrets_hidden:
            secret = CheckField(part.field(lambda it: it.secret), "Secret", "Secret paragraph")
            layout.addWidget(holding(row(secret, (quiet("Esc finishes the paragraph."), 1))))
        editor.setLayout(layout)
        self._body.addWidget(editor)
        editor.show()
        self.show_entry(self.entry)
        return area

    def close_editor(self) -> None:
        if self._editor:
            self._editor.hide()
            self._editor.deleteLater()
            self._editor = None
            self.show_entry(self.entry)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_roll:
            with QPainter(self) as painter:
                ink = colours().line if self.entry.kind == "event" else colours().accent
                painter.fillRect(GRID - 2, 0, 2, self.height(), ink)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.writing_wanted.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def _offer_menu(self) -> None:
        self.menu_wanted.emit(self._more.mapToGlobal(self._more.rect().bottomLeft()))

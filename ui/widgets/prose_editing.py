"""What a text area does for a long text that has Markdown or links in it."""

from PySide6.QtCore import QEvent, QObject, QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.records import Record
from rustbelt_desktop.prose.binding import LinkNames
from rustbelt_desktop.prose.syntax import has_marks, links_of
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.secrecy.players import is_secret
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import colours
from ui.widgets.hidden_escapes import HiddenEscapes
from ui.widgets.link_completer import LinkCompleter, qt_length
from ui.widgets.links import follow_link, show_card
from ui.widgets.prose_html import Anchor, anchor_at, prose_html

MOST_COLOURED = 300
CONTROL = Qt.KeyboardModifier.ControlModifier


class ProseEditing(QObject):
    """The text is shown as it reads until the cursor enters it, and then as it is written."""

    def __init__(self, editor: QTextEdit, part: Part[str]) -> None:
        super().__init__(editor)
        desk = part.document.parent()
        assert isinstance(desk, Desk)
        self._editor, self._part, self._desk = editor, part, desk
        self._names, self._escapes = LinkNames(), HiddenEscapes()
        self._completer: LinkCompleter | None = None
        self._html = ""
        """What is shown while the text is being read. It is empty while it is being written."""
        self._read_from: object = None
        editor.viewport().setMouseTracking(True)
        editor.viewport().installEventFilter(self)

    @property
    def is_reading(self) -> bool:
        return bool(self._html)

    def written(self, stored: str) -> str:
        """With a name in each link, and without the backslashes of escaped marks."""
        named = self._names.for_editing(link_targets(self._desk.document.shown), stored)
        return self._escapes.hide(named)

    def stored(self, written: str) -> str:
        targets = link_targets(self._desk.document.campaign)
        return self._names.for_storing(targets, self._escapes.restore(written))

    def read(self) -> bool:
        """Show the text as it reads. False if it is plain words, which need no such showing."""
        text, campaign = self._part.value, self._desk.document.shown
        linked = (link_targets(campaign).find(link[1].strip()) for link in links_of(text))
        read_from = text, [entry and (entry.id, entry.name) for entry in linked], colours()
        if self.is_reading and read_from == self._read_from:
            return True
        self._read_from = read_from
        html = prose_html(campaign, text) if has_marks(text) else ""
        if html and html != self._html:
            with QSignalBlocker(self._editor):
                self._editor.setExtraSelections([])
                self._editor.setHtml(html)
        self._html = html
        return self.is_reading

    def write(self) -> None:
        """Show the text as it is written, with the cursor at the same word."""
        if not self.is_reading:
            return
        editor, written = self._editor, self.written(self._part.value)
        shown, cursor = editor.document().toRawText(), editor.textCursor()
        ends = [_place_in(written, shown, at) for at in (cursor.anchor(), cursor.position())]
        if ends[0] != ends[1] and cursor.selectionStart() == 0:
            ends[ends.index(min(ends))] = 0
        self._html = ""
        scrolled = editor.verticalScrollBar().value()
        set_plain(editor, written)
        cursor = editor.textCursor()
        cursor.setPosition(ends[0])
        cursor.setPosition(ends[1], QTextCursor.MoveMode.KeepAnchor)
        editor.verticalScrollBar().setValue(scrolled)
        editor.setTextCursor(cursor)
        self.colour_links()

    def colour_links(self) -> None:
        selections = []
        for start, end, anchor in self._written_links()[:MOST_COLOURED]:
            look, selection = QTextCharFormat(), QTextEdit.ExtraSelection()
            look.setForeground(colours().accent if anchor.entry_id else colours().quiet)
            cursor = QTextCursor(self._editor.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            selection.cursor, selection.format = cursor, look
            selections.append(selection)
        self._editor.setExtraSelections(selections)

    def takes(self, event: QKeyEvent) -> bool:
        """Whether the key chose a name from the list, or followed the link at the cursor."""
        if self._completer and self._completer.takes(event):
            return True
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and event.modifiers() & CONTROL:
            anchor = self._written_link(self._editor.textCursor().position())
            return self._follow(anchor, self._editor.cursorRect().bottomLeft())
        return False

    def offer_names(self) -> None:
        if self._completer is None:
            self._completer = LinkCompleter(self._editor, self._desk, self._names)
        self._completer.makes_secrets = self._is_secret()
        self._completer.offer()

    def close_names(self) -> None:
        if self._completer:
            self._completer.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            show_card(self._editor, self._desk, self._link_at(event.pos()), event.globalPos())
            return True
        if not isinstance(event, QMouseEvent):
            return False
        at = event.position().toPoint()
        opens = self.is_reading or event.modifiers() & CONTROL
        anchor = self._link_at(at) if opens else None
        if event.type() == QEvent.Type.MouseMove:
            shape = Qt.CursorShape.PointingHandCursor if anchor else Qt.CursorShape.IBeamCursor
            self._editor.viewport().setCursor(shape)
        elif anchor and event.button() == Qt.MouseButton.LeftButton:
            if event.type() == QEvent.Type.MouseButtonPress:
                self._follow(anchor, at)
            return True
        return False

    def _follow(self, anchor: Anchor | None, at: QPoint) -> bool:
        if anchor:
            where = self._editor.viewport().mapToGlobal(at)
            if anchor.entry_id:
                self._editor.clearFocus()  # so that Back finds the text ready to be read
            follow_link(self._editor, self._desk, anchor, where, self._is_secret())
        return anchor is not None

    def _is_secret(self) -> bool:
        """Whether the players never see this text."""
        steps, campaign = self._part.address.steps, self._desk.document.campaign
        owners = (Address[Record](steps[:at]).read(campaign) for at in range(len(steps)))
        return any(str(step).startswith("secret_") for step in steps) or any(
            is_secret(owner) for owner in owners if owner is not None
        )

    def _link_at(self, at: QPoint) -> Anchor | None:
        if self.is_reading:
            return anchor_at(self._editor.anchorAt(at))
        cursor = self._editor.cursorForPosition(at)
        near = self._editor.cursorRect(cursor).adjusted(-12, 0, 12, 0).contains(at)
        return self._written_link(cursor.position()) if near else None

    def _written_link(self, position: int) -> Anchor | None:
        links = self._written_links()
        return next((anchor for start, end, anchor in links if start <= position <= end), None)

    def _written_links(self) -> list[tuple[int, int, Anchor]]:
        """Where each starts and ends."""
        text, targets = self._editor.toPlainText(), link_targets(self._desk.document.shown)
        found, position, counted = [], 0, 0
        escaped = set(self._escapes.places)
        for link in (it for it in links_of(text) if it.start() not in escaped):
            position += qt_length(text[counted : link.start()])
            counted, name = link.start(), link[1].strip()
            entry_id = self._names.id_of(targets, name)
            anchor = Anchor(entry_id) if entry_id else Anchor(missing=name)
            found.append((position, position + qt_length(link[0]), anchor))
        return found


def set_plain(editor: QTextEdit, text: str) -> None:
    """Without emitting a change, and without the style of whatever was there."""
    with QSignalBlocker(editor):
        editor.setCurrentCharFormat(QTextCharFormat())
        editor.setPlainText(text)


def _place_in(written: str, shown: str, position: int) -> int:
    """What is shown is what is written less its marks, so its letters are found there in order."""
    if position >= qt_length(shown):
        return qt_length(written)
    at = 0
    for letter in shown[:position]:
        found = written.find("\n" if letter in "\u2028\u2029" else letter, at)
        at = found + 1 if found >= 0 and letter != "•" else at
    return qt_length(written[:at])

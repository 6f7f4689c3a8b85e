"""The list of names that opens when `[[` is typed."""

import re

from PySide6.QtCore import QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel, QTextCursor
from PySide6.QtWidgets import QCompleter, QListView, QTextEdit

from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.prose.binding import LinkNames
from rustbelt_desktop.prose.syntax import link_to
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.world.cards import describe, link_choices
from rustbelt_desktop.world.making import FROM_A_LINK, Makeable, with_article
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.layouts import slim_scroll_bar
from ui.widgets.links import make_missing

OPEN_LINK = re.compile(r"(?<!\\)\[\[([^\[\]|]{0,200})$")
REST_OF_LINK = re.compile(r"[^\[\]|]*(?:\|([^\[\]]*))?\]\]")
TAKING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
MOST_OFFERED = 30


def qt_length(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class LinkCompleter(QObject):
    def __init__(self, editor: QTextEdit, desk: Desk, names: LinkNames) -> None:
        super().__init__(editor)
        self._editor, self._desk, self._names = editor, desk, names
        self.makes_secrets = False
        self._choices: list[Filed | Makeable] = []
        self._rows = QStandardItemModel(self)
        self._list = QListView()
        self._list.setAccessibleName("Link to")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        slim_scroll_bar(self._list)
        self._completer = QCompleter(self._rows, self)
        self._completer.setPopup(self._list)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(10)
        self._completer.setWidget(editor)
        self._list.clicked.connect(self._take)

    def takes(self, event: QKeyEvent) -> bool:
        """Whether the key was for the open list."""
        if not self._list.isVisible():
            return False
        if event.key() in TAKING_KEYS:
            self._take(self._list.currentIndex())
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            return False
        event.accept()
        return True

    def close(self) -> None:
        self._list.hide()

    def offer(self) -> None:
        """Open, narrow or close the list, to suit what stands before the cursor."""
        typed = self._typed()
        if typed is None:
            self.close()
            return
        campaign, name = self._desk.document.shown, typed.strip()
        entries = link_choices(campaign, name)[:MOST_OFFERED]
        makeable = FROM_A_LINK if name and not link_targets(campaign).find(name) else ()
        self._choices = [*entries, *makeable]
        self._rows.clear()
        for entry in entries:
            detail = describe(self._desk.registry, campaign, entry)
            self._rows.appendRow(QStandardItem(f"{shorten(entry.title, NAME_LIMIT)}  ·  {detail}"))
        for what in makeable:
            self._rows.appendRow(QStandardItem(f"Make {with_article(what)} “{name}”"))
        if not self._choices:
            self.close()
            return
        place = self._editor.cursorRect()
        place.setWidth(42 * GRID)
        self._completer.complete(place)
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _typed(self) -> str | None:
        cursor = self._editor.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, cursor.MoveMode.KeepAnchor)
        found = OPEN_LINK.search(cursor.selectedText())
        return found[1] if found else None

    def _take(self, index: QModelIndex) -> None:
        typed = self._typed()
        self.close()
        if typed is None or not index.isValid():
            return
        choice, name = self._choices[index.row()], whole_text(typed.strip())
        entry = (
            choice
            if isinstance(choice, Filed)
            else make_missing(self._desk, choice, name, self.makes_secrets)
        )
        if entry is None:
            return
        cursor = self._editor.textCursor()
        at = cursor.position()
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
        rest = REST_OF_LINK.match(cursor.selectedText())
        cursor.setPosition(at - qt_length(f"[[{typed}"))
        cursor.setPosition(at + (qt_length(rest[0]) if rest else 0), cursor.MoveMode.KeepAnchor)
        words = (rest[1] or "") if rest else ""
        cursor.insertText(link_to(self._names.name_for(entry.id, entry.title), words))
        self._editor.setTextCursor(cursor)

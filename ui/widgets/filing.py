"""An entry's tags, and where it is mentioned."""

from collections.abc import Callable, Iterable
from typing import Generic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import AnyFiled, Filed, name_key
from rustbelt_desktop.model.wording import one_line, shorten
from rustbelt_desktop.prose.reading import Paragraph, Run
from ui.state.desk import Desk
from ui.state.part import Part
from ui.state.threads import jobs_are_running
from ui.widgets.fields import CheckField
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import LineInput
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import column, row
from ui.widgets.prose_html import Anchor
from ui.widgets.prose_view import ProseView

SETTLE_MS = 300
TURN_SECONDS = 0.02
FIRST_LISTED, MOST_LISTED = 12, 200
"""Under each heading. Qt lays a label out many times over, so a long one waits to be asked for."""
MORE = Anchor("more")
UNOPENED = "Whatever links to the open entry is listed here."
NOWHERE = "Not mentioned anywhere yet. Type [[ in any long text to link here."


class WordsField(LineInput):
    """A list of tags or names, typed with commas between them."""

    def __init__(self, part: Part[tuple[str, ...]], name: str, placeholder: str) -> None:
        super().__init__(name, placeholder)
        self.part = part
        self._gesture = Gesture()
        part.watch(self, self._show)
        self.textEdited.connect(self._store)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._gesture.end()

    def _words(self) -> tuple[str, ...]:
        """A word that is already in the list stays whole, even if it has a comma."""
        text = whole_text(self.text())
        whole = [word for word in self.part.value if "," in word and word in text]
        for word in whole:
            text = text.replace(word, "")
        typed = (one_line(word).lstrip("#") for word in text.split(","))
        return tuple({name_key(word): word for word in (*whole, *typed) if word}.values())

    def _show(self, words: tuple[str, ...]) -> None:
        if not self.hasFocus() or words != self._words():
            self.setText(", ".join(words))

    def _store(self) -> None:
        if not self.part.set(f"Change {self.accessibleName()}", self._words(), self._gesture.key()):
            self._show(self.part.value)


def tags_field(entry: Part[AnyFiled]) -> WordsField:
    return WordsField(entry.field(lambda it: it.tags), "Tags", "Commas between")


class MentionsView(ProseView):
    """Where an entry is mentioned, cast, placed or tied. It waits for a pause in the typing."""

    def __init__(self, desk: Desk, entry_id: Callable[[], str | None]) -> None:
        super().__init__(desk, "Mentions", "small")
        self._entry_id = entry_id
        self._unfolded: str | None = None
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self._settle = QTimer(self, singleShot=True)
        self._settle.timeout.connect(lambda: self._read_on(TURN_SECONDS))
        desk.document.changed.connect(self._wait_for_a_pause)
        desk.secrets_toggled.connect(self.refresh)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes on, where a label would stop at each of its links. The arrows do that."""
        return QWidget.focusNextPrevChild(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down):
            super().focusNextPrevChild(event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Down))
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.clear()  # or secrets might be hidden by the time that it is next painted

    def _wait_for_a_pause(self) -> None:
        self._settle.start(SETTLE_MS)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._settle.start(1)

    def refresh(self) -> None:
        self._read_on(0)

    def _read_on(self, seconds: float) -> None:
        """What has just been opened, or changed in many places, is read a little at a time."""
        if not self.isVisible():
            self.clear()
            return
        if not self._desk.start_up.over:
            self._settle.start(SETTLE_MS)
            return
        from rustbelt_desktop.world.mentions import index_for, mentions_of

        busy = jobs_are_running()
        if not index_for(self._desk.document.shown, 0 if busy else seconds):
            self.clear()
            self._settle.start(SETTLE_MS if busy else 1)
            return
        entry_id = self._entry_id()
        found = mentions_of(self._desk.document.shown, entry_id) if entry_id else {}
        most = MOST_LISTED if entry_id == self._unfolded else FIRST_LISTED
        lines = [Paragraph(tuple(_listed(heading, them, most))) for heading, them in found.items()]
        hint = Run(NOWHERE if entry_id else UNOPENED, italic=True)
        self.show_blocks(lines or [Paragraph((hint,))])
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if lines else Qt.FocusPolicy.NoFocus)

    def follow(self, address: str) -> None:
        if address == MORE.address:
            self._unfolded = self._entry_id()
            self.refresh()
        else:
            super().follow(address)


def _listed(heading: str, entries: list[Filed], most: int) -> Iterable[Run]:
    yield Run(heading, bold=True)
    for at, entry in enumerate(entries[:most]):
        yield Run(" · " if at else "\n")
        yield Run(shorten(entry.title, limits.LABEL_LIMIT), link=entry.id)
    if len(entries) > most:
        yield Run(" and ")
        yield Run(
            f"{len(entries) - most:,} more", link=MORE.entry_id if most < MOST_LISTED else None
        )


class FilingPanel(QWidget, Generic[AnyFiled]):
    """Tags, the archive and mentions, for an entry that is edited outside a `ListPage`."""

    def __init__(self, desk: Desk, entry: Part[AnyFiled]) -> None:
        super().__init__()
        archived = CheckField(entry.field(lambda it: it.archived), "Archived")
        set_tip(archived, "It is kept, but no picker offers it.")
        mentions = MentionsView(desk, lambda: entry.value.id)
        entry.field(lambda it: it.id).watch(self, lambda _: mentions.refresh())
        self.setLayout(
            column(
                row(label("Tags", "small", quiet=True), (tags_field(entry), 1), archived), mentions
            )
        )

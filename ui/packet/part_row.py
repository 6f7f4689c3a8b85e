"""One part of the packet: its tick, and the list from which its single things are ticked."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QToolButton, QWidget

from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import counted, shorten
from rustbelt_desktop.yarns.packet_choice import Pick, chosen_ids
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.interface.pieces import PacketPart
from ui.theme import font
from ui.widgets.filtered_ticks import is_ticked, tick
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import STRETCH, column, holding, row

MOST_ROWS = 10


def text_button(text: str, name: str, slot: Callable[[], None]) -> QToolButton:
    """Small, and flat until it is pointed at."""
    widget = QToolButton(autoRaise=True)
    widget.setText(text)
    widget.setFont(font("small"))
    widget.setAccessibleName(name)
    set_tip(widget, name)
    widget.clicked.connect(lambda: slot())
    return widget


class PartRow(QWidget):
    ticked = Signal(object)
    """A mapping from each `Pick` that the GM has changed to whether it is in."""
    opened = Signal()

    def __init__(self, part: PacketPart) -> None:
        super().__init__()
        self.part = part
        self._picks: Sequence[Pick] = ()
        self._listed: Sequence[Pick] = ()
        self._chosen: set[str] = set()
        self.box = QCheckBox(part.title)
        self._note = label("", "small", quiet=True)
        self._opener = QToolButton(autoRaise=True)
        self._opener.setCheckable(True)
        self._opener.setFont(font("small"))
        self._opener.setAccessibleName(f"Choose {part.title}")
        self._search = SearchInput(f"Filter {part.title}", "Filter")
        self._list = QListWidget()
        self._list.setAccessibleName(f"{part.title} to print")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        every = text_button("All", f"Tick all of {part.title}", lambda: self._tick_shown(True))
        none = text_button("None", f"Untick all of {part.title}", lambda: self._tick_shown(False))
        self._drawer = holding(
            column(self._list, row((self._search, 9), STRETCH, every, none, spacing=2), spacing=2)
        )
        self._drawer.hide()
        head = row(self.box, STRETCH, self._note, self._opener, spacing=4)
        self.setLayout(column(head, self._drawer, spacing=2))
        self.box.clicked.connect(lambda on: self.ticked.emit({part.pick: on}))
        self._opener.toggled.connect(self._show_picks)
        self._opener.clicked.connect(lambda on: self.opened.emit() if on else None)
        self._search.textChanged.connect(self._narrow)
        self._list.itemChanged.connect(self._item_ticked)

    def show_contents(self, contents: PacketContents, ticked: bool, replaced: bool) -> None:
        part, allowed = self.part, self.part.allows(contents)
        count = part.count(contents)
        self._picks = part.picks(contents) if allowed and not replaced else ()
        self._chosen = chosen_ids(contents.choice or PacketChoice(), self._picks)
        self.setVisible(part.suits(contents))
        self.box.setEnabled(bool(count) and not replaced)
        self.box.setChecked(self.box.isEnabled() and ticked)
        set_tip(self.box, part.advice if allowed and not count else "")
        note = counted(count, part.noun) if part.noun else ""
        reason = "in the bundles" if replaced else "none" if allowed else "GM only"
        self._note.setText(note if self.box.isEnabled() else reason)
        self._note.setVisible(not self._picks)
        self._opener.setVisible(bool(self._picks))
        self._opener.setText(f"{count:,} of {len(self._picks):,} ▾")
        self._show_picks()

    def _show_picks(self) -> None:
        is_open = self._opener.isChecked() and bool(self._picks)
        self._drawer.setVisible(is_open)
        with QSignalBlocker(self._list):
            if not self._picks or (is_open and self._picks != self._listed):
                self._fill()
            for at, pick in enumerate(self._listed):
                tick(self._list.item(at), pick.id in self._chosen)

    def _fill(self) -> None:
        self._listed = self._picks
        self._list.clear()
        for pick in self._listed:
            title = shorten(pick.title, LABEL_LIMIT)
            QListWidgetItem(f"{title} ({pick.note})" if pick.note else title, self._list)
        if len(self._listed) <= MOST_ROWS:
            self._search.clear()
        self._search.setVisible(len(self._listed) > MOST_ROWS)
        if self._listed:
            tick(self._list.item(0), False)  # a row with a box is taller
            rows = min(MOST_ROWS, len(self._listed))
            self._list.setFixedHeight(rows * self._list.sizeHintForRow(0) + 6)
        self._narrow()

    def _narrow(self) -> None:
        words = self._search.text().strip().casefold()
        for item in map(self._list.item, range(self._list.count())):
            item.setHidden(words not in item.text().casefold())

    def _item_ticked(self, item: QListWidgetItem) -> None:
        self.ticked.emit({self._listed[self._list.row(item)]: is_ticked(item)})

    def _tick_shown(self, on: bool) -> None:
        shown = (it for at, it in enumerate(self._listed) if not self._list.item(at).isHidden())
        self.ticked.emit(dict.fromkeys(shown, on))

"""The list at the left of a page, which filters and sorts a campaign's entries."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import compress
from operator import is_not
from typing import Any, Generic

from msgspec import Struct
from PySide6.QtCore import (
    QItemSelection,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from rustbelt_desktop.model.limits import ENTRIES, NAME_LIMIT
from rustbelt_desktop.model.links import AnyEntry
from rustbelt_desktop.model.records import Entry, Filed, name_key
from rustbelt_desktop.model.remembered import Remembered
from rustbelt_desktop.model.wording import has_words, one_line, shorten
from ui.state.part import Part
from ui.theme import GRID, colours, font
from ui.widgets.layouts import slim_scroll_bar

ID, SUBTITLE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
Index = QModelIndex | QPersistentModelIndex
SortKey = Callable[[Any], str]


class Listing(Struct, Generic[AnyEntry], frozen=True):
    """How a page's entries are shown. The filter reads title, subtitle and `also_searched`."""

    noun: str
    subtitle: Callable[[AnyEntry], str]
    sorts: Mapping[str, Callable[[AnyEntry], str]]
    """Besides the order in which they were added."""
    also_searched: Callable[[AnyEntry], str] = lambda entry: ""
    group: Callable[[AnyEntry], str] = lambda entry: ""
    """A word that the list can be narrowed to, as it can to a tag."""
    arranged: Callable[[Sequence[AnyEntry]], tuple[AnyEntry, ...]] = tuple
    """Puts the entries in the order that they have while the list is not sorted."""


class Shelf(Struct, frozen=True):
    """Which entries a list shows."""

    archived: bool = False
    tag: str = ""
    group: str = ""

    def holds(self, entry: AnyEntry, listing: Listing[AnyEntry]) -> bool:
        if not isinstance(entry, Filed):
            return True
        return (
            entry.archived == self.archived
            and (not self.tag or name_key(self.tag) in map(name_key, entry.tags))
            and (not self.group or self.group == listing.group(entry))
        )


class TwoLines(QStyledItemDelegate):
    """A title over a quiet SUBTITLE."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(10 * GRID, 2 * QFontMetrics(font()).height() + GRID + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, box = colours(), option.rect
        painter.save()
        # Asked of the view: option.state would load all of QStyle's enums at every start.
        if self._view.selectionModel().isSelected(index):
            painter.fillRect(box, look.wash)
            bar = 5 if self._view.hasFocus() and self._view.currentIndex() == index else 3
            painter.fillRect(QRect(box.left(), box.top(), bar, box.height()), look.accent)
        line = box.adjusted(GRID + 4, 6, -GRID, -box.height() // 2)
        for text, face, colour in (
            (index.data(), font("bold"), look.text),
            (index.data(SUBTITLE), font("small"), look.quiet),
        ):
            painter.setFont(face)
            painter.setPen(colour)
            shown = QFontMetrics(face).elidedText(
                text or "", Qt.TextElideMode.ElideRight, line.width()
            )
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, shown)
            line.translate(0, line.height())
        painter.restore()


class _Rows(QStringListModel):
    """Qt holds only the ids. A row's words are worked out when it is drawn."""

    def __init__(self, parent: QListView, listing: Listing[Any]) -> None:
        super().__init__(parent)
        self._listing = listing
        self.ids: list[str] = []
        self.entries: dict[str, Entry] = {}

    def redraw(self) -> None:
        if self.ids:
            self.dataChanged.emit(self.index(0), self.index(len(self.ids) - 1))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries.get(self.ids[index.row()]) if index.isValid() else None
        if entry and role == Qt.ItemDataRole.DisplayRole:
            return shorten(entry.title, NAME_LIMIT)
        if entry and role == SUBTITLE:
            return one_line(self._listing.subtitle(entry))
        return self.ids[index.row()] if index.isValid() and role == ID else None


class EntryList(QListView):
    current_changed = Signal()

    def __init__(self, part: Part[tuple[AnyEntry, ...]], listing: Listing[AnyEntry]) -> None:
        super().__init__()
        self._listing: Listing[Any] = listing
        self._entries: tuple[Entry, ...] = ()
        self._sort_key: SortKey | None = None
        self.shelf = Shelf()
        self._words = ""
        self._searched = Remembered(self._text_to_search, ENTRIES)
        self._syncing = False
        self._rows = _Rows(self, listing)
        self.setModel(self._rows)
        self.setItemDelegate(TwoLines(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        slim_scroll_bar(self)
        self.setAccessibleName(f"{listing.noun.capitalize()} list")
        part.watch(self, self._show)

    @property
    def current_id(self) -> str | None:
        found: str | None = self.currentIndex().data(ID)
        return found

    @property
    def selected_ids(self) -> list[str]:
        chosen = [index.data(ID) for index in sorted(self.selectedIndexes(), key=QModelIndex.row)]
        return chosen or list(filter(None, [self.current_id]))

    def select(self, entry_id: str) -> bool:
        """False if the filter hides it, or there is no such entry."""
        if entry_id not in self._rows.ids:
            return False
        self.selectionModel().setCurrentIndex(
            self._rows.index(self._rows.ids.index(entry_id)),
            self.selectionModel().SelectionFlag.ClearAndSelect,
        )
        return True

    def filter_by(self, text: str) -> None:
        self._words = text.strip()
        self._list()

    def turn_to(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._list()

    def sort_by(self, name: str) -> None:
        self._sort_key = self._listing.sorts.get(name)
        self._list(kept=self._rows.ids)

    def describe_again(self) -> None:
        """For when a subtitle depends on something besides its entry, and that has changed."""
        self._searched = Remembered(self._text_to_search, ENTRIES)
        self._list(kept=self._rows.ids)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._syncing:
            self.current_changed.emit()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        """Ctrl and a click can leave one entry open and another selected."""
        super().selectionChanged(selected, deselected)
        chosen = self.selectedIndexes()
        if not self._syncing and selected.isEmpty() and len(chosen) == 1:
            self.selectionModel().setCurrentIndex(
                chosen[0], self.selectionModel().SelectionFlag.NoUpdate
            )

    def _show(self, entries: tuple[Entry, ...]) -> None:
        """An entry is not filtered out from under the user who is editing it."""
        old, self._entries = self._entries, self._listing.arranged(entries)
        pairs = zip(old, self._entries, strict=False)
        edited = list(compress(pairs, map(is_not, old, self._entries)))
        if len(old) == len(entries) and all(self._place(a) == self._place(b) for a, b in edited):
            for _, entry in edited:
                self._rows.entries[entry.id] = entry
                if entry.id in self._rows.ids:  # `dataChanged` would have every row drawn again
                    self.update(self._rows.index(self._rows.ids.index(entry.id)))
        else:
            self._rows.entries = {entry.id: entry for entry in entries}
            self._list(kept=self._rows.ids)

    def _place(self, entry: Entry) -> tuple[str, bool, str]:
        """While this stays the same, so does its row."""
        return entry.id, _is_archived(entry), self._sort_key(entry) if self._sort_key else ""

    def _text_to_search(self, entry: Entry) -> str:
        tags = (f"#{tag}" for tag in entry.tags) if isinstance(entry, Filed) else ()
        subtitle = one_line(self._listing.subtitle(entry))
        words = (entry.title, subtitle, *tags, self._listing.also_searched(entry))
        return " ".join(words)

    def _matches(self, entry: Entry) -> bool:
        on_shelf = self.shelf.holds(entry, self._listing)
        return on_shelf and (not self._words or has_words(self._searched(entry), self._words))

    def _list(self, kept: Iterable[str] = ()) -> None:
        """What is `kept` need not match, unless it has gone into the archive or come out."""
        staying = set(kept)
        listed = [
            it
            for it in self._entries
            if (it.id in staying and _is_archived(it) == self.shelf.archived) or self._matches(it)
        ]
        if key := self._sort_key:
            from PySide6.QtCore import QCollator  # with QLocale's enums, which are slow to set up

            collator = QCollator()
            listed.sort(key=lambda it: collator.sortKey(key(it).casefold()))
        if (ids := [it.id for it in listed]) != self._rows.ids:
            self._show_rows(ids)
        self._rows.redraw()

    def _show_rows(self, ids: list[str]) -> None:
        """Afterwards something is selected if anything is listed, and the page is told once."""
        was, at, chosen = self.current_id, self.currentIndex().row(), set(self.selected_ids)
        self._syncing = True
        self._rows.ids = ids
        self._rows.setStringList(ids)
        if ids and not (was and self.select(was)):
            self.select(ids[max(0, min(at, len(ids) - 1))])
        selection = QItemSelection()
        for index in (self._rows.index(row) for row, it in enumerate(ids) if it in chosen):
            selection.select(index, index)
        self.selectionModel().select(selection, self.selectionModel().SelectionFlag.Select)
        self._syncing = False
        if self.current_id != was:
            self.current_changed.emit()


def _is_archived(entry: Entry) -> bool:
    return isinstance(entry, Filed) and entry.archived

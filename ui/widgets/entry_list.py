"""The list at the left of a page, which filters and sorts a campaign's entries."""

from collections.abc import Callable, Mapping, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, Generic

from msgspec import Struct
from PySide6.QtCore import (
    QItemSelection,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRegularExpression,
    QSize,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.links import AnyEntry
from rustbelt_desktop.model.records import Entry, Filed, name_key
from rustbelt_desktop.model.wording import one_line, shorten
from ui.state.part import Part
from ui.theme import GRID, colours, font
from ui.widgets.layouts import slim_scroll_bar

ID, SUBTITLE, SEARCHED, SORT_KEY = (Qt.ItemDataRole.UserRole + number for number in range(4))
Index = QModelIndex | QPersistentModelIndex
ON_SHELF = "\x1f"
"""Opens the SEARCHED text of each entry that the shelf holds."""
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


class EntryList(QListView):
    current_changed = Signal()

    def __init__(self, part: Part[tuple[AnyEntry, ...]], listing: Listing[AnyEntry]) -> None:
        super().__init__()
        self._listing: Listing[Any] = listing
        self._entries: tuple[Entry, ...] = ()
        self._sort_key: SortKey | None = None
        self.shelf = Shelf()
        self._words = ""
        self._syncing = False
        self._renamed: set[str] = set()
        self._rows = QStandardItemModel(self)
        self._shown = QSortFilterProxyModel(self)
        self._shown.setSourceModel(self._rows)
        self._shown.setFilterRole(SEARCHED)
        self._shown.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._shown.setFilterRegularExpression(ON_SHELF)
        self._shown.setSortRole(SORT_KEY)
        self._shown.setSortLocaleAware(True)
        self.setModel(self._shown)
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
        at = next((at for at, entry in enumerate(self._entries) if entry.id == entry_id), -1)
        index = self._shown.mapFromSource(self._rows.index(at, 0))
        if index.isValid():
            self.selectionModel().setCurrentIndex(
                index, self.selectionModel().SelectionFlag.ClearAndSelect
            )
        return index.isValid()

    def filter_by(self, text: str) -> None:
        def refilter() -> None:
            for at, entry in enumerate(self._entries):
                if entry.id in self._renamed:
                    self._describe(self._rows.item(at), entry)
            self._renamed.clear()
            words = QRegularExpression.escape(self._words)
            self._shown.setFilterRegularExpression(f"(?is)^{ON_SHELF}.*{words}")

        self._words = text.strip()
        self._changing(refilter)

    def turn_to(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._renamed.update(entry.id for entry in self._entries)
        self.filter_by(self._words)

    def sort_by(self, name: str) -> None:
        self._sort_key = self._listing.sorts.get(name)
        self._shown.sort(-1)
        self.describe_again()
        self._shown.sort(0 if self._sort_key else -1)

    def describe_again(self) -> None:
        """For when a subtitle depends on something besides its entry, and that has changed."""
        for at, entry in enumerate(self._entries):
            self._fill(self._rows.item(at), entry)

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

    def _changing(self, change: Callable[[], None]) -> None:
        """Afterwards something is selected if anything is listed, and the page is told once."""
        was, at = self.current_id, self.currentIndex().row()
        self._syncing = True
        change()
        if was is None or (self.current_id != was and not self.select(was)):
            nearest = self._shown.index(max(0, min(at, self._shown.rowCount() - 1)), 0)
            if nearest.isValid():
                self.select(nearest.data(ID))
        self._syncing = False
        if self.current_id != was:
            self.current_changed.emit()

    def _show(self, entries: tuple[Entry, ...]) -> None:
        entries = self._listing.arranged(entries)
        old, self._entries = self._entries, entries
        differing = list(compress(count(), map(is_not, old, entries)))
        if len(old) == len(entries) and all(old[at].id == entries[at].id for at in differing):
            for at in differing:
                self._fill(self._rows.item(at), entries[at])
            if any(_is_archived(old[at]) != _is_archived(entries[at]) for at in differing):
                self._renamed.update(entries[at].id for at in differing)
                self.filter_by(self._words)
            return

        def rebuild_from_first_difference() -> None:
            start = differing[0] if differing else min(len(old), len(entries))
            self._rows.removeRows(start, len(old) - start)
            items = [self._fill(QStandardItem(), entry) for entry in entries[start:]]
            if items:
                self._rows.invisibleRootItem().appendRows(items)

        self._changing(rebuild_from_first_difference)

    def _fill(self, item: QStandardItem, entry: Entry) -> QStandardItem:
        subtitle = one_line(self._listing.subtitle(entry))
        item.setData(entry.id, ID)
        item.setData(shorten(entry.title, NAME_LIMIT), Qt.ItemDataRole.DisplayRole)
        item.setData(subtitle, SUBTITLE)
        item.setData(self._sort_key(entry).casefold() if self._sort_key else "", SORT_KEY)
        if item.data(SEARCHED):
            self._renamed.add(entry.id)  # not filtered out from under the user who is editing it
        else:
            self._describe(item, entry)
        return item

    def _describe(self, item: QStandardItem, entry: Entry) -> None:
        tags = " ".join(f"#{tag}" for tag in entry.tags) if isinstance(entry, Filed) else ""
        mark = ON_SHELF if self.shelf.holds(entry, self._listing) else ""
        words = (entry.title, item.data(SUBTITLE), tags, self._listing.also_searched(entry))
        item.setData(" ".join((mark, *words)), SEARCHED)


def _is_archived(entry: Entry) -> bool:
    return isinstance(entry, Filed) and entry.archived

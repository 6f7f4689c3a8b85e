"""Narrowing a list to a kind, a tag or the archive."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from rustbelt_desktop.model.records import AnyFiled, name_key
from rustbelt_desktop.model.wording import capitalised
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.entry_list import EntryList, Listing, Shelf
from ui.widgets.labels import as_caption, show_if


class ShelfChooser(IconButton, Generic[AnyFiled]):
    """Its `caption` goes above the list, and says what is shown while that is not everything."""

    turned = Signal()

    def __init__(
        self,
        entries: Callable[[], Iterable[AnyFiled]],
        group: Callable[[AnyFiled], str] = lambda entry: "",
    ) -> None:
        super().__init__("tag", "Show a tag or the archive")
        self.shelf = Shelf()
        self._entries, self._group, self._menu = entries, group, QMenu(self)
        self._listing = Listing("", group, {}, group=group)
        self.setMenu(self._menu)
        self.setPopupMode(IconButton.ToolButtonPopupMode.InstantPopup)
        everything = partial(self.turn_to, Shelf())
        self.caption = IconButton("close", "Show everything", everything, text=" ")
        self.caption.hide()
        self._menu.aboutToShow.connect(self._list_shelves)

    def holds(self, entry: AnyFiled) -> bool:
        return self.shelf.holds(entry, self._listing)

    def turn_to(self, shelf: Shelf) -> None:
        if shelf != self.shelf:
            self.shelf = shelf
            self.caption.setText(_title(shelf))
            show_if(self.caption, shelf != Shelf())
            self.turned.emit()

    def turn_to_show(self, entry: AnyFiled) -> None:
        if not self.holds(entry):
            self.turn_to(Shelf(archived=entry.archived))

    def _list_shelves(self) -> None:
        entries = list(self._entries())
        in_use = [entry for entry in entries if not entry.archived]
        spelling: dict[str, str] = {}
        tags: Counter[str] = Counter()
        for tag, times in Counter(tag for entry in in_use for tag in entry.tags).items():
            spelling.setdefault(name_key(tag), tag)
            tags[name_key(tag)] += times
        groups = Counter(filter(None, map(self._group, in_use)))
        self._menu.clear()
        for section in (
            {Shelf(): len(in_use)},
            {Shelf(group=group): groups[group] for group in sorted(groups)},
            {Shelf(tag=spelling[key]): tags[key] for key in sorted(tags)},
            {Shelf(archived=True): len(entries) - len(in_use)},
        ):
            self._menu.addSeparator()
            for shelf, count in section.items():
                text = f"{_title(shelf)}\t{count:,}"
                choice = action(self._menu, text, partial(self.turn_to, shelf))
                choice.setCheckable(True)
                choice.setChecked(shelf == self.shelf)


class ShelfButton(ShelfChooser[AnyFiled]):
    """The chooser of an `EntryList`."""

    def __init__(
        self, view: EntryList, entries: Part[tuple[AnyFiled, ...]], listing: Listing[AnyFiled]
    ) -> None:
        super().__init__(lambda: entries.value, listing.group)
        self.turned.connect(lambda: view.turn_to(self.shelf))


def _title(shelf: Shelf) -> str:
    if shelf.archived:
        return "The archive"
    return as_caption(f"#{shelf.tag}" if shelf.tag else capitalised(shelf.group) or "Everything")

"""Narrowing a list to a kind, a tag or the archive."""

from collections import Counter
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QMenu

from rustbelt_desktop.model.records import AnyFiled, name_key
from rustbelt_desktop.model.wording import capitalised
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.entry_list import EntryList, Listing, Shelf
from ui.widgets.labels import as_caption, show_if


class ShelfButton(IconButton, Generic[AnyFiled]):
    """Its `caption` goes above the list, and says what is shown while that is not everything."""

    def __init__(
        self, view: EntryList, entries: Part[tuple[AnyFiled, ...]], listing: Listing[AnyFiled]
    ) -> None:
        menu = QMenu(view)
        super().__init__("tag", "Show a tag or the archive", menu=menu)
        self._view, self._entries, self._listing, self._menu = view, entries, listing, menu
        everything = partial(self.turn_to, Shelf())
        self.caption = IconButton("close", "Show everything", everything, text=" ")
        self.caption.hide()
        menu.aboutToShow.connect(self._list_shelves)

    def turn_to(self, shelf: Shelf) -> None:
        if shelf != self._view.shelf:
            self._view.turn_to(shelf)
            self.caption.setText(_title(shelf))
            show_if(self.caption, shelf != Shelf())

    def _list_shelves(self) -> None:
        entries = self._entries.value
        in_use = [entry for entry in entries if not entry.archived]
        spelling: dict[str, str] = {}
        tags: Counter[str] = Counter()
        for tag, times in Counter(tag for entry in in_use for tag in entry.tags).items():
            spelling.setdefault(name_key(tag), tag)
            tags[name_key(tag)] += times
        groups = Counter(filter(None, map(self._listing.group, in_use)))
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
                choice.setChecked(shelf == self._view.shelf)


def _title(shelf: Shelf) -> str:
    if shelf.archived:
        return "The archive"
    return as_caption(f"#{shelf.tag}" if shelf.tag else capitalised(shelf.group) or "Everything")

"""The shape that most pages have: a list, an editor for the chosen entry, and a live result."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedWidget, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.links import duplicate_of
from rustbelt_desktop.model.records import AnyFiled, find
from rustbelt_desktop.model.wording import shorten
from ui.interface.page import Page
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton, Slot, action
from ui.widgets.empty_state import EmptyState
from ui.widgets.entry_list import EntryList, Listing, Shelf
from ui.widgets.filing import MentionsView, tags_field
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, Child, Flow, Scrolled, column, holding, row
from ui.widgets.panes import LEFT, RIGHT, Panes
from ui.widgets.shelf_button import ShelfButton
from ui.widgets.tab_order import focus_first

AS_ADDED = "As added"
NOTHING_LISTED = "Nothing matches the filter."
FILING_HEIGHT = 24 * GRID


def _duplicate(entry: AnyFiled) -> AnyFiled:
    from rustbelt_desktop.prose.binding import links_following
    from rustbelt_desktop.prose.targets import filed_in

    copy = duplicate_of(entry)
    return links_following(copy, filed_in([entry]), filed_in([copy]))


class ListPage(Page, Generic[AnyFiled]):
    """A subclass calls `build`, and makes its editors in `make_editor`.

    One editor is made for each type of entry, and turned to whichever entry is chosen.
    """

    editor_has_tags = False
    """If not, the chosen entry's tags are edited under the list."""

    def __init__(
        self,
        desk: Desk,
        key: str,
        entries: Callable[[Campaign], tuple[AnyFiled, ...]],
        listing: Listing[AnyFiled],
    ) -> None:
        """`key` is the page's own, and `entries` selects the campaign's list that it edits."""
        super().__init__(desk)
        self._key, self._listing = key, listing
        self.entries = self.campaign.field(entries)
        self.list = EntryList(self.entries, listing)
        self._filter = SearchInput(f"Filter the {listing.noun} list", "Filter")
        self._filter.textChanged.connect(self.list.filter_by)
        self._editors: dict[type, tuple[Part[AnyFiled], QWidget]] = {}
        self._stack = QStackedWidget()
        self._shelves = ShelfButton(self.list, self.entries, listing)
        self.mentions = MentionsView(desk, lambda: self.list.current_id)
        self._tagged: Part[AnyFiled] | None = None
        self._under_list = column(spacing=4)
        self._filing = holding(self._under_list)

    def make_editor(self, part: Part[AnyFiled]) -> QWidget:
        raise NotImplementedError

    def entry_opened(self) -> None:
        """Another entry, or none, is now current."""

    def delete_entries(self, *entry_ids: str) -> Edit:
        return self.entries.address.remove(*entry_ids)

    def build(
        self,
        title: str,
        advice: str,
        ways_to_add: Mapping[str, Slot],
        side: tuple[str, QWidget] | None = None,
        controls: tuple[Child, ...] = (),
        widths: tuple[int, int, int] = (200, 440, 280),
        side_grows: bool = False,
    ) -> None:
        """The first of `ways_to_add` is the New button, and the rest are in its menu.

        `mentions` stands under the list, unless the page has put it somewhere else.
        """
        self._mentions_under_list = self.mentions.parentWidget() is None
        if self._mentions_under_list:
            under = Scrolled(self.mentions)
            under.setMinimumHeight(2 * GRID)
            self._filing.setMaximumHeight(FILING_HEIGHT)
            under.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            self._under_list.addWidget(under)
        self._advice = advice
        self._empty = EmptyState(advice, ways_to_add)
        self._stack.addWidget(self._empty)
        self.panes = Panes(
            self.desk.settings,
            self._key,
            (self._list_pane(ways_to_add), self._stack, side[1] if side else None),
            ("the list", side[0] if side else ""),
            widths,
            side_grows,
        )
        toggles = self.panes.toggles
        after = (*controls, self.print_button(), *([toggles[RIGHT]] if side else []))
        self.lay_out(title, self.panes, (toggles[LEFT],), after)
        self.list.current_changed.connect(self._open_current)
        self.list.activated.connect(self.focus_editor)
        self.document.replaced.connect(self._filter.clear)
        self.document.replaced.connect(lambda: self._shelves.turn_to(Shelf()))
        self.entries.watch(self, lambda _: self._open_current(only_if_needed=True))

    @property
    def current(self) -> AnyFiled | None:
        return find(self.entries.value, self.list.current_id)

    def current_entry(self) -> str | None:
        return self.list.current_id

    def show_entry(self, entry_id: str) -> None:
        if not self.list.select(entry_id) and (entry := find(self.entries.value, entry_id)):
            self._filter.clear()
            self._shelves.turn_to(Shelf(archived=entry.archived))
            self.list.select(entry_id)

    def add_entries(self, verb: str, *entries: AnyFiled) -> None:
        spot = Spot(self._key, entries[-1].id)
        if self.document.apply(verb, self.entries.address.add(*entries), spot=spot):
            self.show_entry(entries[-1].id)

    def add_and_name(self, entry: AnyFiled) -> None:
        """Add an entry and put the cursor in its first field."""
        self.add_entries(f"New {self._listing.noun}", entry)
        self.focus_editor()

    def focus_editor(self) -> None:
        self.panes.bring_editor_forward()
        focus_first(self._stack)

    def duplicate(self) -> None:
        chosen = set(self.list.selected_ids)
        whole = self.entries.address.read(self.document.campaign) or ()  # with any hidden secrets
        copies = [_duplicate(entry) for entry in whole if entry.id in chosen]
        if copies:
            self.add_entries(f"Duplicate {self._listing.noun}", *copies)

    def delete(self) -> None:
        if chosen := self.list.selected_ids:
            what = (
                self.current.title
                if len(chosen) == 1 and self.current
                else f"{len(chosen)} entries"
            )
            self.document.apply(
                f"Delete {self._listing.noun}",
                self.delete_entries(*chosen),
                address=self.entries.address,
            )
            self.desk.notice.emit(f"Deleted {shorten(what, BUTTON_LIMIT)}. Undo brings it back.")
            if self.current is None:
                self._empty.setFocus()

    def archive(self) -> None:
        """Put the selected entries away, or bring them back."""
        away, address = not self.list.shelf.archived, self.entries.address
        if chosen := self.list.selected_ids:
            edits = (address.item(each).field(lambda it: it.archived).set(away) for each in chosen)
            verb = "Archive" if away else "Bring back"
            self.document.apply(f"{verb} {self._listing.noun}", in_one_step(*edits))
            if away:
                self.desk.notice.emit("Archived. The tag button above the list opens the archive.")

    def _list_pane(self, ways_to_add: Mapping[str, Slot]) -> QWidget:
        noun = self._listing.noun
        (_, new), *others = ways_to_add.items()
        self.new_menu = QMenu(self)
        for text, slot in others:
            action(self.new_menu, text, slot)
        self.more_buttons = Flow(spacing=4, column_width=12 * GRID)
        action(self, f"New {noun}", new, "Ctrl+Shift+N")
        action(self, "Filter", self._filter.setFocus, QKeySequence.StandardKey.Find)
        action(self.list, "Duplicate", self.duplicate, "Ctrl+D")
        action(self.list, "Archive, or bring back", self.archive)
        action(self.list, "Delete", self.delete, QKeySequence.StandardKey.Delete, local=True)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._need_an_entry = (
            IconButton("copy", f"Duplicate {noun}", self.duplicate),
            IconButton("archive", f"Archive {noun}, or bring it back", self.archive),
            IconButton("trash", f"Delete {noun}", self.delete),
        )
        add = IconButton(
            "plus", f"New {noun}", new, text="New", menu=self.new_menu if others else None
        )
        return holding(
            column(
                row(
                    (self._filter, 1),
                    self._shelves,
                    IconButton("sort", "Sort", menu=self._sort_menu()),
                    spacing=0,
                ),
                self._shelves.caption,
                (self.list, 2),
                (self._filing, 1 if self._mentions_under_list else 0),
                self.more_buttons,
                row(add, STRETCH, *self._need_an_entry, spacing=0),
                spacing=4,
            )
        )

    def _sort_menu(self) -> QMenu:
        menu = QMenu(self)
        group = QActionGroup(menu)
        remembered = self.desk.settings.recall(f"{self._key}/sort", AS_ADDED)
        for name in (AS_ADDED, *self._listing.sorts):
            choice = action(menu, name, partial(self._sort_by, name))
            choice.setCheckable(True)
            choice.setChecked(name == remembered)
            group.addAction(choice)
        if remembered != AS_ADDED:
            self.list.sort_by(remembered)
        return menu

    def _sort_by(self, name: str) -> None:
        self.desk.settings.remember(f"{self._key}/sort", name)
        self.list.sort_by(name)

    def _open_current(self, only_if_needed: bool = False) -> None:
        if only_if_needed and self._stack.currentWidget() is not self._empty:
            return
        entry = self.current
        self.setFocusProxy(self.list if self.entries.value else self._empty)
        for each in self._need_an_entry:
            each.setEnabled(entry is not None)
        self._show_filing(entry)
        if entry is None:
            self._empty.words.setText(NOTHING_LISTED if self.entries.value else self._advice)
            self._stack.setCurrentWidget(self._empty)
        else:
            if type(entry) not in self._editors:
                part = self.entries.item(self, entry.id)
                self._editors[type(entry)] = part, self.make_editor(part)
                self._stack.addWidget(self._editors[type(entry)][1])
            part, editor = self._editors[type(entry)]
            part.follow(entry.id)
            self._stack.setCurrentWidget(editor)
        self.entry_opened()

    def _show_filing(self, entry: AnyFiled | None) -> None:
        if entry and self._tagged is None and not self.editor_has_tags:
            self._tagged = self.entries.item(self, entry.id)
            caption = label("Tags", "small", quiet=True)
            self._under_list.insertLayout(0, row(caption, (tags_field(self._tagged), 1)))
        if entry and self._tagged:
            self._tagged.follow(entry.id)
        show_if(self._filing, entry is not None)
        self.mentions.refresh()

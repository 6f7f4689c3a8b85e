"""The campaign's tables, the built-in ones and kept rolls, beside whichever of them is chosen."""

from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget, QWidget

from rustbelt_desktop.campaign.random_table import KeptResult, RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.formats import TABLE_FILES
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.interface.importer import Choices
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import clip, numbered
from rustbelt_desktop.tables.ties import tables_here
from sheets.interface.printout import Printout
from sheets.tables.printouts import tables_printout
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.tables.grouped_list import NOTHING, WIDTHS, GroupedList
from ui.tables.kept_roll import KeptRoll
from ui.tables.rolling import library_of
from ui.tables.table_panel import TablePanel
from ui.widgets.buttons import IconButton, action
from ui.widgets.dialogs import choose_files, choose_folder, show_error
from ui.widgets.empty_state import EmptyState
from ui.widgets.entry_list import Shelf
from ui.widgets.inputs import SearchInput
from ui.widgets.layouts import STRETCH, column, holding, row
from ui.widgets.shelf_button import ShelfChooser
from ui.widgets.tab_order import focus_first

HERE, OWN, KEPT = "For where the party is", "Your tables", "Kept rolls"
BUILT_IN = "Built-in tables"
HIDDEN = "The tables are for the GM's eyes. Show secrets to see them."
EMPTY = "Bring the random tables that you already have, as Markdown, text, a spreadsheet or JSON."
AS_TABLES = Choices(holds="tables")


class TablesView(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tables = self.campaign.field(lambda it: it.tables)
        self._results = self.campaign.field(lambda it: it.secret_results)
        self.shelf = GroupedList("Random tables", (HERE, OWN, KEPT, BUILT_IN))
        self._narrowed = ShelfChooser(lambda: self._tables.value)
        self._last_open, self._filled_from = NOTHING, tuple[object, ...]()
        self._table = TablePanel(desk, self.campaign)
        self._kept: KeptRoll | None = None
        ways = {
            "Import tables…": self._import,
            "Paste a table": self._paste,
            "Type a table": self._new_table,
        }
        self._empty, self._panels = EmptyState(EMPTY, ways), QStackedWidget()
        self._panels.addWidget(self._empty)
        self._panels.addWidget(self._table)
        self._covers = QStackedWidget()
        self._covers.addWidget(holding(row((self._list_pane(), 2), (self._panels, 5))))
        self._covers.addWidget(EmptyState(HIDDEN, {}))
        self.setLayout(column(self._covers))
        self.campaign.watch(self, self._fill)
        self.shelf.fold(BUILT_IN)
        self._narrowed.turned.connect(lambda: self._fill(self.campaign.value))
        desk.document.replaced.connect(lambda: self._narrowed.turn_to(Shelf()))
        self.shelf.chosen.connect(self._open)
        self.shelf.itemActivated.connect(self._roll)
        self._table.roller.keep_requested.connect(self._keep)
        desk.secrets_toggled.connect(self._cover)
        self._cover()
        self._open()

    def current_entry(self) -> str | None:
        group, key = self.shelf.current
        stored = self._table.stored if group == BUILT_IN else None
        return stored.id if stored else key or None

    def show_entry(self, entry_id: str) -> None:
        """It also takes the key of a built-in table."""
        self.catch_up()
        table = find(self._tables.value, entry_id)
        if table:
            self._narrowed.turn_to_show(table)
        else:
            self._narrowed.turn_to(Shelf())
        if not (table and self.shelf.select(BUILT_IN, table.replaces)):
            any(self.shelf.select(group, entry_id) for group in (OWN, KEPT, BUILT_IN))

    def printouts(self) -> list[Printout]:
        own = [table for table in self._tables.value if not table.archived]
        one = self._table.printable if self._panels.currentWidget() is self._table else None
        offers = {"This table": [one] if one else [], "All your tables": own}
        return [tables_printout(label, tables) for label, tables in offers.items() if tables]

    def _list_pane(self) -> QWidget:
        menu = QMenu(self)
        action(menu, "Paste a table", self._paste)
        action(menu, "Import tables from files…", self._import)
        action(menu, "Import a folder of tables…", self._import_folder)
        new = IconButton("plus", "New table", self._new_table, text="Table", menu=menu)
        self._delete_button = IconButton("trash", "Delete the table or result", self._delete)
        action(self.shelf, "Delete", self._delete, QKeySequence.StandardKey.Delete, local=True)
        action(self.shelf, "Paste a table", self._paste, QKeySequence.StandardKey.Paste, local=True)
        search = SearchInput("Find a table", "Find a table")
        search.textChanged.connect(self.shelf.narrow)
        search.returnPressed.connect(self._roll_first)
        buttons = row(new, STRETCH, self._delete_button)
        top = row((search, 1), self._narrowed, spacing=0)
        pane = holding(column(top, self._narrowed.caption, (self.shelf, 1), buttons, spacing=4))
        pane.setMinimumWidth(WIDTHS[0])
        pane.setMaximumWidth(WIDTHS[1])
        return pane

    def _fill(self, campaign: Campaign) -> None:
        here = tables_here(campaign)
        narrowed, was_narrowed = self._narrowed.shelf, self._filled_from[-1:]
        source = (campaign.tables, campaign.secret_results, campaign.rulesets, here, narrowed)
        if source == self._filled_from:
            return
        self._filled_from, built_ins = source, library_of(self.desk).built_ins
        own = [table for table in campaign.tables if table.replaces not in built_ins]
        tags = {table.id: " ".join(f"#{tag}" for tag in table.tags) for table in own}
        edited = {table.replaces for table in campaign.tables}
        was = self.shelf.current
        stays = was[1] if (narrowed,) == was_narrowed else None  # while its tags are being typed
        own = [it for it in own if self._narrowed.holds(it) or it.id == stays]
        kept = (it for it in campaign.secret_results if not (it.generator and built_ins))
        unfiled = {
            KEPT: {it.id: it.title for it in kept},
            BUILT_IN: {
                key: f"{it.name} (edited)" if key in edited else it.name
                for key, it in built_ins.items()
            },
        }
        self.shelf.fill(HERE, {it.id: it.title for it in here if self._narrowed.holds(it)}, tags)
        self.shelf.fill(OWN, {it.id: it.title for it in own}, tags)
        for group, titles in unfiled.items():
            self.shelf.fill(group, titles if narrowed == Shelf() else {})
        if self.shelf.current != was and find(own, was[1]):  # it has only changed its group
            self.shelf.select(OWN, was[1])
        elif self.shelf.current == NOTHING and own:
            self.shelf.select_first()

    def _cover(self) -> None:
        self.shelf.select(*self._last_open)
        self._covers.setCurrentIndex(int(self.desk.secrets_hidden))

    def _open(self) -> None:
        group, key = self.shelf.current
        if not (self.desk.secrets_hidden or self._covers.currentIndex()):
            self._last_open = group, key
        self._delete_button.setEnabled(group not in ("", BUILT_IN))
        if group == KEPT:
            if self._kept is None:
                self._kept = KeptRoll(self._results.item(self, key))
                self._panels.addWidget(self._kept)
            self._kept.result.follow(key)
            self._panels.setCurrentWidget(self._kept)
        else:
            self._table.show_table(key)
            self._panels.setCurrentWidget(self._table if key else self._empty)

    def _roll(self) -> None:
        item = self.shelf.currentItem()
        if (
            self._panels.currentWidget() is self._table
            and item
            and item.parent()
            and not item.isHidden()
        ):
            self._table.roller.roll()

    def _roll_first(self) -> None:
        self.shelf.select_first()
        self._roll()

    def _keep(self, result: KeptResult) -> None:
        if self._results.add("Keep a result", result):
            self.show_entry(result.id)

    def _new_table(self, name: str = "", text: str = "") -> None:
        table = RandomTable(name=name, text=text)
        if self._tables.add("New table", table):
            self.show_entry(table.id)
            focus_first(self._table)

    def _delete(self) -> None:
        group, key = self.shelf.current
        if group not in ("", BUILT_IN):
            part, noun = (self._results, "result") if group == KEPT else (self._tables, "table")
            part.remove(f"Delete {noun}", key)
            self.desk.notice.emit(f"Deleted the {noun}. Undo brings it back.")

    def _paste(self) -> None:
        """One new table comes straight in, and with its faults, to be mended by their lines."""
        from rustbelt_desktop.exchange.importing import understand_data
        from ui.importing.preview import import_data

        text, before = whole_text(QApplication.clipboard().text()), self._tables.value
        name = numbered("Pasted table", {table.title for table in before})
        data, file_name = text.replace("\0", "").encode(), f"{name}.md"
        read = understand_data(self.desk.games, self.document.campaign, data, file_name, AS_TABLES)
        if read.pieces[1:] or any(piece.action == "Replace" for piece in read.pieces):
            import_data(self, self.desk, data, file_name, AS_TABLES)
        elif not read.faults:
            self.document.replace("Paste a table", read.campaign)
            lines = (it.removeprefix(f"{file_name}: ") for it in (*read.changes, *read.warnings))
            said = " ".join(f"{line}." for line in lines) or "The campaign has that table already."
            self.desk.notice.emit(clip(said, limits.LINE_LIMIT))
        elif text.strip() and len(text) <= limits.TEXT_LENGTH and ": line " in read.faults[0]:
            self._new_table(name, "\n".join(text.splitlines()))
        else:
            show_error(self, "Nothing was pasted.", read.faults[0].removeprefix(f"{file_name}: "))
        self._show_changed(before)

    def _import(self) -> None:
        types = {"Random tables": TABLE_FILES}
        self._import_paths(choose_files(self, self.desk.settings, "Import tables", types))

    def _import_folder(self) -> None:
        folder = choose_folder(self, self.desk.settings, "Import a folder of tables")
        self._import_paths([folder] if folder else [])

    def _import_paths(self, paths: list[Path]) -> None:
        from ui.importing.preview import import_paths

        if paths:
            before = self._tables.value
            import_paths(self, self.desk, paths, AS_TABLES)
            self._show_changed(before)

    def _show_changed(self, before: tuple[RandomTable, ...]) -> None:
        old = set(before)
        if changed := next((it for it in self.document.shown.tables if it not in old), None):
            self.show_entry(changed.id)

"""The generators, kept results and tables, beside whichever of them is chosen."""

from typing import Any

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget, QWidget

from rustbelt_desktop.campaign.random_table import KeptResult, RandomTable
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.records import find, name_key
from rustbelt_desktop.model.wording import clip
from rustbelt_desktop.tables.table_file import import_table_text
from ui.games.rustbelt.generators.generator_panel import GeneratorPanel
from ui.games.rustbelt.generators.kept_panel import KeptPanel
from ui.games.rustbelt.generators.shelf import BUILT_IN, GENERATOR, KEPT, OWN, Shelf, place_of
from ui.games.rustbelt.generators.table_panel import TablePanel
from ui.importing.preview import import_paths
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import IconButton, action
from ui.widgets.dialogs import choose_files, reporting
from ui.widgets.empty_state import EmptyState
from ui.widgets.inputs import whole_text
from ui.widgets.layouts import STRETCH, column, holding, row
from ui.widgets.tab_order import focus_first

HIDDEN = "The generators are for the GM's eyes. Show secrets to see them."
SHELF_WIDTHS = (19 * GRID, 30 * GRID)


class GeneratorsView(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tables = self.campaign.field(lambda it: it.tables)
        self._results = self.campaign.field(lambda it: it.secret_results)
        self.shelf = Shelf(self.campaign)
        self._last_open = self.shelf.current
        self._generator, self._table = GeneratorPanel(desk), TablePanel(desk, self.campaign)
        self._kept: KeptPanel | None = None
        self._panels = QStackedWidget()
        self._panels.addWidget(self._generator)
        self._panels.addWidget(self._table)
        self._covers = QStackedWidget()
        self._covers.addWidget(holding(row((self._list_pane(), 2), (self._panels, 5))))
        self._covers.addWidget(EmptyState(HIDDEN, {}))
        self.setLayout(column(self._covers))
        self.shelf.chosen.connect(self._open)
        self.shelf.itemActivated.connect(lambda: focus_first(self._panels))
        self._generator.keep_requested.connect(self._keep)
        self._generator.table_requested.connect(lambda key: self.shelf.select(BUILT_IN, key))
        self._table.keep_requested.connect(self._keep)
        desk.secrets_toggled.connect(self._cover)
        self._cover()
        self._open()

    def current_entry(self) -> str | None:
        kind, key = self.shelf.current
        if kind == BUILT_IN and (stored := self._table.stored):
            return stored.id
        return key if kind in (KEPT, OWN) else None

    def show_entry(self, entry_id: str) -> None:
        self.catch_up()
        table = find(self._tables.value, entry_id)
        self.shelf.select(*(place_of(table) if table else (KEPT, entry_id)))

    def _list_pane(self) -> QWidget:
        menu = QMenu(self)
        action(menu, "Paste a table", self._paste)
        action(menu, "Import tables from a file…", self._import)
        new = IconButton("plus", "New table", self._new_table, text="Table", menu=menu)
        self._delete_button = IconButton("trash", "Delete the table or result", self._delete)
        action(self.shelf, "Delete", self._delete, QKeySequence.StandardKey.Delete, local=True)
        action(self.shelf, "Paste a table", self._paste, QKeySequence.StandardKey.Paste, local=True)
        pane = holding(column((self.shelf, 1), row(new, STRETCH, self._delete_button), spacing=4))
        pane.setMinimumWidth(SHELF_WIDTHS[0])
        pane.setMaximumWidth(SHELF_WIDTHS[1])
        return pane

    def _cover(self) -> None:
        self._covers.setCurrentIndex(int(self.desk.secrets_hidden))
        self.shelf.select(*self._last_open)

    def _open(self) -> None:
        kind, key = self.shelf.current
        if not self.desk.secrets_hidden:
            self._last_open = kind, key
        self._delete_button.setEnabled(kind in (KEPT, OWN))
        if kind == GENERATOR:
            generator: Any = key
            self._generator.show_generator(generator)
            self._panels.setCurrentWidget(self._generator)
        elif kind == KEPT:
            if self._kept is None:
                self._kept = KeptPanel(self.desk, self._results.item(self, key))
                self._panels.addWidget(self._kept)
            self._kept.result.follow(key)
            self._panels.setCurrentWidget(self._kept)
        else:
            self._table.show_table(kind, key)
            self._panels.setCurrentWidget(self._table)

    def _keep(self, result: KeptResult) -> None:
        kept = with_new_ids(result)
        if self._results.add("Keep a result", kept):
            self.show_entry(kept.id)

    def _new_table(self, name: str = "", text: str = "") -> None:
        table = RandomTable(name=name, text=text)
        if self._tables.add("New table", table):
            self.show_entry(table.id)
            focus_first(self._table)

    def _delete(self) -> None:
        kind, key = self.shelf.current
        if kind in (KEPT, OWN):
            part, noun = (self._results, "result") if kind == KEPT else (self._tables, "table")
            part.remove(f"Delete {noun}", key)
            self.desk.notice.emit(f"Deleted the {noun}. Undo brings it back.")

    def _paste(self) -> None:
        """A list with faults is opened as it came, so that they can be mended by their lines."""
        text, before = whole_text(QApplication.clipboard().text()), self._tables.value
        taken = {name_key(table.title) for table in before}
        names = (f"Pasted table {number}" for number in range(1, len(before) + 2))
        name = next(name for name in names if name_key(name) not in taken)
        with reporting(self, "Nothing was pasted."):
            try:
                imported = import_table_text(self.document.campaign, text, name)
            except InputError:
                if not text.strip() or len(text) > limits.TEXT_LENGTH:
                    raise
                self._new_table(name, "\n".join(text.splitlines()))
            else:
                self.document.replace("Paste a table", imported.campaign)
                said = " ".join(f"{line}." for line in (*imported.changes, *imported.warnings))
                self.desk.notice.emit(
                    clip(said, LINE_LIMIT) or "The campaign has that table already."
                )
                self._show_changed(before)

    def _import(self) -> None:
        types, before = {"Random tables": (".txt", ".md")}, self._tables.value
        if paths := choose_files(self, self.desk.settings, "Import tables", types):
            import_paths(self, self.desk, paths)
            self._show_changed(before)

    def _show_changed(self, before: tuple[RandomTable, ...]) -> None:
        old = set(before)
        if changed := next((it for it in self.document.shown.tables if it not in old), None):
            self.show_entry(changed.id)

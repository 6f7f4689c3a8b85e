"""The generators and what has been kept from them, beside whichever of them is chosen."""

from typing import get_args

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from rustbelt_desktop.campaign.random_table import GeneratorKey, KeptResult
from rustbelt_desktop.games.rustbelt.generators.library import generator_guides
from rustbelt_desktop.model.links import with_new_ids
from ui.games.rustbelt.generators.generator_panel import GeneratorPanel
from ui.games.rustbelt.generators.kept_panel import KeptPanel
from ui.interface.page import ORACLE_PAGE, EntryView
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.tables.grouped_list import NOTHING, WIDTHS, GroupedList
from ui.tables.tab import TABLES_TAB
from ui.widgets.buttons import IconButton, action
from ui.widgets.empty_state import EmptyState
from ui.widgets.layouts import STRETCH, column, holding, row
from ui.widgets.tab_order import focus_first

GENERATORS, KEPT = "Generators", "Kept"
HIDDEN = "The generators are for the GM's eyes. Show secrets to see them."
KEYS: dict[str, GeneratorKey] = {key: key for key in get_args(GeneratorKey)}


class GeneratorsView(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._results = self.campaign.field(lambda it: it.secret_results)
        self.shelf = GroupedList("Generators and results", (GENERATORS, KEPT))
        self.shelf.fill(GENERATORS, {key: it.name for key, it in generator_guides().items()})
        self._results.watch(
            self,
            lambda kept: self.shelf.fill(KEPT, {it.id: it.title for it in kept if it.generator}),
        )
        self._last_open = NOTHING
        self._generator = GeneratorPanel(desk)
        self._kept: KeptPanel | None = None
        self._panels = QStackedWidget()
        self._panels.addWidget(self._generator)
        self._covers = QStackedWidget()
        self._covers.addWidget(holding(row((self._list_pane(), 2), (self._panels, 5))))
        self._covers.addWidget(EmptyState(HIDDEN, {}))
        self.setLayout(column(self._covers))
        self.shelf.chosen.connect(self._open)
        self.shelf.itemActivated.connect(lambda: focus_first(self._panels))
        self._generator.keep_requested.connect(self._keep)
        self._generator.table_requested.connect(
            lambda key: desk.show(Spot(ORACLE_PAGE, key, TABLES_TAB.key))
        )
        desk.secrets_toggled.connect(self._cover)
        self._cover()
        self._open()

    def current_entry(self) -> str | None:
        group, key = self.shelf.current
        return key if group == KEPT else None

    def show_entry(self, entry_id: str) -> None:
        self.catch_up()
        self.shelf.select(KEPT, entry_id)

    def _list_pane(self) -> QWidget:
        self._delete_button = IconButton("trash", "Delete the result", self._delete)
        action(self.shelf, "Delete", self._delete, QKeySequence.StandardKey.Delete, local=True)
        pane = holding(column((self.shelf, 1), row(STRETCH, self._delete_button), spacing=4))
        pane.setMinimumWidth(WIDTHS[0])
        pane.setMaximumWidth(WIDTHS[1])
        return pane

    def _cover(self) -> None:
        self._covers.setCurrentIndex(int(self.desk.secrets_hidden))
        self.shelf.select(*self._last_open)

    def _open(self) -> None:
        group, key = self.shelf.current
        if not self.desk.secrets_hidden:
            self._last_open = group, key
        self._delete_button.setEnabled(group == KEPT)
        if group == GENERATORS:
            self._generator.show_generator(KEYS[key])
            self._panels.setCurrentWidget(self._generator)
        elif group == KEPT:
            if self._kept is None:
                self._kept = KeptPanel(self.desk, self._results.item(self, key))
                self._panels.addWidget(self._kept)
            self._kept.result.follow(key)
            self._panels.setCurrentWidget(self._kept)
        else:
            self.shelf.select_first()

    def _keep(self, result: KeptResult) -> None:
        kept = with_new_ids(result)
        if self._results.add("Keep a result", kept):
            self.show_entry(kept.id)

    def _delete(self) -> None:
        if key := self.current_entry():
            self._results.remove("Delete result", key)
            self.desk.notice.emit("Deleted the result. Undo brings it back.")

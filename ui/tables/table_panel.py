"""One table: its entries, what is wrong with them, and a roll on it."""

from PySide6.QtWidgets import QStackedWidget, QTextEdit, QWidget

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.built_in_table import BuiltInTable
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import capitalised
from rustbelt_desktop.tables.library import own_copy
from rustbelt_desktop.tables.table import Table
from rustbelt_desktop.tables.table_text import read_one, remarks_on
from ui.state.desk import Desk
from ui.state.part import Part
from ui.tables.line_numbers import LineNumbers
from ui.tables.roller import Roller
from ui.tables.rolling import library_of
from ui.tables.ties_row import TiesRow
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.fields import TextField
from ui.widgets.filing import FilingPanel
from ui.widgets.labels import ElidedLabel, Hint, label, show_if
from ui.widgets.layouts import Panel, column, holding, row
from ui.widgets.tab_order import focus_first
from ui.widgets.text_area import TextArea

MOST_FAULTS = 3
FORMS = (
    "An entry to a line; or ranges, as in 1-3 text; or a Markdown table.\n"
    "{Person} in an entry rolls on the table of that name, and 2d4 is rolled too."
)


class TablePanel(Panel):
    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__("")
        self._desk, self._tables = desk, campaign.field(lambda it: it.tables)
        self._key = ""
        self._own: Part[RandomTable] | None = None
        self._own_widgets: list[QWidget] = []
        self._title, self._size = ElidedLabel("", "title"), label("", "small", quiet=True)
        self._edit = button("Edit this table", self._copy_built_in)
        self._restore = button("Restore the original", self._drop_copy)
        self._names, self._texts = row((self._title, 1)), QStackedWidget()
        self._original = QTextEdit(readOnly=True, tabChangesFocus=True)
        self._original.setAccessibleName("Built-in entries")
        LineNumbers(self._original)
        self._texts.addWidget(self._original)
        self.roller, self._faults = Roller(desk), Hint()
        top = row((self._names, 1), self._size, self._edit, self._restore)
        self.body.addLayout(column(top, self.roller, self._faults, (self._texts, 1)), 1)
        self._restore.hide()
        self._tables.watch(self, lambda _: self._show())

    @property
    def _built_in(self) -> BuiltInTable | None:
        return library_of(self._desk).built_ins.get(self._key)

    @property
    def stored(self) -> RandomTable | None:
        """The campaign's table that is open; none for a built-in one that is as it came."""
        if self._built_in:
            return next((it for it in self._tables.value if it.replaces == self._key), None)
        return find(self._tables.value, self._key)

    @property
    def printable(self) -> RandomTable | None:
        built_in = self._built_in
        return self.stored or (own_copy(built_in) if built_in else None)

    def show_table(self, key: str) -> None:
        """By its id, or by the key of a built-in one."""
        if key != self._key:
            self._key = key
            self.roller.start_afresh()
        self._show()

    def _editors(self, table: RandomTable) -> None:
        if self._own is None:
            self._own = own = self._tables.item(self, table.id)
            name = TextField(own.field(lambda it: it.name), "Name of the table", "Name")
            name.setFont(font("title"))
            self._names.addWidget(name, 1)
            entries = TextArea(own.field(lambda it: it.text), "Entries", FORMS)
            LineNumbers(entries)
            self._texts.addWidget(entries)
            filing = holding(column(TiesRow(self._desk, own), FilingPanel(self._desk, own)))
            self.body.addWidget(filing)
            self._own_widgets = [name, filing]
        self._own.follow(table.id)

    def _show(self) -> None:
        built_in, stored = self._built_in, self.stored
        table: Table | None
        if stored:
            self._editors(stored)
            table = self._checked(stored.text)
        elif built_in:
            table = read_one(built_in.text)
            self._faults.say("")
            self._original.setPlainText(built_in.text)
        else:
            return
        name = built_in.name if built_in else stored.title if stored else ""
        self._title.setText(name)
        show_if(self._title, built_in is not None)
        for widget in self._own_widgets:
            widget.setVisible(built_in is None)
        self._texts.setCurrentIndex(int(stored is not None))
        self._size.setText(table.size if table else "")
        self.roller.offer(name, table)
        show_if(self._edit, stored is None)
        show_if(self._restore, bool(built_in and stored))

    def _checked(self, text: str) -> Table | None:
        try:
            table = read_one(text)
        except InputError:
            table = None
        unknown = library_of(self._desk).unknown_calls(text)
        calls = (f"there is no table named {quoted(name)} to roll on" for name in unknown)
        remarks = [*remarks_on(text), *calls]
        shown = [f"{capitalised(remark)}." for remark in remarks[:MOST_FAULTS]]
        if len(remarks) > len(shown):
            shown.append(f"And {len(remarks) - len(shown):,} more.")
        if table is None and self._built_in:
            shown.append("Until this is mended, the generator uses the original.")
        self._faults.say("\n".join(shown))
        return table

    def _copy_built_in(self) -> None:
        if self._built_in and self._tables.add("Edit a built-in table", own_copy(self._built_in)):
            focus_first(self._texts)

    def _drop_copy(self) -> None:
        if stored := self.stored:
            self._tables.remove("Restore a built-in table", stored.id)

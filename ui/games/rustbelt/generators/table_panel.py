"""One table: its entries, what is wrong with them, and a roll on it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTextEdit

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.random_table import KeptResult, RandomTable, ResultPart
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.rustbelt.generators.generating import name_from
from rustbelt_desktop.games.rustbelt.generators.library import BuiltIn, Library, built_ins
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import capitalised, clip, shorten
from rustbelt_desktop.tables.table import Table
from rustbelt_desktop.tables.table_text import only_section, written
from ui.games.rustbelt.generators.line_numbers import LineNumbers
from ui.games.rustbelt.generators.shelf import BUILT_IN
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.dice_view import DIE_WIDTH, DiceView, Die
from ui.widgets.fields import TextField
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row
from ui.widgets.tab_order import focus_first
from ui.widgets.text_area import TextArea

MOST_FAULTS = 3
LONGEST_SHOWN = 300
FORMS = (
    "An entry to a line; or ranges, as in 1-3 text; or a Markdown table.\n"
    "{Person} in an entry rolls on the table of that name."
)


class TablePanel(Panel):
    keep_requested = Signal(object)

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__("")
        self._desk, self._tables = desk, campaign.field(lambda it: it.tables)
        self._place = ("", "")
        self._table: Table | None = None
        self._rolled: KeptResult | None = None
        self._own: Part[RandomTable] | None = None
        self._title = ElidedLabel("", "title")
        self._name_field: TextField | None = None
        self._names, self._texts = row((self._title, 1)), QStackedWidget()
        self._original = QTextEdit(readOnly=True, tabChangesFocus=True)
        self._original.setAccessibleName("Built-in entries")
        LineNumbers(self._original)
        self._texts.addWidget(self._original)
        self._size, self._faults = quiet(), Hint()
        self._roll_button = button("Roll", self._roll, primary=True)
        self._roll_button.setAccessibleName("Roll on the table")
        self._edit = button("Edit this table", self._copy_built_in)
        self._restore = button("Restore the original", self._drop_copy)
        self._dice, self._result = DiceView(desk.settings), label("", "bold", wrap=True)
        keep = button("Keep", lambda: self.keep_requested.emit(self._rolled))
        self._outcome = holding(row(self._dice, (self._result, 1), keep))
        controls = row(self._roll_button, (self._size, 9), STRETCH, self._edit, self._restore)
        self.body.addLayout(
            column(self._names, controls, self._outcome, self._faults, (self._texts, 1))
        )
        self._outcome.hide()
        self._restore.hide()
        self._tables.watch(self, lambda _: self._show())

    @property
    def _built_in(self) -> BuiltIn | None:
        kind, key = self._place
        return built_ins()[key] if kind == BUILT_IN else None

    @property
    def stored(self) -> RandomTable | None:
        """The campaign's table that is open; none for a built-in one that is as it came."""
        if built_in := self._built_in:
            return Library(self._tables.value).version_of(built_in.key)
        return find(self._tables.value, self._place[1])

    @property
    def _name(self) -> str:
        built_in, stored = self._built_in, self.stored
        return built_in.name if built_in else stored.title if stored else ""

    def show_table(self, kind: str, key: str) -> None:
        self._place = kind, key
        self._outcome.hide()
        self._show()

    def _editors(self, table: RandomTable) -> None:
        if self._own is None:
            self._own = self._tables.item(self, table.id)
            name = TextField(self._own.field(lambda it: it.name), "Name of the table", "Name")
            name.setFont(font("title"))
            self._name_field = name
            self._names.addWidget(name, 1)
            entries = TextArea(self._own.field(lambda it: it.text), "Entries", FORMS)
            LineNumbers(entries)
            self._texts.addWidget(entries)
        self._own.follow(table.id)

    def _show(self) -> None:
        built_in, stored = self._built_in, self.stored
        if stored:
            self._editors(stored)
            self._check(stored.text)
        elif built_in:
            self._table = built_in.table
            self._faults.say("")
            self._original.setPlainText(written(built_in.table))
        else:
            return
        self._title.setText(self._name)
        self._title.setVisible(built_in is not None)
        if self._name_field:
            self._name_field.setVisible(built_in is None)
        self._texts.setCurrentIndex(int(stored is not None))
        self._size.setText(self._table.size if self._table else "")
        self._roll_button.setEnabled(self._table is not None)
        show_if(self._edit, stored is None)
        show_if(self._restore, bool(built_in and stored))

    def _check(self, text: str) -> None:
        try:
            section = only_section(text)
            self._table, remarks = section.table(), section.notes
        except InputError as error:
            self._table, remarks = None, list(error.faults)
        unknown = Library(self._tables.value).unknown_calls(text)
        remarks += (f"there is no table named {quoted(name)} to roll on" for name in unknown)
        shown = [f"{capitalised(remark)}." for remark in remarks[:MOST_FAULTS]]
        if len(remarks) > len(shown):
            shown.append(f"And {len(remarks) - len(shown):,} more.")
        if self._table is None and self._built_in:
            shown.append("Until this is mended, the generator uses the original.")
        self._faults.say("\n".join(shown))

    def _copy_built_in(self) -> None:
        if self._built_in and self._tables.add("Edit a built-in table", self._built_in.own_copy()):
            focus_first(self._texts)

    def _drop_copy(self) -> None:
        if stored := self.stored:
            self._tables.remove("Restore a built-in table", stored.id)

    def _roll(self) -> None:
        table, name, library = (
            self._table,
            shorten(self._name, NAME_LIMIT),
            Library(self._tables.value),
        )
        rolled = table and self._desk.roll(self, lambda dice: library.roll(table, dice, name))
        if not rolled:
            return
        entry = LogEntry(text=f"{name}: {rolled.text}", working=rolled.working, secret=True)
        self._desk.document.apply("Roll on a table", add_to_log(entry))
        parts = (ResultPart(label=name, text=rolled.text),)
        self._rolled = KeptResult(name=name_from(rolled.text), parts=parts)
        self._dice.setFixedWidth(DIE_WIDTH * min(3, len(rolled.faces)))
        self._dice.show_dice([Die(face, rolled.dice.sides) for face in rolled.faces])
        self._result.setText(clip(rolled.text, LONGEST_SHOWN))
        self._outcome.show()

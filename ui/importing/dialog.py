"""What an import understood, for the GM to correct or skip parts of before it is made."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from rustbelt_desktop.interface.importer import Choices, Imported, Piece
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import capitalised, clip, listed
from ui.importing.columns import ColumnFields
from ui.state.desk import Desk
from ui.theme import GRID, colours
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import as_tip, label, show_if
from ui.widgets.layouts import STRETCH, captioned, column, holding, row, slim_scroll_bar
from ui.widgets.work import wait_for

Read = Callable[[Choices], Imported]
HOLDS = (
    (None, "Whatever it holds"),
    ("roster", "A roster"),
    ("tables", "Random tables"),
    ("notes", "Notes"),
)
OUTCOMES = {
    "Add": "to add",
    "Update": "to update",
    "Replace": "to replace",
    "Import": "to import",
    "No change": "already there",
}
SKIPPED, FAULTY = "skipped", "left out for a fault"
MOST_LINES = 2_000
TICKED, UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def _text_pane(name: str) -> QPlainTextEdit:
    pane = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    pane.setAccessibleName(name)
    pane.setTabStopDistance(8 * GRID)
    slim_scroll_bar(pane)
    return pane


class ImportDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        read: Read,
        choices: Choices,
        imported: Imported,
        is_open: bool,
    ) -> None:
        self._window, self._read, self._choices, self._imported = parent, read, choices, imported
        self._skipped: set[str] = set()
        self._is_private = not desk.secrets_hidden
        self._holds = ChoiceInput("Read as", HOLDS)
        self._holds.choose(choices.holds)
        self._game = ChoiceInput(
            "Game", [(key, it.title) for key, it in desk.games.items() if it.roster()]
        )
        holds = holding(row(label("Read as"), self._holds))
        self._game_row = holding(row(label("Characters of"), self._game))
        self._pieces = QTreeWidget()
        self._pieces.setAccessibleName("What was found")
        self._pieces.setHeaderLabels(["Found", "Read as", "What happens"])
        self._pieces.setRootIsDecorated(False)
        self._pieces.setUniformRowHeights(True)
        self._pieces.header().setStretchLastSection(False)
        self._pieces.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._pieces.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        slim_scroll_bar(self._pieces)
        self._columns = ColumnFields(self._is_private)
        self._columns_pane = holding(captioned("Each column goes to", (self._columns, 1)))
        self._detail, self._notes = _text_pane("What it holds"), _text_pane("Left out or guessed")
        self._notes.setMaximumHeight(6 * self._notes.fontMetrics().lineSpacing() + GRID)
        self._notes_pane = holding(captioned("Left out, or guessed at", self._notes))
        self._summary = label("", "bold", wrap=True)
        super().__init__(
            parent,
            "Import",
            "Import",
            row(holds, self._game_row, STRETCH, spacing=2 * GRID),
            (row((self._pieces, 1), (column((self._columns_pane, 2), (self._detail, 1)), 1)), 1),
            self._notes_pane,
            self._summary,
        )
        show_if(holds, is_open)
        self.resize(min(960, parent.window().width()), min(620, parent.window().height()))
        self._holds.activated.connect(
            lambda: self._choose(replace(self._choices, holds=self._holds.chosen))
        )
        self._game.activated.connect(
            lambda: self._choose(replace(self._choices, game=self._game.chosen))
        )
        self._columns.field_chosen.connect(self._choose_field)
        self._pieces.currentItemChanged.connect(self._show_detail)
        self._pieces.itemChanged.connect(self._ticked)
        self._show()
        self._pieces.setFocus()

    def outcome(self) -> Imported | None:
        """Show the dialog. None if the GM cancels."""
        read, window = self._read, self._window
        if not self.run():
            return None
        if not self._skipped:
            return self._imported
        choices = replace(self._choices, skipped=frozenset(self._skipped))
        return wait_for(window, "Reading", lambda _: read(choices))

    def _choose_field(self, heading: str, field: str) -> None:
        self._choose(replace(self._choices, fields={**self._choices.fields, heading: field}))

    def _choose(self, choices: Choices) -> None:
        read = self._read
        if imported := wait_for(self, "Reading", lambda _: read(choices)):
            self._choices, self._imported = choices, imported
        self._holds.choose(self._choices.holds)
        self._show()

    def _show(self) -> None:
        imported, was_at = self._imported, self._pieces.currentIndex().row()
        for widget in (self._columns_pane, self._game_row):
            show_if(widget, bool(imported.rosters))
        if imported.rosters:
            self._game.choose(imported.rosters[0].game)
        self._columns.show_rosters(imported.rosters)
        with QSignalBlocker(self._pieces):
            self._pieces.clear()
            self._pieces.addTopLevelItems([self._item(piece) for piece in imported.pieces])
        at = was_at if 0 <= was_at < len(imported.pieces) else 0
        if item := self._pieces.topLevelItem(at):
            self._pieces.setCurrentItem(item)
        self._show_detail()
        notes = [*map(self._briefly, imported.faults), *map(self._briefly, imported.warnings)]
        self._notes.setPlainText("\n".join(notes[:MOST_LINES]))
        show_if(self._notes_pane, bool(notes))
        self._sum_up()

    def _briefly(self, message: str) -> str:
        """Without the file's folder, or its name if it is the only one."""
        place, _, rest = message.partition(": ")
        pieces = self._imported.pieces
        is_only = bool(pieces) and pieces[0].place == pieces[-1].place == place
        return clip(capitalised(rest) if is_only else f"{Path(place).name}: {rest}", LINE_LIMIT)

    def _item(self, piece: Piece) -> QTreeWidgetItem:
        item = QTreeWidgetItem(
            [piece.title, piece.summary, "Has a fault" if piece.faults else piece.action]
        )
        item.setToolTip(0, as_tip(f"{piece.title}\n{piece.place}"))
        item.setCheckState(0, UNTICKED if piece.faults or piece.key in self._skipped else TICKED)
        if piece.faults:
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        if piece.faults or piece.action == "Replace":
            item.setForeground(2, colours().accent)
        return item

    def _show_detail(self) -> None:
        at, lines = self._pieces.currentIndex().row(), list[str]()
        if 0 <= at < len(self._imported.pieces):
            piece = self._imported.pieces[at]
            held = piece.lines if self._is_private else ("Secrets are hidden.",)
            lines = [*map(self._briefly, piece.faults)] or [clip(it, LINE_LIMIT) for it in held]
        self._detail.setPlainText("\n".join(lines[:MOST_LINES]))

    def _ticked(self, item: QTreeWidgetItem) -> None:
        key = self._imported.pieces[self._pieces.indexOfTopLevelItem(item)].key
        if item.checkState(0) == TICKED:
            self._skipped.discard(key)
        else:
            self._skipped.add(key)
        self._sum_up()

    def _sum_up(self) -> None:
        outcomes = Counter(
            FAULTY if it.faults else SKIPPED if it.key in self._skipped else OUTCOMES[it.action]
            for it in self._imported.pieces
        )
        changes = outcomes.total() - sum(
            outcomes[it] for it in (FAULTY, SKIPPED, OUTCOMES["No change"])
        )
        told = (
            listed(f"{count:,} {outcome}" for outcome, count in outcomes.items()) or "Nothing found"
        )
        self._summary.setText(
            f"{told}. {'It is one undo step.' if changes else 'Nothing would change.'}"
        )
        self.accept_button.setText("Import the rest" if outcomes[FAULTY] and changes else "Import")
        self.accept_button.setEnabled(changes > 0)

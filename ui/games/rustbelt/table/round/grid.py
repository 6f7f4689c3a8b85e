"""The round's grid. A click on a cell opens its menu, and a number is typed straight in."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS
from rustbelt_desktop.campaign.rustbelt.play import HIGHEST_TOTAL
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.rustbelt.pencil import SheetLine
from rustbelt_desktop.games.rustbelt.play.acts import DEEDS
from rustbelt_desktop.games.rustbelt.play.declaring import declare
from rustbelt_desktop.games.rustbelt.play.rounds import type_roll
from rustbelt_desktop.model.errors import InputError, quoted
from ui.games.rustbelt.table.round.cells import (
    BLOOD,
    CHALLENGE,
    CHANCE,
    DOES,
    HEADINGS,
    ROLL,
    STATE,
    SWEAT,
    TEARS,
    TO,
    WHO,
    WITH,
    Row,
)
from ui.games.rustbelt.table.round.menus import RowMenu
from ui.state.desk import Desk
from ui.theme import colours, font
from ui.widgets.entry_list import Index
from ui.widgets.headed_rows import HeadedRows
from ui.widgets.labels import as_tip
from ui.widgets.layouts import slim_scroll_bar

Role, Flag = Qt.ItemDataRole, Qt.ItemFlag
TRACKS = dict(zip((BLOOD, SWEAT, TEARS), TRACK_KEYS, strict=True))
NUMBERS = (*TRACKS, CHALLENGE, CHANCE, ROLL)
WIDEST = {
    WHO: "Sheriff Amos Tarr_",
    STATE: "to act, owes",
    DOES: "argues with",
    TO: "counter Hollis Teague",
}
ROWS_IN_VIEW = 10
LONGEST_NUMBER = 6


def _is_typed(row: Row, column: int) -> bool:
    """Every other cell opens a menu."""
    if column in TRACKS:
        return True
    has_deed = row.standing and row.act.does != "waits"
    return has_deed and (
        column in (CHALLENGE, ROLL) or (column == TO and not DEEDS[row.act.does].aimed)
    )


def _number(text: str, most: int) -> int:
    if not (text.isdecimal() and len(text) <= LONGEST_NUMBER and int(text) <= most):
        raise InputError(f"{quoted(text)} is not a number from 0 to {most:,}.")
    return int(text)


class _Rows(HeadedRows[Row]):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(HEADINGS, lambda row: row.who.id, parent)
        self._desk = desk

    def flags(self, index: Index) -> Qt.ItemFlag:
        typed = index.isValid() and _is_typed(self.rows[index.row()], index.column())
        return Flag.ItemIsEnabled | (Flag.ItemIsEditable if typed else Flag.NoItemFlags)

    def data(self, index: Index, role: int = 0) -> Any:
        row, column = self.rows[index.row()], index.column()
        text = row.cells[column]
        match role:
            case Role.DisplayRole:
                return text
            case Role.EditRole:
                return {ROLL: row.act.typed, TO: row.act.goal}.get(column, text)
            case Role.AccessibleTextRole:
                return f"{row.cells[WHO]}, {HEADINGS[column]}: {text}"
            case Role.ToolTipRole:
                return as_tip(row.act.roll.working if column == ROLL and row.act.roll else text)
            case Role.TextAlignmentRole if column in NUMBERS:
                return Qt.AlignmentFlag.AlignCenter
            case Role.FontRole if column in (WHO, ROLL):
                return font("bold")
            case Role.BackgroundRole if not row.act.with_players:
                return colours().ground
            case Role.ForegroundRole:
                return _ink(row, column)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        row, column, text = self.rows[index.row()], index.column(), whole_text(value).strip()
        if text == self.data(index, Role.EditRole):
            return False
        try:
            edit = self._edit(row, column, text)
        except InputError as error:
            self._desk.notice.emit(f"{row.cells[WHO]}: {error}")
            return False
        return self._desk.document.apply(f"Change {HEADINGS[column]}", edit)

    def _edit(self, row: Row, column: int, text: str) -> Edit:
        if track := TRACKS.get(column):
            line = SheetLine(row.who)
            return line.write(track, _number(text or "0", line.most(track)), "set by hand")
        if column == ROLL:
            return type_roll(self._desk.document.campaign, row.who.id, text)
        if column == CHALLENGE:
            challenge = _number(text, HIGHEST_TOTAL) if text else None
            return declare(row.who.id, lambda act: replace(act, challenge=challenge))
        return declare(row.who.id, lambda act: replace(act, goal=text))


def _ink(row: Row, column: int) -> object:
    look = colours()
    if not row.standing or row.cells[column] == "0" or column == CHANCE:
        return look.quiet
    if column == STATE:
        return look.quiet if row.cells[STATE] == "Gives" else look.accent
    return {BLOOD: look.blood, SWEAT: look.sweat, TEARS: look.tears}.get(column, look.text)


class RoundGrid(QTableView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._rows = desk, _Rows(desk, self)
        self.setAccessibleName("The round")
        self.setModel(self._rows)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        slim_scroll_bar(self)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setFont(font("small"))
        header.setMinimumSectionSize(40)
        for at, heading in enumerate(HEADINGS):
            header.resizeSection(
                at, self.fontMetrics().horizontalAdvance(WIDEST.get(at, heading)) + 12
            )
        header.setSectionResizeMode(WITH, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._open)

    @property
    def rows(self) -> list[Row]:
        return self._rows.rows

    def show_rows(self, rows: list[Row]) -> None:
        counted = len(self.rows)
        self._rows.show_rows(rows)
        if counted != len(rows):
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows = min(ROWS_IN_VIEW, len(self.rows)) * self.verticalHeader().defaultSectionSize()
        return QSize(
            400, rows + self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        opens = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if opens and plain and self.state() != QTableView.State.EditingState:
            self._open(self.currentIndex())
        elif not opens:
            super().keyPressEvent(event)

    def commitData(self, editor: QWidget) -> None:
        """Real dice are typed down the column."""
        at = self.currentIndex()
        super().commitData(editor)
        below = (it for it in range(at.row() + 1, len(self.rows)) if _is_typed(self.rows[it], ROLL))
        if at.column() == ROLL and editor.hasFocus() and (row := next(below, None)) is not None:
            self.closeEditor(editor, self.itemDelegate().EndEditHint.NoHint)
            self.setCurrentIndex(self._rows.index(row, ROLL))

    def _open(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        row = self.rows[index.row()]
        if _is_typed(row, index.column()):
            self.edit(index)
        elif index.column() not in NUMBERS:
            menu = RowMenu(self._desk, row, self.rows, index.column())
            menu.setParent(self, menu.windowFlags())
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

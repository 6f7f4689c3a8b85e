"""One grid for every number that was pencilled on the sheets during a game on paper."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS
from rustbelt_desktop.campaign.rustbelt.psyche import psyche_key
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.pencil import RATING, STRIKE, SheetLine, sheet_lines
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import one_line, shorten
from ui.games.rustbelt.table.overwriting import Overwriting
from ui.state.desk import Desk
from ui.state.document import Document
from ui.theme import colours, font
from ui.widgets.campaign_view import CampaignView
from ui.widgets.entry_list import Index
from ui.widgets.headed_rows import NOWHERE, HeadedRows
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import as_tip, quiet
from ui.widgets.layouts import column, slim_scroll_bar

Role, Flag, Move = Qt.ItemDataRole, Qt.ItemFlag, QTableView.CursorAction
CELLS = ("", *TRACK_KEYS, RATING, STRIKE)
HEADINGS = ("Character", "Blood", "Sweat", "Tears", "Rating", "Struck")
WIDEST = ("", "Blood", "Sweat", "Tears", "Frustration 00", "____Healed")
ADVICE = "Copy in what was pencilled. Type a number; Enter or Tab goes on, and Escape leaves."
NOBODY = "There are no sheets to copy. Make a Rustbelt character on the Cast page."


class _Sheets(HeadedRows[SheetLine]):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(HEADINGS, lambda line: line.key, parent)
        self.typing = Overwriting(document, "copied from the sheet")

    def flags(self, index: Index) -> Qt.ItemFlag:
        line, cell = self.rows[index.row()], CELLS[index.column()]
        if not line.name(cell) or line.is_fixed(cell):
            return Flag.NoItemFlags
        how = Flag.ItemIsUserCheckable if cell == STRIKE else Flag.ItemIsEditable
        return Flag.ItemIsEnabled | Flag.ItemIsSelectable | how

    def data(self, index: Index, role: int = 0) -> Any:
        line, cell = self.rows[index.row()], CELLS[index.column()]
        if role == Role.BackgroundRole:
            return None if line.entry else colours().ground
        if not cell:
            return _heading(line, role)
        if not (name := line.name(cell)):
            return None
        value = line.value(cell)
        if role == Role.AccessibleTextRole:
            return f"{_title(line)}: {name} {value}"
        if cell == STRIKE:
            state = Qt.CheckState.Checked if value else Qt.CheckState.Unchecked
            return {Role.DisplayRole: name, Role.CheckStateRole: state}.get(Role(role))
        side = Qt.AlignmentFlag.AlignRight if line.entry else Qt.AlignmentFlag.AlignHCenter
        return {
            Role.DisplayRole: f"{name} {value} " if line.entry else value,
            Role.EditRole: value,
            Role.TextAlignmentRole: side | Qt.AlignmentFlag.AlignVCenter,
        }.get(Role(role))

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        line, cell = self.rows[index.row()], CELLS[index.column()]
        if role == Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
            self.typing.end()
        return self.typing.write(line, cell, value)


def _title(line: SheetLine) -> str:
    if line.entry is None:
        return shorten(line.character.title, NAME_LIMIT)
    kind = psyche_guides()[psyche_key(line.entry)].name
    return f"{kind}: {one_line(line.entry.text)}"


def _heading(line: SheetLine, role: int) -> Any:
    match role:
        case Role.DisplayRole:
            return ("    " if line.entry else "") + _title(line)
        case Role.ToolTipRole:
            return as_tip(_title(line))
        case Role.FontRole:
            return font("body" if line.entry else "bold")
        case Role.ForegroundRole:
            return colours().quiet if line.entry and line.entry.struck else colours().text
    return None


class _Numbers(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        model = index.model()
        assert isinstance(model, _Sheets)
        line, cell = model.rows[index.row()], CELLS[index.column()]
        editor = NumberInput(line.name(cell), 0, line.most(cell))
        editor.setButtonSymbols(NumberInput.ButtonSymbols.NoButtons)
        editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        editor.setParent(parent)
        editor.valueChanged.connect(lambda: self.commitData.emit(editor))
        model.typing.end()
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, NumberInput)
        editor.show_value(index.data(Role.EditRole))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, NumberInput)
        model.setData(index, editor.value())


class _Grid(QTableView):
    """Enter and Tab go from number to number, as a pencil would, and out at the end."""

    def moveCursor(self, action: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        if action not in (Move.MoveNext, Move.MovePrevious):
            return super().moveCursor(action, keys)
        model, at = self.model(), self.currentIndex()
        start = at.row() * len(CELLS) + at.column() if at.isValid() else -1
        end, step = (model.rowCount() * len(CELLS), 1) if action == Move.MoveNext else (-1, -1)
        cells = (
            model.index(*divmod(place, len(CELLS))) for place in range(start + step, end, step)
        )
        return next((cell for cell in cells if cell.flags() & Flag.ItemIsEditable), NOWHERE)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints = QAbstractItemDelegate.EndEditHint
        super().closeEditor(editor, hints.NoHint if hint != hints.RevertModelCache else hint)
        if hint in (hints.SubmitModelCache, hints.EditNextItem, hints.EditPreviousItem):
            self._step(Move.MovePrevious if hint == hints.EditPreviousItem else Move.MoveNext)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._widen_entries()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._widen_entries()

    def reset(self) -> None:
        self.clearSpans()
        super().reset()

    def _widen_entries(self) -> None:
        """A Psyche entry's words run on under the tracks. Spans are slow, so only those in view."""
        model, top = self.model(), max(0, self.rowAt(0))
        if isinstance(model, _Sheets):
            rows = self.height() // self.verticalHeader().defaultSectionSize() + 1
            for at, line in enumerate(model.rows[top : top + rows], top):
                if line.entry and self.columnSpan(at, 0) == 1:
                    self.setSpan(at, 0, 1, 1 + len(TRACK_KEYS))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and self.state() != QTableView.State.EditingState:
            self._step(Move.MoveNext)
        else:
            super().keyPressEvent(event)

    def _step(self, move: QTableView.CursorAction) -> None:
        if (cell := self.moveCursor(move, Qt.KeyboardModifier.NoModifier)).isValid():
            self.setCurrentIndex(cell)


class PencilGrid(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._advice = quiet()
        self._sheets = _Sheets(desk.document, self)
        self.grid = _Grid()
        self.grid.setAccessibleName("Pencilled numbers")
        self.grid.setModel(self._sheets)
        self.grid.setItemDelegate(_Numbers(self.grid))
        self.grid.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.grid.setWordWrap(False)
        self.grid.verticalHeader().hide()
        self.grid.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        slim_scroll_bar(self.grid)
        header = self.grid.horizontalHeader()
        header.setSectionsClickable(False)
        for at, widest in enumerate(WIDEST):
            header.resizeSection(at, self.fontMetrics().horizontalAdvance(widest) + 14)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setLayout(column(self._advice, (self.grid, 1)))
        self.setFocusProxy(self.grid)
        self.campaign.field(lambda it: it.characters).watch(self, lambda _: self._show())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.focusPreviousChild()
        else:
            super().keyPressEvent(event)

    def _show(self) -> None:
        self._sheets.show_rows(list(sheet_lines(self.campaign.value)))
        self._advice.setText(ADVICE if self._sheets.rows else NOBODY)

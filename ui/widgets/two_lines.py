"""A list of titles with a quiet line under each, for results that are made afresh."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QListView

from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip, one_line
from ui.widgets.entry_list import ID, SUBTITLE, Index, TwoLines
from ui.widgets.labels import as_tip
from ui.widgets.layouts import slim_scroll_bar

Row = tuple[str, str, str]
"""An id, a title and a second line."""


class _Rows(QAbstractListModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row_id, title, second = self.rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return as_tip(clip(title, LINE_LIMIT))
        text = {Qt.ItemDataRole.DisplayRole: title, SUBTITLE: second}.get(role)
        return row_id if role == ID else text and one_line(text)


class TwoLineList(QListView):
    current_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.current_id: str | None = None
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setItemDelegate(TwoLines(self))
        self.setUniformItemSizes(True)
        self.setAccessibleName(name)
        self.setMinimumHeight(48)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        slim_scroll_bar(self)

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows.rows

    def show_rows(self, rows: Sequence[Row], follow_first: bool = False) -> None:
        """The chosen row stays chosen. If it was the first, that takes `follow_first`."""
        ids = [row[0] for row in rows]
        if ids == [row[0] for row in self.rows]:
            self._rows.rows = rows
            self.viewport().update()
            return
        kept = self.current_id if follow_first or self.currentIndex().row() > 0 else None
        self._rows.beginResetModel()
        self._rows.rows = rows
        self._rows.endResetModel()
        if rows:
            self.setCurrentIndex(self._rows.index(ids.index(kept) if kept in ids else 0))
        else:
            self._note_current(None)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._note_current(current.data(ID))

    def _note_current(self, row_id: str | None) -> None:
        if row_id != self.current_id:
            self.current_id = row_id
            self.current_changed.emit()

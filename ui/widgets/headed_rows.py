"""The shape that the grids share: rows of values under fixed headings."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from ui.widgets.entry_list import Index

NOWHERE = QModelIndex()
AnyRow = TypeVar("AnyRow")


class HeadedRows(QAbstractTableModel, Generic[AnyRow]):
    """A subclass gives `data`, and `flags` and `setData` if it can be typed in."""

    def __init__(
        self, headings: Sequence[str], key: Callable[[AnyRow], object], parent: QWidget
    ) -> None:
        """`key` says which row is which."""
        super().__init__(parent)
        self.rows: list[AnyRow] = []
        self._headings, self._key = headings, key

    def show_rows(self, rows: list[AnyRow]) -> None:
        """While the same rows stand in the same order, the cursor and what is being typed stay."""
        if rows and list(map(self._key, rows)) == list(map(self._key, self.rows)):
            self.rows = rows
            last = self.index(len(rows) - 1, len(self._headings) - 1)
            self.dataChanged.emit(self.index(0, 0), last)
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def rowCount(self, parent: Index = NOWHERE) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = NOWHERE) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        return self._headings[section] if across and role == Qt.ItemDataRole.DisplayRole else None

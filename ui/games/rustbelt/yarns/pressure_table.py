"""The pressure board as a grid: a row for each Psyche entry, and a column for each scene."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.rustbelt.pressure import BoardRow
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.wording import clip, shorten
from rustbelt_desktop.prose.reading import plain_text
from ui.theme import colours, font
from ui.widgets.entry_list import Index
from ui.widgets.labels import as_tip
from ui.widgets.layouts import slim_scroll_bar

WHO, KIND, ENTRY, PLAY, FIRST_SCENE = range(5)
HEADINGS = ("Who", "Kind", "Entry", "In play")
MOST_ROWS_IN_VIEW = 40
DOT_MIDDLE = QPoint(7, 7)
Role = Qt.ItemDataRole
TOP = QModelIndex()


class _Board(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.rows: list[BoardRow] = []
        self.plain: Callable[[str], str] = str
        """Gives the words of a text that may have links."""
        self.scenes: list[Scene] = []

    def take(self, rows: list[BoardRow], scenes: list[Scene]) -> None:
        """The current cell is kept unless the grid changes shape."""
        if (len(rows), len(scenes)) == (len(self.rows), len(self.scenes)):
            self.rows, self.scenes = rows, scenes
            if rows:
                self.dataChanged.emit(
                    self.index(0, 0), self.index(len(rows) - 1, self.columnCount() - 1)
                )
        else:
            self.beginResetModel()
            self.rows, self.scenes = rows, scenes
            self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else FIRST_SCENE + len(self.scenes)

    def starts_character(self, row: int) -> bool:
        return not row or self.rows[row - 1].point.character is not self.rows[row].point.character

    def is_pressed(self, index: Index) -> bool:
        return index.column() - FIRST_SCENE + 1 in self.rows[index.row()].scenes

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        at = section - FIRST_SCENE
        if role == Role.DisplayRole:
            return HEADINGS[section] if at < 0 else str(at + 1)
        if role == Role.TextAlignmentRole and at < 0:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        if role == Role.ToolTipRole and at >= 0:
            return as_tip(shorten(self.scenes[at].title, NAME_LIMIT))
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        row, column = self.rows[index.row()], index.column()
        if column >= FIRST_SCENE:
            if role not in (Role.ToolTipRole, Role.AccessibleTextRole):
                return None
            words = self._scene_words(row, self.scenes[column - FIRST_SCENE])
            return as_tip(words) if role == Role.ToolTipRole else words
        if role == Role.DisplayRole:
            who = row.point.character.own_name if self.starts_character(index.row()) else ""
            played = f"{row.times_logged:,} in the log" if row.times_logged else ""
            cells = (
                who,
                row.point.kind_name,
                row.point.text,
                "Untouched" if row.untouched else played,
            )
            return clip(cells[column], LINE_LIMIT)
        if role == Role.ToolTipRole:
            return as_tip(clip(row.point.title, LINE_LIMIT))
        if role == Role.FontRole:
            face = font("bold" if column == WHO or (row.untouched and column > KIND) else "body")
            face.setStrikeOut(column == ENTRY and row.point.entry.struck)
            return face
        if role == Role.ForegroundRole and column in (KIND, PLAY):
            return colours().accent if row.untouched and column == PLAY else colours().quiet
        return None

    def _scene_words(self, row: BoardRow, scene: Scene) -> str:
        hows = [self.plain(it.how) for it in scene.pressures if it.entry == row.point.entry.id]
        verb = "presses" if hows else "does not press"
        how = clip(" ".join(hows), LINE_LIMIT)
        return f"{shorten(scene.title, NAME_LIMIT)} {verb} on this. {how}".strip()


class _Cells(QStyledItemDelegate):
    """A thousand dots may be in view, so each of the two is drawn once and then stamped."""

    def __init__(self, view: QTableView, board: _Board) -> None:
        super().__init__(view)
        self._view, self._board = view, board
        self.look = colours()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, box, row = self.look, option.rect, index.row()
        if index == self._view.currentIndex() and self._view.hasFocus():
            painter.fillRect(box, look.wash)
        if index.column() < FIRST_SCENE:
            super().paint(painter, option, index)
        else:
            pressed = self._board.is_pressed(index)
            colour = look.accent if pressed else look.quiet
            dot = _dot(pressed, colour.rgb(), self._view.devicePixelRatioF())
            painter.drawImage(box.center() - DOT_MIDDLE, dot)
        if row and self._board.starts_character(row):
            painter.fillRect(box.x(), box.y(), box.width(), 1, look.line)


@cache
def _dot(filled: bool, rgb: int, ratio: float) -> QImage:
    side, radius, colour = 2 * DOT_MIDDLE.x(), 6 if filled else 4, QColor(rgb)
    image = QImage(QSize(side, side) * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, 0.7))
        painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(DOT_MIDDLE, radius, radius)
    return image


def _size_all(header: QHeaderView, size: int) -> None:
    """Qt goes through every section, even for the size that they have."""
    if header.defaultSectionSize() != size:
        header.setDefaultSectionSize(size)


class PressureTable(QTableView):
    toggled = Signal(str, str, bool)
    """A scene's id, an entry's id, and whether the one is now to press on the other."""
    picked = Signal(str)
    """An entry's id."""

    def __init__(self) -> None:
        super().__init__()
        self._board = _Board(self)
        self.setModel(self._board)
        self._cells = _Cells(self, self._board)
        self.setItemDelegate(self._cells)
        self.setAccessibleName("Pressure board")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)
        slim_scroll_bar(self)
        self.clicked.connect(self._toggle)
        self.doubleClicked.connect(self._pick)

    def show_board(self, rows: list[BoardRow], scenes: list[Scene], campaign: Campaign) -> None:
        self._board.plain = partial(plain_text, campaign)
        self._board.take(rows, scenes)
        self._size_sections()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows = (
            min(len(self._board.rows), MOST_ROWS_IN_VIEW)
            * self.verticalHeader().defaultSectionSize()
        )
        bar = self.horizontalScrollBar()
        edges = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        return QSize(400, rows + edges + (bar.sizeHint().height() if bar.maximum() else 0))

    def minimumSizeHint(self) -> QSize:
        return QSize(200, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._cells.look = colours()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_sections()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toggle(self.currentIndex())
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _size_sections(self) -> None:
        line = self.fontMetrics().height()
        _size_all(self.verticalHeader(), line + 6)
        roomy = self.viewport().width() > 40 * line
        widths = [line * (8 if roomy else 4), round(line * 4.4), 0, round(line * 5.2)]
        narrow = line + (10 if roomy else 5)
        _size_all(self.horizontalHeader(), narrow)
        taken = sum(widths) + narrow * len(self._board.scenes)
        widths[ENTRY] = max(8 * line, self.viewport().width() - taken)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def _toggle(self, index: Index) -> None:
        if index.column() >= FIRST_SCENE:
            scene = self._board.scenes[index.column() - FIRST_SCENE]
            row = self._board.rows[index.row()]
            self.toggled.emit(scene.id, row.point.entry.id, not self._board.is_pressed(index))

    def _pick(self, index: Index) -> None:
        if index.isValid() and index.column() < FIRST_SCENE:
            self.picked.emit(self._board.rows[index.row()].point.entry.id)

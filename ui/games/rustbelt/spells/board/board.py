"""Trays side by side, and all that the pointer and the keyboard can do to the chips in them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QMenu, QScrollArea, QWidget

from ui.games.rustbelt.spells.board.chip import COMMANDS, Chip, Face
from ui.games.rustbelt.spells.board.tray import ChipTray
from ui.games.rustbelt.spells.scrolling import scroll_to
from ui.state.settings import Settings
from ui.theme import GRID
from ui.widgets.buttons import IconButton, Slot, action
from ui.widgets.drag import Drag, Dragged, is_over
from ui.widgets.layouts import STRETCH, add_to, column, row
from ui.widgets.tab_order import focus_first

COLUMN_COUNTS = (1, 2, 4)
"""Those in which eight trays fill their rows."""
CLOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class _Fields(QWidget):
    """A chip's inputs, opened under it."""

    def __init__(self, chip_id: str, close: Slot) -> None:
        super().__init__()
        self.chip_id, self._close = chip_id, close

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._close() if event.key() in CLOSING_KEYS else super().keyPressEvent(event)


class Board(QWidget):
    """A subclass keeps the things, and fills in the methods that raise NotImplementedError."""

    def __init__(self, settings: Settings, column_width: int) -> None:
        super().__init__()
        self.trays: dict[str, ChipTray] = {}
        self.area: QWidget = self
        """A drop anywhere on this counts."""
        self.palette_list: QWidget | None = None
        """A chip that is dropped back on this is removed."""
        self.scroller: QScrollArea | None = None
        self._settings = settings
        self._fields: _Fields | None = None
        self._column_width, self._columns = column_width, 1
        self._grid = QGridLayout(self)  # not Flow, whose measuring in Python would cost 3 ms a drop
        self._grid.setSpacing(6)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def destination(self, thing: Any, under: str | None) -> str:
        """The key of the tray that takes it, given the one that the pointer is over."""
        raise NotImplementedError

    def foresee(self, dragged: Dragged, key: str | None) -> tuple[str, str]:
        """What a drop would do, and the tray's figure after it. No key means removal."""
        raise NotImplementedError

    def thing(self, chip_id: str) -> Any:
        raise NotImplementedError

    def place(self, dragged: Dragged, key: str, before: str | None) -> None:
        """Add or move it, to stand before the chip of that id or else last."""
        raise NotImplementedError

    def obey(self, chip_id: str, command: str) -> None:
        """One of more, less, switch and remove."""
        raise NotImplementedError

    def fields_for(self, chip_id: str, owner: QWidget) -> QLayout:
        raise NotImplementedError

    def stock_menu(self, menu: QMenu, key: str) -> None:
        """What a tray's own button offers."""
        raise NotImplementedError

    def extend_menu(self, menu: QMenu, chip_id: str) -> None:
        """Add to a chip's menu."""

    def add_tray(self, key: str, title: str, icon_name: str) -> ChipTray:
        self.trays[key] = ChipTray(title, icon_name, partial(self._offer, key))
        self._arrange()
        return self.trays[key]

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = max(
            it for it in COLUMN_COUNTS if it == 1 or it * self._column_width <= self.width()
        )
        if columns != self._columns:
            self._columns = columns
            self._arrange()

    def _arrange(self) -> None:
        for at, tray in enumerate(self.trays.values()):
            self._grid.removeWidget(tray)
            self._grid.addWidget(tray, *divmod(at, self._columns))
        for at in range(max(self._columns, self._grid.columnCount())):
            self._grid.setColumnStretch(at, int(at < self._columns))

    def show_faces(self, key: str, faces: Sequence[Face]) -> None:
        tray, wanted = self.trays[key], [face.id for face in faces]
        if self._fields and self._fields.chip_id in tray.chips and list(tray.chips) != wanted:
            self.close_fields()
        # The page grows before the trays are laid out, or they would all be squeezed and redrawn.
        self._grid.setEnabled(False)
        tray.show_faces(faces, self._make_chip)
        self._grid.setEnabled(True)
        tray.updateGeometry()
        self.updateGeometry()
        if self.scroller and self.isVisible():
            QApplication.sendEvent(self.scroller, QEvent(QEvent.Type.LayoutRequest))

    def add(self, thing: Any, key: str | None = None) -> None:
        self._land(Dragged(thing, ""), self.destination(thing, key), None)

    def takes(self, dragged: Dragged, point: QPoint) -> bool:
        put_back = dragged.chip and self.palette_list and is_over(self.palette_list, point)
        return bool(put_back) or is_over(self.area, point)

    def hover(self, dragged: Dragged, point: QPoint) -> str:
        key = self._key_for(dragged, point)
        if key and self.scroller:
            tray = self.trays[key]
            inside = tray.mapFromGlobal(point)
            if tray.rect().contains(inside):
                at = tray.mapTo(self.scroller.widget() or self, inside)
                self.scroller.ensureVisible(at.x(), at.y(), 0, 3 * GRID)
            elif not tray.lit:
                self.scroller.ensureWidgetVisible(tray, 0, 0)
        caption, coming = self.foresee(dragged, key)
        for each, tray in self.trays.items():
            tray.light(True, coming, tray.slot_at(point)) if each == key else tray.light(False)
        return caption

    def drop(self, dragged: Dragged, point: QPoint) -> None:
        if key := self._key_for(dragged, point):
            tray = self.trays[key]
            self._land(dragged, key, [*tray.chips, None][tray.slot_at(point)])
        elif dragged.chip:
            self.obey(dragged.chip, "remove")

    def end_drag(self) -> None:
        for tray in self.trays.values():
            tray.light(False)

    def _key_for(self, dragged: Dragged, point: QPoint) -> str | None:
        if not is_over(self.area, point):
            return None
        under = next((key for key, tray in self.trays.items() if is_over(tray, point)), None)
        return self.destination(dragged.thing, under)

    def _land(self, dragged: Dragged, key: str, before: str | None) -> None:
        if dragged.chip and before == dragged.chip:
            return
        tray = self.trays[key]
        self.place(dragged, key, before)
        if self._settings.value.animation:
            tray.glow()
        if not dragged.chip:
            self._bring_into_view(tray)

    def _bring_into_view(self, widget: QWidget) -> None:
        if self.scroller:
            scroll_to(self.scroller, widget)

    def _chips(self) -> dict[str, Chip]:
        return {each: chip for tray in self.trays.values() for each, chip in tray.chips.items()}

    def _make_chip(self, face: Face) -> Chip:
        chip = Chip(face)
        chip.commanded.connect(partial(self._command, face.id))
        chip.dragged.connect(partial(self._drag, face.id))
        chip.menu_requested.connect(partial(self._chip_menu, face.id))
        return chip

    def _dragged(self, chip_id: str) -> Dragged:
        return Dragged(self.thing(chip_id), self._chips()[chip_id].face.title, chip_id)

    def _drag(self, chip_id: str, event: QMouseEvent) -> None:
        Drag(self, self._dragged(chip_id), self, event)

    def _command(self, chip_id: str, command: str) -> None:
        chips = self._chips()
        order = list(chips)
        at = order.index(chip_id)
        key, tray = next((key, it) for key, it in self.trays.items() if chip_id in it.chips)
        if command == "edit":
            self._toggle_fields(tray, chips[chip_id])
        elif command in ("previous", "next"):
            neighbour = chips[order[(at + (1 if command == "next" else -1)) % len(order)]]
            neighbour.setFocus()
            self._bring_into_view(neighbour)
        elif command in ("up", "down"):
            slots = [*tray.chips, None]
            slot = slots.index(chip_id) + (2 if command == "down" else -1)
            if 0 <= slot < len(slots):
                self.place(self._dragged(chip_id), key, slots[slot])
        else:
            if command == "remove":
                others = [each for each in tray.chips if each != chip_id]
                nearest = min(others, key=lambda it: abs(order.index(it) - at), default=None)
                (chips[nearest] if nearest else tray.plus).setFocus()
            self.obey(chip_id, command)

    def _toggle_fields(self, tray: ChipTray, chip: Chip) -> None:
        was_open = self._fields and self._fields.chip_id == chip.face.id
        self.close_fields()
        if not was_open:
            fields = self._fields = _Fields(chip.face.id, self.close_fields)
            inputs = self.fields_for(chip.face.id, fields)
            fields.setLayout(column(inputs, self._buttons_for(tray, chip.face.id), spacing=0))
            tray.open_under(chip, fields)
            focus_first(fields)
            self._bring_into_view(fields)

    def _buttons_for(self, tray: ChipTray, chip_id: str) -> QLayout:
        """What a drag can do, for someone who has double-clicked."""
        order, buttons = list(tray.chips), row(spacing=0)
        for command, end in (("up", order[0]), ("down", order[-1])):
            if chip_id != end:
                move = partial(self._move_open_chip, tray, chip_id, command)
                buttons.addWidget(IconButton(f"move-{command}", COMMANDS[command][0], move))
        more = QMenu(self._fields)
        more.aboutToShow.connect(more.clear)
        more.aboutToShow.connect(partial(self.extend_menu, more, chip_id))
        remove = partial(self._command, chip_id, "remove")
        add_to(
            buttons,
            IconButton("more", "More to do with it", menu=more),
            STRETCH,
            IconButton("trash", "Remove", remove, text="Remove"),
        )
        return buttons

    def _move_open_chip(self, tray: ChipTray, chip_id: str, command: str) -> None:
        self.close_fields()
        self._command(chip_id, command)
        self._toggle_fields(tray, tray.chips[chip_id])

    def close_fields(self) -> None:
        if fields := self._fields:
            self._fields = None
            if fields.isAncestorOf(self.window().focusWidget() or self):
                self._chips()[fields.chip_id].setFocus()
            fields.hide()
            fields.deleteLater()

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        return menu

    def _offer(self, key: str) -> None:
        menu, plus = self._menu(), self.trays[key].plus
        self.stock_menu(menu, key)
        menu.popup(plus.mapToGlobal(plus.rect().bottomLeft()))

    def _chip_menu(self, chip_id: str, point: QPoint) -> None:
        menu = self._menu()
        for command, (words, key) in COMMANDS.items():
            if self._chips()[chip_id].face.offers(command):
                action(menu, f"{words}\t{key}", partial(self._command, chip_id, command))
        menu.addSeparator()
        self.extend_menu(menu, chip_id)
        menu.popup(point)


def placed(things: Sequence[Any], thing: Any, before: str | None) -> tuple[Any, ...]:
    """With `thing` added, or moved, to stand before the one of that id or else last."""
    others = [each for each in things if each.id != thing.id]
    at = next((at for at, each in enumerate(others) if each.id == before), len(others))
    return (*others[:at], thing, *others[at:])

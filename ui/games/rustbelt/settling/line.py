"""One line of play: a figure, some words, and whatever can be done about them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from rustbelt_desktop.campaign.rustbelt.debt import Debt
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.games.rustbelt.focus import hold_focus
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, Slot
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import Flow, add_to, column, holding, row
from ui.widgets.tab_order import focus_first, focus_near

FIGURE_WIDTH = 30
MANY_LINES = 3


def small_button(text: str, slot: Slot, tip: str = "") -> QToolButton:
    made = QToolButton()
    made.setText(text)
    made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    made.setMinimumWidth(40)
    made.clicked.connect(lambda: slot())
    set_tip(made, tip)
    return made


class Line(QWidget):
    """It shows one state of one record, and is replaced when that changes.

    A `narrow` one has its controls under its words.
    """

    manaburn_requested = Signal(object)
    """The Debt that is to be paid."""

    def __init__(self, desk: Desk, figure: str, words: str, *, waits: bool, narrow: bool) -> None:
        super().__init__()
        self.desk, self.waits, self._narrow = desk, waits, narrow
        self.words = label(clip(words, LINE_LIMIT), quiet=not waits, wrap=True)
        self._top = row((self.words, 1), spacing=4)
        if not narrow:
            number = label(figure, "bold", quiet=not waits)
            number.setFixedWidth(FIGURE_WIDTH)
            self._top.insertWidget(0, number)
        self._below: QWidget | None = None
        self.body = column(self._top, spacing=2)
        self.setLayout(self.body)

    def offer(self, *controls: QWidget) -> None:
        if self._narrow and controls:
            self.offer_below(holding(Flow(*controls, spacing=3)))
        else:
            add_to(self._top, *controls)

    def offer_below(self, widget: QWidget) -> None:
        widget.setContentsMargins(0 if self._narrow else FIGURE_WIDTH + 4, 0, 0, 0)
        add_to(self.body, widget)
        self._below = widget

    def take_focus(self) -> None:
        """On its first choice, though its menu may come before that in reading order."""
        self.setFocus() if self.focusProxy() else focus_first(self._below or self)

    def offer_menu(self, name: str, fill: Callable[[QMenu], object]) -> None:
        menu = QMenu(self)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: fill(menu))
        add_to(self._top, IconButton("more", name, menu=menu))

    def doing(self, step: str, edit: Edit) -> Slot:
        return lambda: self.desk.document.apply(step, edit)


Wanted = tuple[str, Hashable, Callable[[], Line]]
"""A record's id, everything that its line shows, and the way to make that line."""


class Lines(QWidget):
    """Only the lines whose contents change are made again, so the rest keep what is typed."""

    def __init__(self, name: str, pay_manaburn: Callable[[QWidget, Desk, Debt], None]) -> None:
        """Manaburn is paid on the Spells page's board, which this folder does not know."""
        super().__init__()
        self._pay_manaburn = pay_manaburn
        self.afterwards: QWidget | None = None
        """What takes the focus once no line waits."""
        self.setAccessibleName(name)
        self._lines: dict[str, tuple[Hashable, Line]] = {}
        self._column = column(spacing=2)
        self.setLayout(self._column)

    def show_lines(self, wanted: Sequence[Wanted]) -> None:
        old, self._lines = self._lines, {}
        order = list(old)
        for key, shown, make in wanted:
            self._lines[key] = (
                old.pop(key) if key in old and old[key][0] == shown else (shown, self._made(make))
            )
        lines = [line for _, line in self._lines.values()]
        lost_focus = [order.index(key) for key, (_, line) in old.items() if hold_focus(line)]
        if lost_focus:
            self.setFocus()
        for _, line in old.values():
            self._column.removeWidget(line)
            line.hide()
            line.deleteLater()
        # Each line that is shown in a visible list lays the whole page out again.
        in_bulk = self.isVisible() and sum(line.parent() is None for line in lines) > MANY_LINES
        if in_bulk:
            self.hide()
        for at, line in enumerate(lines):
            if self._column.indexOf(line) != at:
                self._column.removeWidget(line)
                self._column.insertWidget(at, line)
                line.show()
        if in_bulk:
            self.show()
        if lost_focus:
            self.focus_next_step(lost_focus[0])

    def _made(self, make: Callable[[], Line]) -> Line:
        line = make()
        line.manaburn_requested.connect(partial(self._pay_manaburn, self, line.desk))
        return line

    def focus_next_step(self, start: int = 0) -> None:
        """On the first line that waits, looking from line `start` and then from the top."""
        lines = [line for _, line in self._lines.values()]
        waiting = next((line for line in (*lines[start:], *lines[:start]) if line.waits), None)
        if waiting:
            waiting.take_focus()
        elif self.afterwards and self.afterwards.isVisible():
            self.afterwards.setFocus()
        else:
            focus_near(self)

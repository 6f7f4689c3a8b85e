"""The tapestry, and the chosen Yarn's place in the story's time."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QScrollArea

from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sessions.tapestry import move_in_story, tapestry_of
from sheets.interface.printout import Printout
from sheets.sessions.printouts import tapestry_printout
from ui.sessions.printing_tab import PrintingTab
from ui.sessions.tapestry_canvas import TapestryCanvas
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.empty_state import EmptyState
from ui.widgets.fields import TextField
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import column, holding, row, slim_scroll_bar

ADVICE = (
    "The tapestry is woven from your Yarns, and there are none yet.\n"
    "Make one with New, above the list of Yarns."
)
HOW = (
    "The story's time runs from left to right, whatever the order of play. Drag a Yarn to its "
    "place, or press Alt and an arrow. Characters are round, places square and factions diamonds."
)


class TapestryTab(PrintingTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._yarns = self.campaign.field(lambda it: it.yarns)
        self._yarn: Part[Yarn] | None = None
        self._yarn_id: str | None = None
        self.canvas = TapestryCanvas()
        self.canvas.chosen.connect(self.show_entry)
        self.canvas.opened.connect(desk.open_entry)
        self.canvas.moved.connect(self._move)
        self._scrolled = QScrollArea()
        self._scrolled.setWidget(self.canvas)
        self._scrolled.setWidgetResizable(True)
        self._scrolled.setFrameShape(QFrame.Shape.NoFrame)
        self._scrolled.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        slim_scroll_bar(self._scrolled)
        self._everything = QCheckBox("Also what is in only one Yarn")
        self._everything.toggled.connect(self._show)
        self._earlier = button("Earlier", lambda: self._step(-1), tip="In the story's own time")
        self._later = button("Later", lambda: self._step(1), tip="In the story's own time")
        self._bar = row(label("Set", quiet=True), self._earlier, self._later, self._everything)
        self._body = holding(column(self._bar, (self._scrolled, 1), quiet(HOW)))
        self._empty = EmptyState(ADVICE, {})
        self.setLayout(column(self._empty, self._body))
        self.campaign.watch(self, lambda _: self._show())

    def current_entry(self) -> str | None:
        return self._yarn_id

    def show_entry(self, entry_id: str) -> None:
        self._yarn_id = entry_id
        self._show()
        middle = self.canvas.band(self._index).center().x()
        self._scrolled.ensureVisible(
            middle, self._scrolled.verticalScrollBar().value(), 40 * GRID, 0
        )

    def printouts(self) -> list[Printout]:
        return [tapestry_printout(self.desk.games, self._everything.isChecked())]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.fit(self.width() - 2 * GRID)

    @property
    def _index(self) -> int:
        bands = self.canvas.tapestry.bands
        return next((at for at, it in enumerate(bands) if it.yarn.id == self._yarn_id), 0)

    def _show(self) -> None:
        tapestry = tapestry_of(self.desk.games, self.campaign.value, self._everything.isChecked())
        if tapestry.bands and find(self._yarns.value, self._yarn_id) is None:
            self._yarn_id = tapestry.bands[0].yarn.id
        self.canvas.show_tapestry(tapestry, self._yarn_id)
        show_if(self._empty, not tapestry.bands)
        show_if(self._body, bool(tapestry.bands))
        self._everything.setEnabled(len(tapestry.bands) > 1)
        self._earlier.setEnabled(self._index > 0)
        self._later.setEnabled(self._index < len(tapestry.bands) - 1)
        if tapestry.bands and self._yarn_id:
            if self._yarn is None:
                self._yarn = self._yarns.item(self, self._yarn_id)
                prompt = "When the chosen Yarn is set: “Six years before”, “The second winter”…"
                when = TextField(self._yarn.field(lambda it: it.when), "When it is set", prompt)
                self._bar.insertWidget(1, when, 1)
            self._yarn.follow(self._yarn_id)

    def _step(self, by: int) -> None:
        if self._yarn_id:
            self._move(self._yarn_id, self._index + by)

    def _move(self, yarn_id: str, index: int) -> None:
        self.document.apply("Move Yarn in the story", move_in_story(yarn_id, index))
        self.show_entry(yarn_id)

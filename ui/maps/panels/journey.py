"""The route's distance, time and Rust, and the rolls that it may call for."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from rustbelt_desktop.maps.journeys import log_journey, travel
from rustbelt_desktop.maps.routes import Route, travels
from rustbelt_desktop.model.wording import duration
from ui.maps.editor import MapEditor
from ui.maps.tools.route import Planner
from ui.theme import colours, font
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, column, holding, row

MOST_DESCRIBED = 60
GOING = "Moves the party and the clock, and uncovers the way"


class RustProfile(QWidget):
    """A bar for each hex of the way. Those in the Expanse are solid."""

    def __init__(self) -> None:
        super().__init__()
        self._route: Route | None = None
        self.setAccessibleName("Rust along the way")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(160, 72)

    def show_route(self, route: Route) -> None:
        self._route = route
        self.setAccessibleDescription(", ".join(map(str, route.rust[:MOST_DESCRIBED])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._route is None:
            return
        look, route, left = colours(), self._route, 20
        top, floor = max(30, -(-route.worst_rust // 10) * 10), self.height() - 1
        pitch, unit = (self.width() - left) / len(route.rust), (floor - 8) / top
        with QPainter(self) as painter:
            painter.setFont(font("small"))
            for level in range(top, 0, -10 if top <= 40 else -20):
                y = round(floor - level * unit)
                painter.setPen(look.line)
                painter.drawLine(left, y, self.width(), y)
                painter.setPen(look.quiet)
                painter.drawText(
                    QRectF(0, y - 8, left, 16), Qt.AlignmentFlag.AlignVCenter, str(level)
                )
            for index, (rust, wild) in enumerate(zip(route.rust, route.in_expanse, strict=True)):
                wide = max(1, pitch - 2) if pitch > 4 else pitch + 0.5
                bar = QRectF(left + index * pitch, floor - rust * unit, wide, rust * unit)
                painter.fillRect(bar, look.accent if wild else look.line)
                if not wild and pitch > 4:
                    painter.drawRect(bar.adjusted(0, 0, -1, 0))


class Journey(QWidget):
    """The pane for the route tool."""

    def __init__(self, editor: MapEditor, planner: Planner) -> None:
        super().__init__()
        self._editor, self._planner = editor, planner
        self._shown: Route | None = None
        self._travel = ChoiceInput("Travel", [(key, each.name) for key, each in travels().items()])
        self._travel.choose(planner.travel)
        self._travel.activated.connect(self._plan)
        self._quickest = QCheckBox("Quickest way")
        self._quickest.setChecked(planner.quickest)
        self._quickest.clicked.connect(self._plan)
        self._from_party = button("Start at the party", self._start_at_party)
        self._length, self._facts = label("", "numeral", wrap=True), label(wrap=True)
        self._profile = RustProfile()
        panels = {key: it.journey_panel(editor.desk, self._log) for key, it in editor.games.items()}
        self._panels = {key: panel for key, panel in panels.items() if panel}
        self._details = holding(
            column(
                column(self._length, self._facts, spacing=0),
                self._profile,
                *self._panels.values(),
                button("Make the journey", self._go, primary=True, tip=GOING),
            )
        )
        self.setLayout(
            column(row((self._travel, 1), self._quickest), self._from_party, self._details, STRETCH)
        )
        planner.planned.connect(self._show)
        editor.campaign.field(lambda it: it.party).watch(self, lambda _: self._show())

    def _plan(self) -> None:
        self._planner.travel, self._planner.quickest = (
            self._travel.chosen,
            self._quickest.isChecked(),
        )
        self._planner.plan(self._planner.stops)

    def _start_at_party(self) -> None:
        if self._editor.party:
            self._planner.plan([self._editor.party])
        else:
            self._editor.desk.notice.emit("The party's marker is not on this map.")

    def _show(self) -> None:
        route = self._planner.route
        self._travel.choose(self._planner.travel)
        show_if(self._details, route is not None)
        if route and route != self._shown:
            self._length.setText(route.length)
            steps = f", over {route.steps}" if route.on_hexes else ""
            facts = [f"{duration(route.seconds).capitalize()}{steps}"]
            if self._editor.with_rust:
                facts.append(f"In the Expanse: {duration(route.seconds_in_expanse)}")
                facts.append(
                    f"Rust {route.rust[0]} to {route.rust[-1]}, at worst {route.worst_rust}"
                )
            if self._editor.map.sort == "picture" and not self._editor.map.grid.measured:
                facts.append("This is a guess, until the Scale tool (K) is used.")
            self._facts.setText("\n".join(facts))
            self._profile.show_route(route)
            show_if(self._profile, self._editor.with_rust)
            for key, panel in self._panels.items():
                panel.rolled_seconds = None
                panel.show_route(route)
                show_if(panel, key in self._editor.campaign.value.rulesets)
        self._shown = route

    def _log(self, what: str, text: str, working: str) -> None:
        assert self._shown
        line = log_journey(self._editor.map, self._shown, text, working)
        self._editor.desk.document.apply(what, line)

    def _go(self) -> None:
        """It takes as long as was rolled for it, if anything was."""
        if route := self._shown:
            editor, rolled = self._editor, (it.rolled_seconds for it in self._panels.values())
            seconds = next((each for each in rolled if each is not None), route.seconds)
            edit = travel(editor.desk.games, editor.map, route, seconds)
            if editor.desk.document.apply("Make the journey", edit):
                self._planner.plan([route.hexes[-1]])
                editor.desk.notice.emit(f"The party has arrived, after {duration(seconds)}.")

"""The rolls that a journey through the Rust may call for."""

from functools import partial

from rustbelt_desktop.campaign.chunks import HIGHEST
from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.games.rustbelt.phenomena import roll_distortion
from rustbelt_desktop.maps.routes import Route
from ui.interface.journey_panel import JourneyPanel, LogJourney
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.dice_view import DiceView
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import column, row


class JourneyRolls(JourneyPanel):
    def __init__(self, desk: Desk, log: LogJourney) -> None:
        super().__init__()
        self._desk, self._log = desk, log
        self._route: Route | None = None
        self._rust = NumberInput("Rust to roll for", 1, HIGHEST, prefix="Rust ")
        self._time = button("Roll time", self._roll_time, tip="What the Expanse does to the time")
        self._dice = DiceView(desk.settings)
        self._result, self._working = label(wrap=True), quiet()
        self.setLayout(
            column(
                row(self._rust, (self._time, 1), spacing=4),
                button("Roll a phenomenon", self._roll_phenomenon),
                self._dice,
                column(self._result, self._working, spacing=2),
            )
        )

    def show_route(self, route: Route) -> None:
        self._route = route
        self._rust.setValue(route.worst_rust)
        self._time.setEnabled(route.seconds_in_expanse > 0)
        self._say([], "", "")

    def _say(self, dice: list[Die], text: str, working: str) -> None:
        self._dice.show_dice(dice)
        for widget, words in ((self._result, text), (self._working, working)):
            widget.setText(words)
            show_if(widget, bool(words))

    def _roll_time(self) -> None:
        if route := self._route:
            wild, tame = route.seconds_in_expanse, route.seconds - route.seconds_in_expanse
            rule = partial(roll_distortion, self._rust.value(), wild, tame)
            if rolled := self._desk.roll(self, rule):
                self._say([Die(rolled.face, 10, True)], rolled.text, rolled.working)
                self.rolled_seconds = rolled.seconds_lived
                self._log("Roll time", rolled.text, f"{route.summary}; {rolled.working}")

    def _roll_phenomenon(self) -> None:
        """On the GM's own version of the table, if there is one."""
        from rustbelt_desktop.games.rustbelt.generators.library import Library, phenomena_key

        library, rust = Library(self._desk.document.campaign.tables), self._rust.value()
        table, purpose = library.built_in(phenomena_key(rust)), f"a phenomenon at Rust {rust}"
        if rolled := self._desk.roll(self, lambda dice: library.roll(table, dice, purpose)):
            working = f"Rust {rust}: {rolled.working}"
            faces = [Die(die.face, die.sides, True) for die in rolled.thrown]
            self._say(faces, rolled.text, working)
            self._log("Roll a phenomenon", rolled.text, working)

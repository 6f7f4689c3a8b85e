"""A check from top to bottom: the set-up, the odds, the roll and its result."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.c2020.records import OpenCheck
from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.c2020.check import SUCCESSES, Check, result_guides
from rustbelt_desktop.games.c2020.odds import odds_of
from rustbelt_desktop.games.c2020.prepared import prepared_check
from rustbelt_desktop.games.c2020.rolls import accede, make_roll, record_roll
from rustbelt_desktop.games.c2020.situation import Situation
from rustbelt_desktop.games.c2020.tasks import MOVES
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import last_part, percent, shorten
from ui.games.c2020.checks.choices import Choices
from ui.games.c2020.checks.draft import OPEN_CHECK, Draft
from ui.games.c2020.checks.modifiers import Circumstances, Personal
from ui.games.c2020.checks.result import CheckResult
from ui.widgets.buttons import button
from ui.widgets.labels import Hint, label, quiet
from ui.widgets.layouts import STRETCH, Scrolled, column, holding, row
from ui.widgets.odds_chart import Bar, OddsChart
from ui.widgets.typed_dice import FacesField

ROOM_FOR_CHART = 26
"""In lines of text."""


class CheckPanel(QWidget):
    """The odds and the buttons stay in view, under whatever has to scroll."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._desk = draft, draft.desk
        self.choices, self.result = Choices(draft), CheckResult(draft)
        self._task, self._obstacle = Hint(), Hint()
        self._summary, self._rarities = label("", "bold", wrap=True), quiet()
        self._failure, self._success = label("", "small", quiet=True), label("", "bold")
        self._chart = OddsChart("Odds of each degree", 62)
        chances = row(self._failure, STRETCH, self._success)
        self._degrees = holding(column(self._chart, self._rarities, spacing=2))
        self._fixed_odds = column(self._summary, chances, self._degrees, spacing=2)
        self._odds, self._scrolled_odds = holding(self._fixed_odds), column()
        self._roll = button("Roll", self._make_check, primary=True)
        self._faces = FacesField(self._desk)
        self._faces.returnPressed.connect(self._roll.click)
        self._accede = button("Accede", self._give_in, tip="Act on the compel, with its support")
        layout = column(
            self._task,
            self.choices,
            column(Personal(draft), Circumstances(draft), spacing=2),
            self._scrolled_odds,
            self.result,
            STRETCH,
            spacing=6,
        )
        layout.setContentsMargins(0, 0, 2, 0)
        self.scrolled = Scrolled(layout)
        buttons = row(
            self._faces, (self._roll, 1), self._accede, button("Clear", self._clear), spacing=4
        )
        self.setLayout(column((self.scrolled, 1), self._obstacle, self._odds, buttons, spacing=6))
        draft.changed.connect(self._show)
        self.result.followed_up.connect(self.scroll_to_top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a short tray the chart scrolls too, and only the chance of success stays put."""
        roomy = self.height() > ROOM_FOR_CHART * self.fontMetrics().height()
        place = self._fixed_odds if roomy else self._scrolled_odds
        if place.indexOf(self._degrees) < 0:
            place.addWidget(self._degrees)

    def _show(self) -> None:
        situation, setup = self._draft.situation, self._draft.setup
        task, obstacle = situation.task, situation.obstacle
        planned = prepared_check(situation.campaign, setup.prepared)
        about = f"{MOVES[setup.move]}: {task.title}" if task else planned.text if planned else ""
        if situation.waiting:
            about = f"Then: {Situation(situation.campaign, situation.waiting).check(False).summary}"
        self._task.say(shorten(about, NAME_LIMIT))
        doomed = "Panicked with no Default: the check fails." if situation.fails_outright else ""
        self._obstacle.say(obstacle or doomed)
        for odds in (self._odds, self._degrees):
            odds.setVisible(not (obstacle or doomed))
        self._accede.setVisible(bool(situation.compel))
        self._roll.setEnabled(not obstacle)
        no_die = doomed or not setup.modes.dice
        self._roll.setText("Resist" if situation.compel else "Resolve" if no_die else "Roll")
        self._show_odds(situation.check(secrets_out=not self._desk.secrets_hidden))

    def _show_odds(self, check: Check) -> None:
        odds = odds_of(check)
        names = {degree: result_guides()[degree].name for degree in odds.degrees}
        self._summary.setText(last_part(check.summary, NAME_LIMIT))
        self._failure.setText(f"Failure {percent(1 - odds.success)}")
        self._success.setText(f"Success {percent(odds.success)}")
        self._chart.show_bars(
            [
                Bar(names[it].split()[0], chance, it in SUCCESSES)
                for it, chance in odds.degrees.items()
            ]
        )
        self._chart.setAccessibleDescription(
            "; ".join(f"{names[it]}: {percent(chance)}" for it, chance in odds.degrees.items())
        )
        self._rarities.setText(
            f"Cinematic {percent(odds.cinematic)} · Complication {percent(odds.complication)}"
        )

    def _clear(self) -> None:
        self._draft.begin(Setup(self._draft.setup.character, self._draft.setup.trait))

    def _give_in(self) -> None:
        edit, sequel = accede(self._draft.situation)
        then = OPEN_CHECK.set(OpenCheck(setup=sequel))
        self._desk.document.apply("Accede to a compel", in_one_step(edit, then))

    def _make_check(self) -> None:
        roll = self._faces.roll(partial(make_roll, self._draft.situation))
        if roll and self._desk.document.apply(
            "Roll a check", in_one_step(OPEN_CHECK.set(None), record_roll(roll))
        ):
            self.result.tumble()
            QTimer.singleShot(
                30, self, lambda: self.scrolled.ensureWidgetVisible(self.result, 0, 0)
            )

    def focus_roll(self) -> None:
        (self._roll if self._faces.isHidden() else self._faces).setFocus()

    def scroll_to_top(self) -> None:
        self.scrolled.verticalScrollBar().setValue(0)

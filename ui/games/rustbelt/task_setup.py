"""The tray before the roll: who, how, against what, and the odds."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.games.rustbelt.checks import DIFFICULTIES, checks
from rustbelt_desktop.games.rustbelt.price import HIGHEST_PRICE
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.games.rustbelt.task import USUAL_CHALLENGE, Task
from ui.games.rustbelt.big_button import big_button
from ui.games.rustbelt.goal_dialogs import offer_last_push
from ui.games.rustbelt.pickers.effort_picker import EffortPicker
from ui.games.rustbelt.price_odds import PriceOddsView
from ui.games.rustbelt.short_text import ShortText
from ui.games.rustbelt.typed_rolls import die_field
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import Hint, label, set_tip, show_if
from ui.widgets.layouts import STRETCH, Scrolled, column, holding, row

CHALLENGE_STEP = 5
ROOM_FOR_CHART = 34
"""In lines of text."""


def challenge_input(name: str) -> NumberInput:
    number = NumberInput(name, 0, HIGHEST_PRICE, USUAL_CHALLENGE, prefix="Challenge ")
    number.setSingleStep(CHALLENGE_STEP)
    set_tip(number, ", ".join(f"{value} {word}" for value, word in DIFFICULTIES.items()))
    return number


class TaskSetup(QWidget):
    roll_requested = Signal()

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._desk = desk
        self._loaded = Task()
        """For the Effects that ride on the roll."""
        self._secret = False
        self._check: CheckKey = "task"
        self._scene_rust = 0
        self.picker = EffortPicker(desk, campaign.field(lambda it: it.characters), "Who rolls")
        self._kind = ChoiceInput("Kind of roll", ((key, it.title) for key, it in checks().items()))
        self._kind.setMinimumContentsLength(4)
        self._challenge = challenge_input("Challenge to meet")
        self._rust = NumberInput("Rust to meet", 0, HIGHEST_PRICE, prefix="Rust ", suffix=" + d10")
        self._rust.hide()
        self._goal = ShortText("Goal of the roll", "Goal")
        self._danger = ShortText("Danger of Giving", "Danger, if they Give")
        self._odds, self._note = PriceOddsView(), Hint()
        self._roll = big_button("Roll", self.roll_requested.emit)
        self._roll.setAccessibleName("Roll Performance")
        self._roll.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.die = die_field(desk, "whoever rolls")
        self._last_push = button("Last Push…", self._push_last)
        against = column(
            row((self._kind, 1), self._challenge, self._rust, spacing=4),
            self._goal,
            self._danger,
            spacing=4,
        )
        self.picker.body.insertLayout(self.picker.body.indexOf(self.picker.aids), against)
        self._empty = label(
            "Nobody to roll for yet. Make a character on the Cast page.", quiet=True, wrap=True
        )
        self._ready = holding(
            column(
                (Scrolled(column(self.picker, STRETCH)), 1),
                self._note,
                self._odds,
                row(self.die, (self._roll, 1), self._last_push, spacing=4),
                spacing=4,
            )
        )
        self.setLayout(column(self._empty, (self._ready, 1), spacing=4))
        self._kind.activated.connect(self._change_kind)
        self.picker.changed.connect(self._show)
        for number in (self._challenge, self._rust):
            number.valueChanged.connect(self._show)
        for text in (self._goal, self._danger, self.die):
            text.returnPressed.connect(self._roll.click)
        desk.secrets_toggled.connect(self._keep_secret)
        campaign.watch(self, lambda _: self._follow_rust())
        self._change_kind()

    @property
    def task(self) -> Task:
        number = self._rust if checks()[self._check].against_rust else self._challenge
        return replace(
            self._loaded,
            character=self.picker.who.chosen,
            ability=self.picker.ability.chosen,
            check=self._check,
            challenge=number.value(),
            goal=self._goal.words,
            danger=self._danger.words,
            secret=self._secret,
        )

    def load(self, task: Task) -> None:
        if not task.only_says_who:
            self._kind.choose(task.check)
            self._change_kind()
            self._word(task.goal, task.danger or checks()[task.check].danger, task.secret)
            self._loaded = task
            if task.challenge is not None:
                against_rust = checks()[task.check].against_rust
                (self._rust if against_rust else self._challenge).setValue(task.challenge)
        self.picker.pick(task.character, task.ability)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a short tray, as above the players' screen, the Traits need the chart's room."""
        show_if(self._odds.chart, self.height() > ROOM_FOR_CHART * self.fontMetrics().height())

    def focus_roll(self) -> None:
        (self._roll if self.die.isHidden() else self.die).setFocus()

    def start_afresh(self) -> None:
        """The character, the Challenge and a fight go on from one roll to the next."""
        self._kind.choose(self._check if checks()[self._check].in_a_fight else "task")
        self._change_kind()
        self._word("", "", False)
        self.picker.untick()

    def _word(self, goal: str, danger: str, secret: bool) -> None:
        self._goal.show_text(goal)
        self._danger.show_text(danger)
        self._secret = secret
        self._keep_secret()

    def _keep_secret(self) -> None:
        for text in (self._goal, self._danger):
            show_if(text, not (self._secret and self._desk.secrets_hidden))

    def _change_kind(self) -> None:
        old, check = checks()[self._check], checks()[self._kind.chosen]
        self._check, self._loaded = self._kind.chosen, Task()
        if self._danger.words in ("", old.danger):
            self._danger.show_text(check.danger)
        show_if(self._challenge, not check.against_rust)
        show_if(self._rust, check.against_rust)
        set_tip(self._kind, check.when and f"{check.when}. {check.rolled}.")
        self._scene_rust = -1
        self._follow_rust()
        self.picker.set_fight(check.in_a_fight)
        self.picker.pick(ability=check.ability)

    def _follow_rust(self) -> None:
        """A figure that the GM has typed stands until the scene's own changes."""
        if checks()[self._check].against_rust:
            rust = scene_rust(self._desk.document.shown)
            if rust != self._scene_rust:
                self._scene_rust = rust
                self._rust.setValue(rust)

    def _show(self) -> None:
        effort = self.picker.effort
        show_if(self._empty, effort is None)
        show_if(self._ready, effort is not None)
        if effort:
            task, who = self.task, effort.character
            odds = effort.odds(task)
            self._odds.show_odds(odds)
            self._roll.setText(f"Roll {effort.pool.summary}".replace("&", "&&"))
            self._roll.setEnabled(odds is not None)
            self._note.say(
                f"Injuries bring the Challenge to {effort.challenge_in(task)}"
                f"{' + d10' if checks()[task.check].against_rust else ''}."
                if effort.injuries
                else ""
            )
            show_if(self._last_push, who.can_last_push)

    def _push_last(self) -> None:
        if who := self.picker.character:
            offer_last_push(
                self, self._desk.document, who, "" if self._secret else self._goal.words
            )

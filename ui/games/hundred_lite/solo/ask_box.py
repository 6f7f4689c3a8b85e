"""Asking the oracle, and the chaos that bends its answers."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QLayout, QRadioButton, QWidget

from rustbelt_desktop.campaign.hundred_lite.oracle import Chaos, Question
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.hundred_lite.prompts import with_prompt
from rustbelt_desktop.games.hundred_lite.questions import (
    CHAOS_STEP,
    CLAMP,
    answer_dice,
    ask,
    chance_of_yes,
    likelihoods,
    prompt_words,
    question_working,
    record_answer,
)
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.wording import clip, shorten
from ui.games.hundred_lite.rolling.outcome_view import OutcomeView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.fields import CheckField, NumberField
from ui.widgets.inputs import LineInput
from ui.widgets.labels import set_tip
from ui.widgets.layouts import STRETCH, Flow, column, row

IN_THE_OPEN = "oracle/in-the-open"
OPEN = "For what, who or why: two words and an event, from the app's own tables"


def show_answer(view: OutcomeView, campaign: Campaign, question: Question, tumble: bool) -> None:
    answer = shorten(question.answer, NAME_LIMIT)
    prompt = clip(prompt_words(campaign, question), LINE_LIMIT)
    view.show_outcome(answer_dice(question), answer, question_working(question), tumble, prompt)


class AskBox(QWidget):
    """While the players can see the screen, a question is asked in the open."""

    asked = Signal(object)

    def __init__(self, desk: Desk, chaos: Part[Chaos]) -> None:
        super().__init__()
        self._desk, self._chaos = desk, chaos
        self._secret_draft = ""
        self.question = LineInput("Question", "Is it locked? What does she want?")
        self.question.returnPressed.connect(self._ask)
        self._likelihoods = {key: QRadioButton() for key in likelihoods()}
        group = QButtonGroup(self)
        for key, choice in self._likelihoods.items():
            choice.setAccessibleName(key.title())
            choice.setChecked(key == "unknown")
            group.addButton(choice)
        self._secret = QCheckBox("Keep secret")
        self._secret.clicked.connect(
            lambda on: desk.settings.remember(IN_THE_OPEN, "" if on else "yes")
        )
        set_tip(self._secret, "Leave the question out of everything that the players see.")
        self.setLayout(
            column(
                self.question,
                Flow(*self._likelihoods.values(), spacing=4, column_width=124),
                Flow(
                    button("Ask", self._ask, primary=True),
                    button("Open question", partial(self._ask, True), tip=OPEN),
                    desk.gm_only(self._secret),
                    spacing=4,
                ),
            )
        )
        self.setFocusProxy(self.question)
        chaos.watch(self, self._show_chances)
        desk.secrets_toggled.connect(self._guard_draft)

    def showEvent(self, event: QShowEvent) -> None:
        self._secret.setChecked(not self._desk.settings.recall(IN_THE_OPEN))

    def _show_chances(self, chaos: Chaos) -> None:
        for key, choice in self._likelihoods.items():
            choice.setText(f"{key.title()} {chance_of_yes(chaos, key)}%")

    def _guard_draft(self) -> None:
        if self._desk.secrets_hidden and self._secret.isChecked():
            self._secret_draft = self.question.text() or self._secret_draft
            self.question.clear()
        elif not self.question.text() and not self._desk.secrets_hidden:
            self.question.setText(self._secret_draft)
            self._secret_draft = ""

    def _ask(self, is_open: bool = False) -> None:
        text = whole_text(self.question.text()).strip()
        if len(text) > limits.TEXT_LENGTH:
            refusal = f"The limit is {limits.TEXT_LENGTH:,} characters in one text field."
            self._desk.document.refused.emit(refusal)
            return
        likelihood = next(key for key, each in self._likelihoods.items() if each.isChecked())
        secret = self._secret.isChecked() and not self._desk.secrets_hidden
        question: Question | None = Question(text=text, secret=secret)
        if not is_open:
            question = self._desk.roll(
                self, lambda dice: ask(dice, self._chaos.value, likelihood, text, secret)
            )
        if question is None:
            return
        question = with_prompt(question, self._desk.document.campaign, self._desk.rng)
        if self._desk.document.apply("Ask the oracle", record_answer(question)):
            self.question.clear()
            self.asked.emit(question)


def chaos_controls(chaos: Part[Chaos], owner: QWidget) -> QLayout:
    offset = NumberField(
        chaos.field(lambda it: it.offset), "Chaos offset", prefix="Offset ", suffix="%"
    )
    offset.setSingleStep(CHAOS_STEP)
    reset = button("Reset", lambda: chaos.field(lambda it: it.offset).set("Reset chaos", 0))
    reset.setAccessibleName("Reset chaos")
    used = CheckField(chaos.field(lambda it: it.used), "Use chaos")
    clamp = CheckField(chaos.field(lambda it: it.clamped), f"Hold to {CLAMP[0]}–{CLAMP[1]}%")

    def show(value: Chaos) -> None:
        offset.setEnabled(value.used)
        clamp.setEnabled(value.used)
        reset.setEnabled(value.used and bool(value.offset))

    chaos.watch(owner, show)
    return column(row(offset, reset, STRETCH), Flow(used, clamp))

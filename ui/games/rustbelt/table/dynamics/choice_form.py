"""One event: the book's choices, what the picked one needs to know, and what it would do."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.rustbelt.dynamics.events import Choice, Event
from rustbelt_desktop.games.rustbelt.dynamics.status import entry_status
from rustbelt_desktop.games.rustbelt.dynamics.steps import Number, Prompt
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import BUTTON_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.wording import clip, listed, shorten
from ui.state.desk import Desk
from ui.theme import GRID, font
from ui.widgets.buttons import action, button
from ui.widgets.inputs import LineInput, NumberInput
from ui.widgets.labels import ElidedLabel, as_caption, label, quiet
from ui.widgets.layouts import (
    STRETCH,
    Panel,
    Scrolled,
    add_to,
    captioned,
    clear,
    column,
    holding,
    row,
)

MOST_CHOICES = 100


class ChoiceForm(QWidget):
    """Nothing is picked for the player, unless the book leaves only one way."""

    previewed = Signal(object)
    """The tracks that the choice would leave, or None."""
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.event_shown: Event | None = None
        self._desk = desk
        self._choice: Choice | None = None
        self._typed: dict[str, Any] = {}
        self._inputs: dict[str, LineInput | NumberInput] = {}
        self._options: dict[str, tuple[QRadioButton, QWidget]] = {}
        self._group = QButtonGroup(self)
        self._title = label("", "heading")
        self._title.setForegroundRole(self.palette().ColorRole.Link)
        self._subject, self._when = ElidedLabel("", "bold"), quiet()
        self._list = column()
        self._outcome = label(wrap=True)
        self._carry_out = button("Carry it out", self._commit, primary=True)
        self._cancel = button("Cancel", self.close_event)
        buttons = row(self._cancel, self._carry_out)
        foot = row((self._outcome, 1), column(STRETCH, buttons, spacing=0))
        head = column(self._title, self._subject, self._when, spacing=2)
        self._scrolled = Scrolled(column(Panel("", head, self._list, foot), STRETCH))
        self.setLayout(column(self._scrolled))
        action(self, "Cancel", self.close_event, "Escape", local=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._cancel.hasFocus():
            self.close_event()
        else:
            self._commit()

    def open_event(self, event: Event) -> None:
        self._choice, self._typed = None, {}
        self.show_event(event)
        if len(self._options) > 1 and self._choice is None:
            next(iter(self._options.values()))[0].setFocus()
        elif self._inputs:
            self._focus_question()
        else:
            self._carry_out.setFocus()

    def show_event(self, event: Event) -> None:
        """What has been picked and typed stays, so the character can change under the form."""
        self.event_shown = event
        self._title.setText(event.guide.title.upper())
        self._subject.setText(event.entry.text if event.entry else event.character.title)
        facts = f"{entry_status(event.character, event.entry)}. " if event.entry else ""
        self._when.setText(facts + event.guide.when)
        choices, picked = event.choices[:MOST_CHOICES], self._choice and self._choice.key
        clear(self._list)
        self._options = {choice.key: self._option(choice) for choice in choices}
        if not choices:
            self._list.addWidget(quiet("There is no Hunger, open Woe or Lost Faith to numb."))
        self._pick(next((it for it in choices if it.key == picked or len(choices) == 1), None))

    def close_event(self) -> None:
        self.event_shown = None
        self.closed.emit()

    def _option(self, choice: Choice) -> tuple[QRadioButton, QWidget]:
        radio = QRadioButton(as_caption(choice.title))
        radio.setAccessibleName(choice.title)
        radio.setAccessibleDescription(choice.effect)
        radio.setFont(font("bold"))
        radio.setMinimumWidth(20 * GRID)
        radio.clicked.connect(lambda: self._pick_anew(choice))
        self._group.addButton(radio)
        questions = holding(row())
        below = column(quiet(choice.effect), questions, spacing=2)
        below.setContentsMargins(22, 0, 0, 0)
        self._list.addLayout(column(radio, below, spacing=0))
        return radio, questions

    def _pick_anew(self, choice: Choice) -> None:
        self._typed = {key: it for key, it in self._typed.items() if isinstance(it, str)}
        self._pick(choice)
        if self._options[choice.key][0].underMouse():  # arrow keys go on through the choices
            self._focus_question()

    def _pick(self, choice: Choice | None) -> None:
        self._choice, self._inputs = choice, {}
        for key, (radio, questions) in self._options.items():
            layout: Any = questions.layout()
            clear(layout)
            if choice and key == choice.key:
                radio.setChecked(True)
                for question in choice.questions:
                    field = self._inputs[question.label] = self._input(question)
                    grows = int(not isinstance(question, Number))
                    add_to(layout, (captioned(question.label, field), grows))
                    field.show()
                if all(isinstance(question, Number) for question in choice.questions):
                    add_to(layout, STRETCH)
            questions.setVisible(bool(choice and key == choice.key and choice.questions))
        self._preview()

    def _input(self, question: Prompt) -> LineInput | NumberInput:
        value = self._typed.get(question.label, question.default)
        answered = partial(self._answered, question.label)
        if isinstance(question, Number):
            number = NumberInput(question.label, question.least, question.most, int(value))
            number.valueChanged.connect(answered)
            return number
        line = LineInput(question.label, question.prompt)
        line.setText(str(value))
        line.textEdited.connect(answered)
        return line

    def _focus_question(self) -> None:
        if field := next(iter(self._inputs.values()), None):
            field.setFocus(Qt.FocusReason.TabFocusReason)
            self._scrolled.ensureWidgetVisible(field)

    def _answered(self, question: str, value: object) -> None:
        self._typed[question] = value
        self._preview()

    def _answers(self) -> dict[str, Any]:
        return {
            key: field.value()
            if isinstance(field, NumberInput)
            else whole_text(field.text().strip())
            for key, field in self._inputs.items()
        }

    def _preview(self) -> None:
        event, choice, answers = self.event_shown, self._choice, self._answers()
        missing = choice.unanswered(answers) if choice else []
        self._carry_out.setEnabled(bool(choice) and not missing)
        words, tracks = "The player chooses.", None
        if event and choice:
            try:
                change = event.outcome(choice, answers)
                words, tracks = change.summary or "Only the log changes.", change.after.tracks
            except InputError as error:
                words = str(error)
        self._outcome.setText(
            f"Fill in: {listed(missing)}." if missing else clip(words, LINE_LIMIT)
        )
        self.previewed.emit(tracks)

    def _commit(self) -> None:
        event, choice, answers = self.event_shown, self._choice, self._answers()
        if event and choice and not choice.unanswered(answers):
            edit = event.carry_out(choice, answers)
            if self._desk.document.apply(event.guide.title, edit):
                self._desk.notice.emit(
                    f"{shorten(event.character.title, BUTTON_LIMIT)}: {choice.title}."
                )
                self.close_event()

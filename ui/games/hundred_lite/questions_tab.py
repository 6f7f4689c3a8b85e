"""The oracle, with the history of its questions."""

from functools import lru_cache

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.hundred_lite.oracle import Question
from rustbelt_desktop.games.hundred_lite.questions import (
    CHAOS_STEP,
    mark_question_secret,
    question_working,
)
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.limits import PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.games.hundred_lite.ask_box import AskBox, chaos_controls, show_answer
from ui.games.hundred_lite.item_list import ItemList
from ui.games.hundred_lite.outcome_view import OutcomeView
from ui.games.hundred_lite.sides import Sides
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, Panel, column, holding, row
from ui.widgets.text_area import TextArea
from ui.widgets.two_lines import Row

NO_QUESTIONS = "Nothing has been asked yet. Type a question, pick a likelihood and press Enter."


@lru_cache(maxsize=limits.ENTRIES)  # a keystroke in one note would describe them all again
def _describe(question: Question) -> Row:
    details = (
        question.answer,
        "secret" if question.secret else "",
        question.note or question_working(question),
    )
    return question.id, question.text or "An unwritten question", " · ".join(filter(None, details))


class QuestionsTab(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._oracle = self.campaign.field(lambda it: it.hundred_lite.oracle)
        self._questions = self._oracle.field(lambda it: it.questions)
        self._open: Part[Question] | None = None
        ask = AskBox(desk, self._oracle.field(lambda it: it.chaos))
        self._asked, self._outcome = label(wrap=True), OutcomeView(desk.settings)
        self._answer = Panel("Answer", self._asked, self._outcome)
        chaos = Panel(
            "Chaos",
            quiet(f"Each twist makes the other answer {CHAOS_STEP}% likelier from then on."),
            chaos_controls(self._oracle.field(lambda it: it.chaos), self),
        )
        self.list = ItemList("Questions asked", _describe)
        self._filter, self._empty = SearchInput("Filter the questions", "Filter"), quiet()
        self._removers = (
            IconButton("trash", "Delete question", self._delete),
            button("Clear", self._clear, tip="Delete every question that is listed."),
        )
        history = Panel(
            "History", self._filter, self._empty, (self.list, 1), actions=self._removers
        )
        left = holding(column(Panel("Ask the oracle", ask), self._answer, chaos, STRETCH))
        self.setLayout(column(Sides(left, history)))
        self.setFocusProxy(ask)
        action(self.list, "Delete", self._delete, QKeySequence.StandardKey.Delete, local=True)
        self.list.current_changed.connect(self._show_current)
        self._filter.textChanged.connect(self._show_history)
        desk.secrets_toggled.connect(self._filter.clear)
        ask.asked.connect(self._show_new)
        self._questions.watch(self, self._show_history)

    def _show_history(self, _: object = None) -> None:
        words = self._filter.text()
        questions = self._oracle.value.history(words)
        current = self.list.current
        if current and self._answer.isAncestorOf(self.focusWidget() or self):
            # Writing a note must not filter its question away.
            listed = {each.id for each in questions} | {current.id}
            everything = self._oracle.value.history()
            questions = [each for each in everything if each.id in listed]
        self._empty.setText("No question matches the filter." if words else NO_QUESTIONS)
        self._empty.setVisible(not questions)
        for remover in self._removers:
            remover.setEnabled(bool(questions))
        self.list.show_items(questions)

    def _show_new(self, question: Question) -> None:
        self._filter.clear()
        self.list.select(question.id)
        show_answer(self._outcome, question, tumble=True)

    def _show_current(self) -> None:
        question = self.list.current
        self._answer.setVisible(question is not None)
        if question is None:
            return
        if self._open is None:
            self._open = self._questions.item(self, question.id)
            self._answer.body.addWidget(self._note_fields(self._open))
        self._open.follow(question.id)
        self._asked.setText(clip(question.text, PARAGRAPH_LIMIT))
        self._asked.setVisible(bool(question.text))
        show_answer(self._outcome, question, tumble=False)

    def _note_fields(self, question: Part[Question]) -> QWidget:
        note = TextArea(
            question.field(lambda it: it.note), "What it means", "What it means, or the twist", 2
        )
        secret = QCheckBox("Secret")
        secret.setAccessibleName("Secret question")
        question.field(lambda it: it.secret).watch(secret, secret.setChecked)
        secret.clicked.connect(
            lambda on: self.document.apply(
                "Change Secret", mark_question_secret(question.value.id, on)
            )
        )
        return holding(row((note, 1), self.desk.gm_only(secret)))

    def _delete(self) -> None:
        if self.list.current:
            self._questions.remove("Delete question", self.list.current.id)

    def _clear(self) -> None:
        listed = {each.id for each in self.list.items}
        self._questions.update(
            "Clear the history", lambda asked: tuple(it for it in asked if it.id not in listed)
        )
        self.desk.notice.emit("Cleared the history. Undo brings it back.")

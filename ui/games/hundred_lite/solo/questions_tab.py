"""The oracle beside the session's journal, which is all that solo play needs."""

from functools import lru_cache

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.hundred_lite.oracle import Question
from rustbelt_desktop.campaign.log import Log
from rustbelt_desktop.campaign.note import THREAD, Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.hundred_lite.questions import (
    CHAOS_STEP,
    annotated,
    is_journalled,
    journal_notes,
    mark_question_secret,
    question_working,
)
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.limits import LABEL_LIMIT, NAME_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip, shorten
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.world.kinds import NOTES, open_threads
from ui.games.hundred_lite.item_list import ItemList
from ui.games.hundred_lite.rolling.outcome_view import OutcomeView
from ui.games.hundred_lite.solo.ask_box import AskBox, chaos_controls, show_answer
from ui.interface.page import EntryView
from ui.sessions.journal import JournalView
from ui.sessions.scene_title import SceneTitleField
from ui.state.desk import Desk
from ui.state.part import Part
from ui.table.next_scene import NextSceneButton
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.inputs import LineInput, SearchInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import Panel, Scrolled, clear, column, row
from ui.widgets.text_area import TextArea
from ui.widgets.two_lines import Row

NO_QUESTIONS = "Nothing has been asked yet. Type a question, pick a likelihood and press Enter."
MOST_THREADS = 12


@lru_cache(maxsize=limits.ENTRIES)  # a keystroke in one note would describe them all again
def _describe(question: Question) -> Row:
    details = (
        question.answer,
        "secret" if question.secret else "",
        question.note or question_working(question),
    )
    return question.id, question.text or "An unwritten question", " · ".join(filter(None, details))


def _threads_panel(desk: Desk, campaign: Part[Campaign]) -> Panel:
    names, adding = quiet(), LineInput("Add a thread", "Something unfinished, and Enter")
    adding.setMaxLength(NAME_LIMIT)

    def add() -> None:
        if name := whole_text(adding.text()).strip():
            desk.document.apply("Add a thread", NOTES.add(Note(name=name, kind=THREAD)))
            adding.clear()

    def show(_: object) -> None:
        titles = [shorten(it.title, LABEL_LIMIT) for it in open_threads(campaign.value)]
        shown = " · ".join(titles[:MOST_THREADS]) + (" …" if titles[MOST_THREADS:] else "")
        names.setText(shown or "A prompt may point at an open thread, or at someone in the cast.")

    panel = Panel("Open threads", names, adding)
    adding.returnPressed.connect(add)
    campaign.field(lambda it: it.notes).watch(panel, show)
    return panel


class QuestionsTab(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._oracle = self.campaign.field(lambda it: it.hundred_lite.oracle)
        self._questions = self._oracle.field(lambda it: it.questions)
        self._noted: object = None
        self._notes: dict[str, str] = {}
        ask = AskBox(desk, self._oracle.field(lambda it: it.chaos))
        self._asked, self._outcome = label(wrap=True), OutcomeView(desk.settings)
        self._note = column()
        self._answer = Panel("", self._asked, self._outcome, self._note)
        self._answer.setAccessibleName("Answer")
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
        threads = _threads_panel(desk, self.campaign)
        oracle = Scrolled(
            column(Panel("Ask the oracle", ask), self._answer, threads, chaos, history)
        )
        title = SceneTitleField(self.campaign.field(lambda it: it.stage.title))
        journal = column((JournalView(desk), 1), row((title, 1), NextSceneButton(desk)), spacing=4)
        self.setLayout(row((oracle, 1), (journal, 1)))
        self.setFocusProxy(ask)
        action(self.list, "Delete", self._delete, QKeySequence.StandardKey.Delete, local=True)
        self.list.current_changed.connect(self._show_current)
        self._filter.textChanged.connect(self._show_history)
        desk.secrets_toggled.connect(self._filter.clear)
        ask.asked.connect(self._show_new)
        self._questions.watch(self, self._show_history)
        self.campaign.field(lambda it: it.log).watch(self, self._take_notes)

    def _take_notes(self, log: Log) -> None:
        notes = {key: plain_text(self.campaign.value, it) for key, it in journal_notes(log).items()}
        if notes != self._notes:
            self._notes = notes
            self._show_history()
        else:
            self._show_current()

    def _show_history(self, _: object = None) -> None:
        words, oracle = self._filter.text(), annotated(self._oracle.value, self._notes)
        questions = oracle.history(words)
        current = self.list.current
        if words and current and self._answer.isAncestorOf(self.focusWidget() or self):
            # Writing a note must not filter its question away.
            listed = {each.id for each in questions} | {current.id}
            questions = [each for each in oracle.history() if each.id in listed]
        self._empty.setText("No question matches the filter." if words else NO_QUESTIONS)
        self._empty.setVisible(not questions)
        for remover in self._removers:
            remover.setEnabled(bool(questions))
        self.list.show_items(questions)

    def _show_new(self, question: Question) -> None:
        self._filter.clear()
        self.list.select(question.id)
        show_answer(self._outcome, self.campaign.value, question, tumble=True)

    def _show_current(self) -> None:
        question, campaign = self.list.current, self.campaign.value
        self._answer.setVisible(question is not None)
        if question is None:
            return
        journalled = is_journalled(campaign.log, question.id)
        if self._noted != (question.id, journalled):
            self._noted = question.id, journalled
            clear(self._note)
            self._note.addWidget(self._note_fields(question.id, journalled))
        self._asked.setText(clip(question.text, PARAGRAPH_LIMIT))
        self._asked.setVisible(bool(question.text))
        show_answer(self._outcome, campaign, question, tumble=False)

    def _note_fields(self, question_id: str, journalled: bool) -> QWidget:
        """An answer is written about in the journal. One that has no line there has a note here."""
        owner = QWidget()
        question = self._questions.item(owner, question_id)
        note: QWidget = quiet("Write what you make of it beside its line in the journal.")
        if not journalled:
            note = TextArea(question.field(lambda it: it.note), "Note", "What you make of it", 2)
        secret = QCheckBox("Secret")
        secret.setAccessibleName("Secret question")
        question.field(lambda it: it.secret).watch(secret, secret.setChecked)
        secret.clicked.connect(
            lambda on: self.document.apply("Change Secret", mark_question_secret(question_id, on))
        )
        owner.setLayout(row((note, 1), self.desk.gm_only(secret)))
        return owner

    def _delete(self) -> None:
        if self.list.current:
            self._questions.remove("Delete question", self.list.current.id)

    def _clear(self) -> None:
        listed = {each.id for each in self.list.items}
        self._questions.update(
            "Clear the history", lambda asked: tuple(it for it in asked if it.id not in listed)
        )
        self.desk.notice.emit("Cleared the history. Undo brings it back.")

"""On-going and composite tasks, each with its prospective result."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.c2020.records import Task, TaskPart
from rustbelt_desktop.campaign.c2020.traits import on
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.ratings import Rated, c2020_character, traits_of
from rustbelt_desktop.games.c2020.situation import task_setup
from rustbelt_desktop.games.c2020.tasks import (
    MOVES,
    Move,
    finish_task,
    interrupt_task,
    moves,
    part_number,
    stops_short,
    task_hint,
    task_status,
)
from ui.games.c2020.checks.choices import trait_choices
from ui.games.c2020.checks.draft import Draft
from ui.games.c2020.end_game import end_game
from ui.games.c2020.numbers import narrow
from ui.state.part import Part
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import NumberField, TextField
from ui.widgets.inputs import ChoiceInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, Scrolled, column, row

ADVICE = (
    "No task is under way. Roll a check and keep it as a task, or add one here for the character "
    "chosen under Check. A task with several parts is composite."
)


class TasksPanel(Scrolled):
    check_wanted = Signal(object)

    def __init__(self, draft: Draft, campaign: Part[Campaign]) -> None:
        self._draft, self._desk = draft, draft.desk
        self._known: Part[dict[str, dict[str, Rated]]] = Part(draft.desk.document, {})
        """The Traits of the characters asked about so far. It starts afresh after each change."""
        tasks, advice = campaign.field(lambda it: it.c2020.tasks), quiet(ADVICE)
        self._cards = ItemRows(tasks, "task", self._card, spacing=8)
        self._adding = self._cards.add_button(self._new_task)
        layout = column(
            row(label("On-going tasks", "bold"), STRETCH, self._adding),
            advice,
            self._cards,
            STRETCH,
            button("End the evening's game…", lambda: end_game(self, draft.desk)),
            spacing=4,
        )
        layout.setContentsMargins(0, 0, 2, 0)
        super().__init__(layout)
        tasks.watch(self, lambda items: advice.setVisible(not items))
        campaign.watch(self, lambda _: self._refresh())
        draft.changed.connect(lambda: self._adding.setEnabled(bool(draft.situation.character)))

    def show_task(self, task_id: str) -> None:
        for field in self.findChildren(TextField):
            if field.part.address.steps[-2:-1] == self._cards.part.address.item(task_id).steps[-1:]:
                field.setFocus()
                self.ensureWidgetVisible(field)

    def _refresh(self) -> None:
        self._known.take({})

    def _new_task(self) -> Task:
        situation = self._draft.situation
        source = situation.primary.id if situation.primary else ""
        part = TaskPart(difficulty=situation.difficulty, **on(source))
        return Task(character=situation.setup.character, parts=(part,))

    def _traits(self, task: Task) -> dict[str, Rated]:
        campaign, known = self._desk.document.shown, self._known.value
        if task.character not in known:
            character = c2020_character(campaign, task.character)

            known[task.character] = traits_of(campaign, character) if character else {}
        return known[task.character]

    def _part(self, task: Part[Task], part: Part[TaskPart], owner: QWidget) -> QLayout:
        number, trait = label("", "small", quiet=True), ChoiceInput("Trait of the part")
        trait.setMinimumContentsLength(2)
        trait.activated.connect(
            lambda: part.update("Change the part", lambda it: replace(it, **on(trait.chosen)))
        )

        def show(_: object) -> None:
            traits, source = self._traits(task.value), part.value.source
            unknown = [(source, "Choose a Trait")] if source not in traits else []
            trait.offer(unknown + trait_choices(traits.values()))
            trait.choose(source)
            ids = [each.id for each in task.value.parts]
            number.setText(str(ids.index(part.value.id) + 1) if part.value.id in ids else "")

        for watched in (part, self._known):
            watched.watch(owner, show)
        tn = NumberField(part.field(lambda it: it.difficulty), "TN of the part", prefix="TN ")
        return row(number, (trait, 1), narrow(tn, "TN 00", arrows=False), spacing=3)

    def _card(self, task: Part[Task], owner: QWidget) -> QLayout:
        document = self._desk.document
        who, state, hint = ElidedLabel("", "small"), label("", "bold", wrap=True), Hint()
        parts = ItemRows(
            task.field(lambda it: it.parts), "part", partial(self._part, task), spacing=2
        )

        def make(move: Move) -> None:
            self.check_wanted.emit(task_setup(task.value, move))

        def add_part() -> None:
            parts.add(TaskPart(**on(next(iter(self._traits(task.value)), ""))))

        buttons = {
            move: button(text, partial(make, move), primary=move != "self_interrupt")
            for move, text in MOVES.items()
        }
        interrupt = button(
            "Interrupt", lambda: document.apply("Interrupt a task", interrupt_task(task.value))
        )
        finish = button("", lambda: document.apply("End a task", finish_task(task.value)))
        card = Panel(
            "",
            TextField(task.field(lambda it: it.name), "Task", "What is being done?"),
            who,
            state,
            hint,
            parts,
            row(IconButton("plus", "Add a part", add_part, text="Add a part"), STRETCH),
            Flow(*buttons.values(), interrupt, finish, spacing=4),
        )
        card.body.setSpacing(4)
        card.body.setContentsMargins(8, 8, 8, 8)

        def show(_: object) -> None:
            value: Task = task.value
            character = c2020_character(document.shown, value.character)
            place = (
                f"part {part_number(value) + 1} of {len(value.parts)}"
                if len(value.parts) > 1
                else ""
            )
            who.setText(" · ".join(filter(None, (character.title if character else "", place))))
            state.setText(("Heading for a " if value.attempts else "") + task_status(value))
            hint.say(task_hint(value))
            for move, each in buttons.items():
                show_if(each, move in moves(value))
            interrupt.setVisible(bool(value.attempts) and not value.interrupted)
            finish.setText("Give up" if stops_short(value) else "Finish")

        for watched in (task, self._known):
            watched.watch(owner, show)
        return column(card)

"""On-going and composite tasks, each with its prospective result and its progress."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from rustbelt_desktop.campaign.c2020.setup import Move
from rustbelt_desktop.campaign.c2020.task import Task, TaskPart
from rustbelt_desktop.campaign.c2020.traits import on
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.games.c2020.ratings import Rated, c2020_cast, c2020_character, traits_of
from rustbelt_desktop.games.c2020.tasks import (
    MOVES,
    TASKS,
    finish_task,
    interrupt_task,
    moves,
    part_number,
    progress_words,
    stops_short,
    task_hint,
    task_setup,
    task_status,
)
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.c2020.checks.choices import trait_choices
from ui.games.c2020.numbers import narrow
from ui.games.c2020.requests import SetUpCheck
from ui.games.c2020.span_field import SpanField
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import NumberField, TextField
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.inputs import ChoiceInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, column, holding, row
from ui.widgets.picker import Picker

ADVICE = (
    "No task is under way. Roll a check and keep it as a task, or plan one here. A task with "
    "several parts is composite."
)


class TasksView(EntryView):
    """An entry here is a task."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._known: Part[dict[str, dict[str, Rated]]] = Part(desk.document, {})
        """The Traits of the characters asked about so far. It starts afresh after each change."""
        tasks, advice = self.campaign.field(lambda it: it.c2020.tasks), quiet(ADVICE)
        self._cards = ItemRows(tasks, "task", self._card, spacing=8)
        self._who = Picker(desk, "Whose task", c2020_cast)
        adding = self._cards.add_button(self._new_task)
        layout = column(
            row(label("Plan a task for"), (self._who, 1), adding, STRETCH),
            advice,
            self._cards,
            STRETCH,
        )
        layout.setContentsMargins(0, 0, 2, 0)
        self._scrolled = FollowingScroll(layout)
        self.setLayout(column(self._scrolled))
        tasks.watch(self, lambda items: advice.setVisible(not items))
        self.campaign.watch(self, lambda _: self._known.take({}))
        self.campaign.field(lambda it: it.characters).watch(
            self, lambda _: adding.setEnabled(bool(c2020_cast(self.campaign.value)))
        )

    def show_entry(self, entry_id: str) -> None:
        name = TASKS.item(entry_id).field(lambda it: it.name)
        for each in self.findChildren(TextField):
            if each.part.address == name and not each.isHidden():
                each.setFocus()

    def _new_task(self) -> Task:
        task = Task(character=self._who.chosen)
        return replace(task, parts=(self._new_part(task),))

    def _new_part(self, task: Task) -> TaskPart:
        traits = sorted(self._traits(task).values(), key=lambda it: it.kind != "skill")
        return TaskPart(**on(traits[0].id if traits else ""))

    def _traits(self, task: Task) -> dict[str, Rated]:
        campaign, known = self.document.shown, self._known.value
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

    def _buttons(self, task: Part[Task], owner: QWidget) -> QLayout:
        apply = self.document.apply

        def make(move: Move) -> None:
            self.desk.ask_tray(SetUpCheck(task_setup(task.value, move)))

        def work_on() -> None:
            apply("Work to the end", pass_time(self.desk.games, task.value.seconds_left))

        checks = {
            move: button(
                text, partial(make, move), primary=move in ("begin", "continue", "next_part")
            )
            for move, text in MOVES.items()
        }
        interrupt = button(
            "Interrupt", lambda: apply("Interrupt a task", interrupt_task(task.value))
        )
        work = button("Work to the end", work_on, tip="Move the clock on by the time that is left")
        finish = button("", lambda: apply("End a task", finish_task(task.value)))

        def show(value: Task) -> None:
            for move, each in checks.items():
                show_if(each, move in moves(value))
            show_if(interrupt, value.running)
            show_if(work, value.running and bool(value.seconds_left))
            finish.setText("Give up" if stops_short(value) else "Finish")

        task.watch(owner, show)
        return Flow(*checks.values(), interrupt, work, finish, spacing=4)

    def _card(self, task: Part[Task], owner: QWidget) -> QLayout:
        who, state, hint = quiet(), label("", "bold", wrap=True), Hint()
        progress = QProgressBar(textVisible=False, maximum=100)
        progress.setAccessibleName("Progress")
        progress.setFixedHeight(GRID)
        parts = ItemRows(
            task.field(lambda it: it.parts), "part", partial(self._part, task), spacing=2
        )
        add_part = IconButton(
            "plus", "Add a part", lambda: parts.add(self._new_part(task.value)), text="Add a part"
        )
        tools = TextField(task.field(lambda it: it.tools), "Tools", "Tools and resources")
        spans = (
            holding(row(label(name, "small", quiet=True), SpanField(part, name), spacing=4))
            for name, part in (
                ("Takes", task.field(lambda it: it.seconds)),
                ("Done", task.field(lambda it: it.spent)),
            )
        )
        card = Panel(
            "",
            TextField(task.field(lambda it: it.name), "Task", "What is being done?"),
            state,
            who,
            progress,
            hint,
            self._buttons(task, owner),
            parts,
            row(label("Tools", "small", quiet=True), (tools, 1), add_part, spacing=4),
            Flow(*spans),
        )
        card.body.setSpacing(4)

        def show(_: object) -> None:
            value = task.value
            character = c2020_character(self.document.shown, value.character)
            several = len(value.parts) > 1
            details = (
                shorten(character.title, LABEL_LIMIT) if character else "",
                f"part {part_number(value) + 1} of {len(value.parts)}" if several else "",
                progress_words(value),
            )
            who.setText(" · ".join(filter(None, details)))
            state.setText(("Heading for a " if value.attempts else "") + task_status(value))
            hint.say(task_hint(value))
            progress.setVisible(bool(value.seconds))
            progress.setValue(min(100, 100 * value.spent // max(1, value.seconds)))

        for watched in (task, self._known):
            watched.watch(owner, show)
        return column(card)

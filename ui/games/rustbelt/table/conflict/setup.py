"""A conflict before the roll: the plain questions that give its type, and who is on each side."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.games.rustbelt.conflict.contest import TYPES, Contest, Side, type_name
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import UNOPPOSED, conflict_type
from rustbelt_desktop.games.rustbelt.odds import task_odds
from rustbelt_desktop.games.rustbelt.performance import effective_challenge
from ui.games.rustbelt.big_button import big_button
from ui.games.rustbelt.price_odds import PriceOddsView
from ui.games.rustbelt.short_text import ShortText
from ui.games.rustbelt.table.conflict.side import SidePanel
from ui.games.rustbelt.task_setup import challenge_input
from ui.state.part import Part
from ui.widgets.labels import Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, Scrolled, column, holding, row

_ALSO_A_TASK = "Is one side also attempting a task?"


class _Question(QWidget):
    """`answer` is the place of the one that is picked, or -1."""

    def __init__(self, words: str, *answers: str, default: int = -1) -> None:
        super().__init__()
        self.group = QButtonGroup(self)
        asked = label(words, "bold")
        asked.setMinimumWidth(asked.fontMetrics().horizontalAdvance(_ALSO_A_TASK + "   "))
        choices = row(spacing=12)
        for at, text in enumerate(answers):
            choice = QRadioButton(text)
            choice.setAccessibleDescription(words)
            choice.setChecked(at == default)
            self.group.addButton(choice, at)
            choices.addWidget(choice)
        self.setLayout(Flow(asked, holding(choices), spacing=4))

    @property
    def answer(self) -> int:
        return self.group.checkedId()


class ConflictSetup(QWidget):
    roll_requested = Signal()

    def __init__(self, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._campaign = campaign
        self._kept: dict[str, int] = {}
        cast = campaign.field(lambda it: it.characters)
        self._sides = [
            SidePanel(cast, title, self._kept) for title in ("First side", "Second side")
        ]
        self._who = _Question("Who is in it?", "Two sides", "Allies against a task", default=0)
        self._both = _Question("Can both goals happen?", "Both can", "Only one can")
        self._task = _Question(_ALSO_A_TASK, "Neither", "The first", "The second", default=0)
        self._challenge = challenge_input("Challenge of the task")
        self._danger = ShortText("Danger of the task", "Danger, if they Give")
        self._task_row = holding(row(self._challenge, (self._danger, 1)))
        self._fight = QCheckBox("It is a fight")
        self._type, self._rule, self._hint = label("", "heading"), quiet(), Hint()
        self._odds, self._chances = PriceOddsView(), quiet()
        self._roll = big_button("Roll the conflict", self.roll_requested.emit)
        questions = Panel(
            "",
            self._who,
            self._both,
            self._task,
            self._task_row,
            row(self._fight, STRETCH),
            row(self._type, (self._rule, 1), spacing=12),
            self._odds,
        )
        self._abreast, self._alone = Flow(*self._sides, column_width=280), column()
        body = column(questions, self._abreast, self._alone, STRETCH)
        footer = row((column(self._hint, self._chances, spacing=0), 1), self._roll)
        self.setLayout(column((Scrolled(body), 1), footer, spacing=4))
        for question in (self._who, self._both, self._task):
            question.group.idClicked.connect(self._show)
        for side in self._sides:
            side.changed.connect(self._show)
            side.add_button.clicked.connect(
                lambda _=False, side=side: side.add(self._someone_else())
            )
            self._fight.toggled.connect(side.set_fight)
        self._who.group.idClicked.connect(self._arrange)
        self._challenge.valueChanged.connect(self._show)
        campaign.field(lambda it: it.stage.present).watch(self, self._seat)
        self._show()

    @property
    def contest(self) -> Contest | None:
        """None until it can be rolled."""
        first, second = (panel.side for panel in self._sides)
        kind, together = self._type_chosen, self._type_chosen == UNOPPOSED
        if kind is None or not first.members:
            return None
        at_a_task = together or self._task.answer > 0
        return Contest(
            kind,
            (first, Side() if together else second),
            self._challenge.value() if at_a_task else 0,
            int(not together and self._task.answer == 2),
            self._danger.words if at_a_task else "",
            self._fight.isChecked(),
        )

    def start_afresh(self, kept: dict[str, int] | None = None) -> None:
        """`kept` join the Performances that stand, by character. With None, none stands."""
        if kept is None:
            self._kept.clear()
        else:
            self._kept.update(kept)
        self._danger.show_text("")
        for side in self._sides:
            side.start_afresh()

    @property
    def _type_chosen(self) -> int | None:
        if self._who.answer == 1:
            return UNOPPOSED
        if self._both.answer < 0:
            return None
        return conflict_type(
            both_can_happen=self._both.answer == 0, with_task=self._task.answer > 0
        )

    def _likely(self) -> list[str]:
        """Those in the scene come first, and among them the player characters."""
        campaign = self._campaign.value
        here = set(campaign.stage.present)
        rollers = filter(can_roll, campaign.characters)
        ranked = sorted(
            rollers, key=lambda each: (each.id not in here, not each.is_player_character)
        )
        return [each.id for each in ranked]

    def _someone_else(self) -> str | None:
        sides = self._sides[:1] if self._type_chosen == UNOPPOSED else self._sides
        taken = {member.who.chosen for side in sides for member in side.members}
        return next((each for each in self._likely() if each not in taken), None)

    def _seat(self, present: tuple[str, ...]) -> None:
        """A side that is led by someone who is not in the scene is given to someone who is."""
        likely = self._likely()
        here = [each for each in likely if each in present]
        first, second = (side.members[0] for side in self._sides)
        if first.who.chosen not in here:
            first.pick(next(iter(likely), None))
        if second.who.chosen not in here or second.who.chosen == first.who.chosen:
            others = (each for each in (*here[::-1], *likely) if each != first.who.chosen)
            second.pick(next(others, None))

    def _arrange(self) -> None:
        together = self._type_chosen == UNOPPOSED
        self._sides[0].heading.setText("THE ALLIES" if together else "FIRST SIDE")
        for side in self._sides:
            for layout in (self._abreast, self._alone):
                layout.removeWidget(side)
            (self._alone if together else self._abreast).addWidget(side)

    def _show(self) -> None:
        kind, contest = self._type_chosen, self.contest
        together = kind == UNOPPOSED
        for widget in (self._both, self._task, self._sides[1]):
            show_if(widget, not together)
        show_if(self._task_row, together or self._task.answer > 0)
        show_if(self._odds, together and contest is not None)
        show_if(self._type, kind is not None)
        self._type.setText("" if kind is None else type_name(kind))
        self._rule.setText(
            "Two who strike at each other can both hit. A blow and a dodge cannot both succeed."
            if kind is None
            else TYPES[kind]
        )
        self._chances.setText(contest.chances if contest and not together else "")
        no_roll = together and not effective_challenge(self._challenge.value())
        if contest and together:
            side = contest.sides[0]
            sure = no_roll or side.last_push
            self._odds.show_odds(
                None if sure else task_odds(side.pools, contest.challenge, side.total)
            )
        self._hint.say(self._advice(contest))
        self._roll.setEnabled(contest is not None and not no_roll)

    def _advice(self, contest: Contest | None) -> str:
        if not self._sides[0].members[0].character:
            return "Nobody can roll yet. Make characters on the Cast page."
        if contest is None:
            return "First say whether both goals can happen."
        ids = [member.effort.character.id for member in contest.members]
        if len(set(ids)) < len(ids):
            return "One character is listed twice."
        if contest.type != UNOPPOSED and len(ids) > 2:
            return "Allies pool only if the other side's goal concerns them all."
        return "Add an ally." if len(ids) == 1 else ""

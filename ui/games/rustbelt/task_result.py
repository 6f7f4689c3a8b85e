"""The tray after the roll: the dice, and Give or Push."""

from PySide6.QtCore import Signal

from rustbelt_desktop.games.rustbelt.changes import end_effect
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.task import Attempt
from rustbelt_desktop.model.records import find
from ui.games.rustbelt.big_button import big_button
from ui.games.rustbelt.goal_dialogs import leave_effect
from ui.games.rustbelt.paying.bill import Bill
from ui.games.rustbelt.receipt import Receipt, commit
from ui.games.rustbelt.setup_or_result import OpenResult
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, button
from ui.widgets.dice_view import DiceView, Die, highest_marked
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, column, holding, row


class TaskResult(OpenResult):
    left = Signal()
    """The user wants to set up another roll."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._attempt: Attempt | None = None
        self._gave = self._after = Receipt()
        self._title, self._dice = ElidedLabel("", "bold"), DiceView(desk.settings)
        self._rust_die = DiceView(desk.settings)
        self._rust = holding(row(label("The Rust rolls", quiet=True), (self._rust_die, 1)))
        self._score, self._verdict = label("", "numeral"), label("", "bold", wrap=True)
        self._working, self._danger, self._told = quiet(), Hint(), label(wrap=True)
        self._secret = Hint()
        self.bill = Bill(desk, "Push")
        self._give = big_button(
            "Give", self._give_up, primary=False, tip="Lose the goal, and face the Danger."
        )
        self._end_effect = button("Be rid of the Effect", self._overcome)
        self._leave_effect = button("Leave a lasting Effect…", self._affect)
        self._next = big_button("Next roll", self.left.emit)
        self.bill.footer.removeWidget(self.bill.button)
        self._choice = holding(row((self._give, 1), (self.bill.button, 1)))
        self.bill.button.setMinimumSize(self._give.minimumSize())
        body = column(
            row((self._title, 1), IconButton("close", "Set this roll aside", self.left.emit)),
            self._dice,
            self._rust,
            row(self._score, (self._verdict, 1)),
            self._working,
            self._danger,
            desk.gm_only(holding(column(self._secret))),
            self.bill,
            self._told,
            self._end_effect,
            self._leave_effect,
            STRETCH,
            spacing=6,
        )
        self.setLayout(column((FollowingScroll(body), 1), self._choice, self._next, spacing=4))
        self.bill.settled.connect(self._settle)
        self.campaign.field(lambda it: it.log).watch(self, lambda _: self._show())

    @property
    def unsettled(self) -> bool:
        return self.bill.owing and not self._gave

    def start(self, attempt: Attempt) -> None:
        self._attempt, self._gave, self._after = attempt, Receipt(), Receipt()
        effort, price = attempt.effort, attempt.price
        self._title.setText(f"{effort.character.title}: {attempt.what}")
        self._dice.show_dice(highest_marked(attempt.performance.dice))
        self._rust_die.show_dice([Die(attempt.rust_die)])
        show_if(self._rust, bool(attempt.rust_die))
        self._score.setText(f"{attempt.performance.total} vs {attempt.challenge}")
        self._working.setText(attempt.working)
        terms = checks()[attempt.task.check].terms
        payers = [effort.character.id] if price else []
        self.bill.start(payers, price, terms, f"Pushes ({attempt.what})", effort.about)
        self._show()
        (self._give if price else self._next).setFocus()

    def _show(self) -> None:
        if not (attempt := self._attempt):
            return
        waiting, gave = self.unsettled, bool(self._gave)
        won = not waiting and not gave
        verdict = f"Short by {attempt.price}" if waiting else "Gave" if gave else "Pushed through"
        self._verdict.setText(verdict if attempt.price else "The goal, at no Price")
        self._danger.say(attempt.danger if waiting else "")
        self._secret.say("" if won else attempt.secret_words)
        self._told.setText(self._gave.words or self._after.words)
        show_if(self._told, bool(self._told.text()))
        show_if(self.bill, bool(attempt.price) and not gave)
        show_if(self._choice, waiting)
        show_if(self._next, not waiting)
        beaten = find(attempt.effort.character.effects, attempt.task.effect)
        show_if(self._end_effect, won and beaten is not None and not self._after)
        show_if(self._leave_effect, won and beaten is None and not attempt.task.sustains)

    def _settle(self) -> None:
        self._show()
        self._next.setFocus()

    def _give_up(self) -> None:
        assert self._attempt
        self._gave = commit(self.document, "Give", *self._attempt.give())
        self._settle()

    def _overcome(self) -> None:
        assert self._attempt
        who = self._attempt.effort.character
        if effect := find(who.effects, self._attempt.task.effect):
            self._after = commit(self.document, "Overcome an Effect", *end_effect(who, effect))
            self._settle()

    def _affect(self) -> None:
        assert self._attempt
        roller = self._attempt.effort.character.id
        others = (each for each in self.document.shown.stage.present if each != roller)
        total = self._attempt.performance.total
        self._after = leave_effect(self, self.document, total, next(others, roller)) or self._after
        self._show()

"""The tray after the roll: the dice, and Give or Push."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.die import Die, highest_marked
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.play import Act, Clash, Play
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import GiveOrPush, Outcome
from rustbelt_desktop.games.rustbelt.play.acts import actor_of
from rustbelt_desktop.games.rustbelt.play.settling import answer, push_and_pay, secret_words
from rustbelt_desktop.games.rustbelt.play.state import malfunctioning, state_of
from rustbelt_desktop.games.rustbelt.play.telling import actor_name, purpose
from ui.games.rustbelt.big_button import big_button
from ui.games.rustbelt.focus import hold_focus
from ui.games.rustbelt.goal_dialogs import leave_effect
from ui.games.rustbelt.paying.bill import Bill
from ui.games.rustbelt.settling.line import Lines
from ui.games.rustbelt.settling.steps import steps_of
from ui.games.rustbelt.spells.casting.manaburn_dialog import offer_manaburn
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, button
from ui.widgets.dice_view import DiceView
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, clear, column, holding, row


class TaskResult(QWidget):
    """Shows one roll of the campaign's, and keeps only the draft of how its Push is paid."""

    left = Signal()
    """The user wants to set up another roll."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: tuple[Play, Act, Clash] | None = None
        self._bill: Bill | None = None
        self._billed: object = None
        self._title, self._dice = ElidedLabel("", "bold"), DiceView(desk.settings)
        self._rust_die = DiceView(desk.settings)
        self._rust = holding(row(label("The Rust rolls", quiet=True), (self._rust_die, 1)))
        self._score, self._verdict = label("", "numeral"), label("", "bold", wrap=True)
        self._working, self._danger, self._secret = quiet(), Hint(), Hint()
        self._bills, self._owed = column(), Lines("What has come of the roll", offer_manaburn)
        self._billing = holding(self._bills)
        tip = "Lose the goal, and face the Danger."
        self._give = big_button("Give", self._give_up, primary=False, tip=tip)
        self._push = big_button("Push", self._push_on)
        self._leave_effect = button("Leave a lasting Effect…", self._affect)
        self._next = big_button("Next roll", self.left.emit)
        self._owed.afterwards = self._next
        self._choice = holding(row((self._give, 1), (self._push, 1)))
        body = column(
            row((self._title, 1), IconButton("close", "Set this roll aside", self.left.emit)),
            self._dice,
            self._rust,
            row(self._score, (self._verdict, 1)),
            self._working,
            self._danger,
            self._secret,
            self._billing,
            self._owed,
            self._leave_effect,
            STRETCH,
            spacing=6,
        )
        self.setLayout(column((FollowingScroll(body), 1), self._choice, self._next, spacing=4))

    def show_roll(self, campaign: Campaign, play: Play) -> None:
        act, clash = play.acts[0], play.clashes[0]
        is_new = self._shown is None or self._shown[0].id != play.id
        self._shown, state = (play, act, clash), state_of(clash)
        what = purpose(campaign, act, clash.check) or actor_of(campaign, act).pool.ability_name
        self._title.setText(f"{actor_name(campaign, act)}: {what}")
        if is_new and act.roll:
            self._dice.show_dice(highest_marked(act.roll.faces))
            self._rust_die.show_dice([Die(act.roll.rust_die)])
            self._working.setText(act.roll.working)
            show_if(self._rust, bool(act.roll.rust_die))
        side, faulty = clash.first, bool(malfunctioning(play, clash))
        self._score.setText(f"{side.total} vs {side.challenge + side.hindrance}")
        asked = state if isinstance(state, GiveOrPush) and not faulty else None
        won = isinstance(state, Outcome) and state.attains[0]
        self._verdict.setText(_verdict(state))
        self._danger.say(f"Danger: {act.danger}" if act.danger and not won else "")
        self._secret.say("" if won else secret_words(act))
        self._show_bill(campaign, asked)
        steps = steps_of(self._desk, campaign, play, narrow=True)
        self._owed.show_lines([it for it in steps if faulty or it[0] != clash.id])
        going = self._next if asked else self._choice
        had_focus = going.hasFocus() or hold_focus(going)
        if had_focus:
            self.setFocus()
        show_if(self._choice, asked is not None)
        show_if(self._next, asked is None)
        if had_focus:
            self.focus_next_step()
        show_if(self._leave_effect, won and not (act.overcomes or act.sustains))

    def focus_next_step(self) -> None:
        (self._give if self._choice.isVisibleTo(self) else self._next).setFocus()

    def offer(self, price: ReservedPrice) -> bool:
        """Whether there is a Push to offer it for."""
        if self._bill and self._billing.isVisibleTo(self):
            self._bill.offer(price)
            return True
        return False

    def _show_bill(self, campaign: Campaign, asked: GiveOrPush | None) -> None:
        """The draft outlives the Push, so that undoing that brings it back."""
        assert self._shown
        play, act, clash = self._shown
        who = rustbelt_character(campaign, act.who)
        if asked and who and (play.id, asked.price) != self._billed:
            self._billed, self._bill = (play.id, asked.price), None
            clear(self._bills)
            if clash.check != "magic":
                self._bill = Bill(self._desk, [who], asked.price, checks()[clash.check].terms)
                self._bill.changed.connect(self._allow_push)
                self._bills.addWidget(self._bill)
        if self._bill and asked:
            self._bill.follow(campaign)
        show_if(self._billing, asked is not None and self._bill is not None)
        self._allow_push()

    def _allow_push(self) -> None:
        self._push.setEnabled(self._bill is None or self._bill.adds_up)

    def _give_up(self) -> None:
        assert self._shown
        play, _, clash = self._shown
        self._desk.document.apply("Give", answer(play.id, clash.id, "give"))
        self.focus_next_step()

    def _push_on(self) -> None:
        assert self._shown
        play, _, clash = self._shown
        payments = self._bill.payments if self._bill else {}
        edit = push_and_pay(play.id, clash.id, payments, self._desk.games)
        self._desk.document.apply("Push", edit)
        self.focus_next_step()

    def _affect(self) -> None:
        assert self._shown
        _, act, clash = self._shown
        others = (each for each in self._desk.document.shown.stage.present if each != act.who)
        leave_effect(self, self._desk, clash.first.total, next(others, act.who))


def _verdict(state: object) -> str:
    if isinstance(state, GiveOrPush):
        return f"Short by {state.price}"
    if not (isinstance(state, Outcome) and state.attains[0]):
        return "Gave"
    return "Pushed through" if state.prices[0] else "The goal, at no Price"

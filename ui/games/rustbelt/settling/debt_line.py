"""A debt's line, with the usual ways of paying it a click away."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.debt import Debt, Hit
from rustbelt_desktop.games.rustbelt.play.debts import (
    face_danger,
    pay,
    pay_with_life,
    take_toll,
    terms_of,
    waive,
)
from rustbelt_desktop.games.rustbelt.play.hits import damage_of
from rustbelt_desktop.games.rustbelt.play.state import DEBTS
from rustbelt_desktop.games.rustbelt.play.telling import debt_line, debt_words, hit_line
from rustbelt_desktop.games.rustbelt.price import HIGHEST_PRICE, usual_payments
from rustbelt_desktop.model.wording import capitalised
from ui.games.rustbelt.goal_dialogs import ask_number
from ui.games.rustbelt.paying.bill import split_debt
from ui.games.rustbelt.settling.hit_line import offer_after_the_roll
from ui.games.rustbelt.settling.line import Line, Wanted, small_button
from ui.state.desk import Desk
from ui.widgets.buttons import action
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import set_tip

MOST_TIMES = 9999
PAID_IN_LINE = ("price", "damage", "manaburn")
"""These come up under the pointer in a round, so Waive is kept in their menus."""


def debt_wanted(
    desk: Desk, campaign: Campaign, debt: Debt, narrow: bool, *, named: bool = True
) -> Wanted:
    words = debt_line(campaign, debt) if named else capitalised(f"owes {debt_words(debt)}")
    words += f": {debt.secret_reason}" if debt.secret_reason else ""
    return debt.id, (debt, words), partial(DebtLine, desk, debt, f"{words}.", narrow)


def damage_wanted(
    desk: Desk, campaign: Campaign, debt: Debt, hit: Hit, narrow: bool, figure: str
) -> Wanted:
    """It takes its hit's place until it is paid, so that the lines below stay where they are."""
    words = f"{hit_line(campaign, hit)}. {debt_line(campaign, debt)}."
    make = partial(DebtLine, desk, debt, words, narrow, hit, figure)
    return debt.id, (debt, hit, words, figure), make


class DebtLine(Line):
    def __init__(
        self,
        desk: Desk,
        debt: Debt,
        words: str,
        narrow: bool,
        hit: Hit | None = None,
        figure: str = "",
    ) -> None:
        super().__init__(desk, figure, words, waits=True, narrow=narrow)
        self._debt, self._hit = debt, hit
        ways = self._ways() if debt.debtors or debt.stranger else []
        if not ways or debt.kind not in PAID_IN_LINE:
            ways.append(
                small_button("Waive", self.doing("Waive", waive(debt)), "The GM lets it go.")
            )
        if hit:
            set_tip(self.words, damage_of(hit).working)
        self.offer(*ways)
        self.offer_menu("More for this debt", self._fill_menu)

    def _ways(self) -> list[QWidget]:
        debt = self._debt
        match debt.kind:
            case "manaburn":
                return [
                    small_button("Pay the Manaburn…", partial(self.manaburn_requested.emit, debt))
                ]
            case "danger":
                return [small_button("It has happened", self.doing("Danger", face_danger(debt)))]
            case "death":
                wound = self.doing("Mortal wound", pay_with_life(debt, outright=False))
                return [
                    small_button("Death", self.doing("Death", pay_with_life(debt))),
                    small_button("Mortal wound", wound, "Treated as shock."),
                ]
            case "blood_toll" | "sweat_toll":
                times = NumberInput(
                    "Times that the toll is taken", 1, MOST_TIMES, debt.times, prefix="× "
                )
                return [times, small_button("Take it", lambda: self._take(times.value()))]
            case _:
                return self._ways_to_pay() if debt.debtors else []

    def _ways_to_pay(self) -> list[QWidget]:
        debt, buttons = self._debt, list[QWidget]()
        usual = usual_payments(debt.amount, terms_of(debt)) if len(debt.debtors) == 1 else {}
        for name, payment in usual.items():
            paying = self.doing("Pay", pay(debt.id, {debt.debtors[0]: payment}, self.desk.games))
            buttons.append(small_button(payment.on_tracks, paying))
            buttons[-1].setAccessibleName(name)
        tip = "Over the tracks, an Injury, a Loss and the rest"
        return [*buttons, small_button("Split…", partial(split_debt, self, self.desk, debt), tip)]

    def _take(self, times: int, worsens: bool = True) -> None:
        self.desk.document.apply(
            "Take a toll", take_toll(replace(self._debt, times=times), worsens)
        )

    def _fill_menu(self, menu: QMenu) -> None:
        debt = self._debt
        if self._hit:
            offer_after_the_roll(menu, self, self._hit)
        if debt.kind == "blood_toll":
            action(menu, "Take It, but No Worse", partial(self._take, debt.times, False))
        if debt.amount:
            action(menu, "Change the Amount…", self._change)
        action(menu, "Waive", self.doing("Waive", waive(debt)))

    def _change(self) -> None:
        amount = ask_number(self, "Change what is owed", "Amount", self._debt.amount, HIGHEST_PRICE)
        if amount is not None:
            stored = DEBTS.item(self._debt.id).field(lambda it: it.amount)
            self.desk.document.apply("Change what is owed", stored.set(amount))

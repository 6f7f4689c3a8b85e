"""Damage that has been rolled: Hard Damage bought on top, and how the target takes it."""

from PySide6.QtCore import Signal

from rustbelt_desktop.games.rustbelt.combat.attack import Attack, bill_for_hit
from rustbelt_desktop.games.rustbelt.combat.damage import Damage
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.games.rustbelt.paying.bill import Bill
from ui.games.rustbelt.setup_or_result import OpenResult
from ui.games.rustbelt.table.combat.death import DeathChoice
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.dice_view import DiceView, Die
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, column, row

BUYING = "buys Hard Damage"


class DamageResult(OpenResult):
    finished = Signal()

    def __init__(self, desk: Desk, attack: Attack, damage: Damage) -> None:
        super().__init__(desk)
        self._attack, self._damage = attack, damage
        dice, self._total = DiceView(desk.settings), label("Lethal", "title")
        dice.show_dice([Die(face) for face in damage.faces])
        rolled = Panel(
            "",
            row((label(clip(attack.summary, LINE_LIMIT), "bold", wrap=True), 1), self._total),
            dice,
            quiet(attack.working(damage)),
        )
        self._bought = NumberInput("Hard Damage bought", 0, 999, prefix="+ ")
        self._cost, self._taken = Bill(desk), Bill(desk, "Take the damage", "Damage")
        buying = Panel(
            "",
            row(
                label("Hard Damage", "bold"),
                self._bought,
                (quiet("The attacker may buy more, point for point, as a Price."), 1),
            ),
            self._cost,
        )
        taking = Panel("Taking it", quiet("The attacker says where it lands."), self._taken)
        self._death = DeathChoice(desk.document, lambda: (attack.target, attack.weapon))
        lethal = Panel("Enough to kill", self._death)
        show_if(buying, attack.attacker is not None and not damage.lethal)
        show_if(taking, not damage.lethal)
        show_if(lethal, damage.lethal)
        body = FollowingScroll(column(rolled, buying, taking, lethal, STRETCH))
        self.setLayout(
            column((body, 1), row(STRETCH, button("Done", self.finished.emit)), spacing=4)
        )
        self._bought.valueChanged.connect(self._bill)
        for signal in (self._cost.settled, self._taken.settled, desk.document.changed):
            signal.connect(self._lock)
        if not damage.lethal:
            self._bill()

    @property
    def unsettled(self) -> bool:
        if self._damage.lethal:
            return not self._death.done
        return self._taken.owing or self._cost.owing

    def _bill(self) -> None:
        attack, bought = self._attack, self._bought.value()
        bill = bill_for_hit(self._damage, bought)
        total = bill.damage
        self._total.setText(f"{total} damage")
        how = f"{attack.weapon}, with {bought} Hard bought" if bought else attack.weapon
        reason = f"takes a hit ({how})"
        if self._taken.owing:
            self._taken.change_due(total, reason)
        else:
            self._taken.start([attack.target.id], total, bill.damage_terms, reason, attack.about)
        if bought and self._cost.owing:
            self._cost.change_due(bought, BUYING)
        else:
            buyers = [attack.attacker.id] if attack.attacker and bought else []
            self._cost.start(buyers, bill.price, bill.price_terms, BUYING)
        show_if(self._cost, bool(bought))

    def _lock(self) -> None:
        self._bought.setEnabled(not self._cost.receipt and not self._taken.receipt)

"""The damage of combat magic: one die with as many sides as the Power."""

from PySide6.QtCore import QTimer, Signal

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.combat.damage import Gamble, roll_damage
from rustbelt_desktop.games.rustbelt.magic.casting import Casting
from rustbelt_desktop.games.rustbelt.magic.power import MOST_POWER
from rustbelt_desktop.games.rustbelt.price import AS_DAMAGE
from rustbelt_desktop.log.lines import add_to_log
from ui.games.rustbelt.paying.bill import Bill
from ui.games.rustbelt.pickers.hardening_picker import HardeningPicker
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.dice_view import DIE_WIDTH, DiceView, Die
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import Panel, column, holding, row


class DamagePanel(Panel):
    grown = Signal(object)
    """The widget that has come into it."""
    owing_changed = Signal()

    def __init__(self, desk: Desk, casting: Casting, power: int) -> None:
        self._total = 0
        self._desk, self._casting = desk, casting
        self._sides = NumberInput("Sides of the damage die", 1, MOST_POWER, power, prefix="d")
        self._hardening = HardeningPicker()
        self._dice, self._result = DiceView(desk.settings), label("", "bold", wrap=True)
        self._dice.setFixedSize(DIE_WIDTH, DIE_WIDTH)
        cast = ((each.id, each.title) for each in rustbelt_cast(desk.document.shown))
        self._target = ChoiceInput("Who is hit", ((None, "Who is hit?"), *cast))
        self._bill = Bill(desk, "Take the damage", "Damage")
        self._rolled = holding(column(row(self._dice, (self._result, 1), self._target), self._bill))
        self._target.currentIndexChanged.connect(self._hand_over)
        self._button = button("Roll damage", self._roll)
        super().__init__(
            "Damage", self._hardening, self._rolled, actions=(self._sides, self._button)
        )
        self._rolled.hide()
        self._bill.settled.connect(self.owing_changed)
        self._sides.valueChanged.connect(self._hardening.show_largest)
        self._hardening.show_largest(self._sides.value())

    @property
    def owing(self) -> bool:
        return self._target.chosen is not None and self._bill.owing

    def _roll(self) -> None:
        gamble, hardening = Gamble(dice=1, sides=self._sides.value()), self._hardening.hardening
        damage = self._desk.roll(self, lambda dice: roll_damage(dice, gamble, hardening))
        if damage is None:
            return
        casting = self._casting
        text = f"{casting.who} ({casting.spell.title}): {damage.total} damage"
        entry = LogEntry(text=text, working=damage.working, about=casting.about)
        if self._desk.document.apply("Roll damage", add_to_log(entry)):
            self._total = damage.total
            self._dice.show_dice([Die(damage.faces[0], gamble.sides, marked=True)])
            self._result.setText(f"{damage.total} damage: {damage.working}")
            show_if(self._rolled, True)
            self._hand_over()

    def _hand_over(self) -> None:
        show_if(self._bill, self._target.chosen is not None)
        if target := self._target.chosen:
            reason = f"takes a hit ({self._casting.spell.title})"
            self._bill.start([target], self._total, AS_DAMAGE, reason, self._casting.about)
            QTimer.singleShot(0, self, lambda: self.grown.emit(self._bill))  # once it is filled
        self.owing_changed.emit()

"""The turn of whoever is acting: the attack, its check and its damage."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hundred_lite.character import MOST_DAMAGE_DICE
from rustbelt_desktop.campaign.hundred_lite.conflict import Conflict, Lingering, Strike
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.hundred_lite.combatants import as_it_stands
from rustbelt_desktop.games.hundred_lite.exchange import (
    Exchange,
    aim,
    exchange_of,
    possible_targets,
)
from rustbelt_desktop.games.hundred_lite.hits import (
    end_lingering,
    hit_by,
    lingering_due,
    lingering_hit,
    lingering_words,
    record_damage,
    roll_for,
    settle_lingering,
)
from rustbelt_desktop.games.hundred_lite.people import COMBATANTS
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.hundred_lite.rolling.check_roller import CheckRoller
from ui.games.hundred_lite.rolling.hit_rows import hit_rows, roll_hit
from ui.games.hundred_lite.rolling.outcome_view import LastRollView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import Slot, button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import ElidedLabel, Hint
from ui.widgets.layouts import Panel, add_to, captioned, clear, column, holding, row
from ui.widgets.picker import Picker
from ui.widgets.tab_order import focus_near

STRIKES: dict[Strike | None, str] = {
    "misses": "The attack misses.",
    "hits": "The attack hits: roll damage.",
    "deadly": "A lethal blow: roll damage, and it is ticked.",
}
MOST_OFFERED = 20


class TurnPanel(Panel):
    def __init__(self, desk: Desk, campaign: Part[Campaign], dealt: Slot) -> None:
        self._desk, self._campaign = desk, campaign
        self._exchange: Exchange | None = None
        self._offered: object = None
        self._who, self._strike, self._due = ElidedLabel("", "bold"), Hint(), column(spacing=4)
        self._target = Picker(desk, "Target of the attack", possible_targets, "Nobody")
        self._attack = ChoiceInput("Attack")
        self._dice = NumberInput("Damage dice", 1, MOST_DAMAGE_DICE, suffix="d10")
        self._damage = button("Roll damage", self._roll_damage)
        self._aim = holding(
            row(
                (captioned("Attacks", self._target), 2),
                (captioned("With", row((self._attack, 1), self._dice, spacing=4)), 3),
                spacing=4,
            )
        )
        super().__init__(
            "",
            self._due,
            self._who,
            self._aim,
            CheckRoller(desk, campaign, self._damage),
            LastRollView(desk, campaign),
            self._strike,
            hit_rows(desk, campaign, dealt),
        )
        self.setAccessibleName("This turn")
        self.body.setSpacing(6)
        for choice in (self._target, self._attack):
            choice.activated.connect(self._take_aim)
        self._dice.valueChanged.connect(self._keep_dice)
        for part in (
            campaign.field(lambda it: it.characters),
            campaign.field(lambda it: it.hundred_lite.conflict),
        ):
            part.watch(self, self._show)

    def _show(self, _: object) -> None:
        campaign = self._campaign.value
        conflict, before = as_it_stands(campaign), self._exchange
        self._exchange = exchange = exchange_of(campaign)
        self._offer_lingering(conflict)
        self._aim.setVisible(exchange is not None)
        self._damage.setVisible(exchange is not None)
        self._strike.say(STRIKES.get(conflict.strike, ""))
        if exchange is None:
            self._who.setText("Nobody is acting. Anyone can make a check.")
            return
        defends = f", and {exchange.roller.name} rolls to defend" if exchange.defended else ""
        self._who.setText(f"{exchange.attacker.name} acts{defends}")
        target = exchange.target.combatant if exchange.target else None
        self._target.choose(target.id if target else None)
        attacks = [(it.id, it.text or it.stats) for it in exchange.attacker.attacks]
        self._attack.offer(attacks or [(None, "Whatever is to hand")])
        self._attack.choose(exchange.attack.id)
        if before is None or before.attack != exchange.attack:
            self._dice.show_value(exchange.attack.dice)

    def _take_aim(self) -> None:
        if acting := self._campaign.value.hundred_lite.conflict.acting:
            edit = aim(acting, self._target.chosen, self._attack.chosen)
            self._desk.document.apply("Change the attack", edit)

    def _keep_dice(self, count: int) -> None:
        """For one who has no attack on a sheet."""
        acting = self._campaign.value.hundred_lite.conflict.acting
        if acting and self._attack.chosen is None:
            dice = COMBATANTS.item(acting).field(lambda it: it.dice)
            self._desk.document.apply("Change the attack", dice.set(count), dice)

    def _roll_damage(self) -> None:
        if exchange := self._exchange:
            attack = replace(exchange.attack, dice=self._dice.value())
            roll_hit(self, self._desk, hit_by(exchange.attacker, attack, exchange.target))
            if self._desk.document.shown.hundred_lite.hits:
                focus_near(self, "Apply")

    def _offer_lingering(self, conflict: Conflict) -> None:
        due = [(who.id, who.title, it) for who, it in lingering_due(conflict)[:MOST_OFFERED]]
        if due != self._offered:
            self._offered = due
            clear(self._due)
            add_to(self._due, *(self._lingering(*each) for each in due))

    def _lingering(self, combatant_id: str, name: str, lingering: Lingering) -> QWidget:
        document, words = self._desk.document, Hint()
        settle = settle_lingering(combatant_id, lingering.id)

        def roll() -> None:
            hit = lingering_hit(document.campaign, combatant_id, lingering)
            if damage := self._desk.roll(self, partial(roll_for, document.campaign, hit)):
                rolled = record_damage(hit, damage, lingering=True)
                document.apply("Roll damage", in_one_step(rolled, settle))

        ending = end_lingering(combatant_id, lingering.id)
        line = holding(
            row(
                (words, 1),
                button("Roll again", roll, primary=True),
                button("Skip", lambda: document.apply("Skip persistent damage", settle)),
                button("End it", lambda: document.apply("End persistent damage", ending)),
                spacing=4,
            )
        )
        words.say(
            f"{shorten(name, LABEL_LIMIT)}: {lingering_words(self._campaign.value, lingering)}"
        )
        return line

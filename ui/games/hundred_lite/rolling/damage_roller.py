"""Damage by anyone to anyone, in or out of a fight."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hundred_lite.character import MOST_DAMAGE_DICE, Attack
from rustbelt_desktop.campaign.hundred_lite.rolls import Hit
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.hundred_lite.damage import roll_location
from rustbelt_desktop.games.hundred_lite.exchange import exchange_of
from rustbelt_desktop.games.hundred_lite.hits import hit_by, record_location
from rustbelt_desktop.games.hundred_lite.people import everyone, person, woundable
from ui.games.hundred_lite.rolling.hit_rows import damage_options, hit_rows, roll_hit
from ui.games.hundred_lite.rolling.outcome_view import LastRollView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.layouts import Flow, captioned, column, row
from ui.widgets.picker import Picker


class DamageRoller(QWidget):
    """In a fight it follows the turn."""

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._desk, self._campaign = desk, campaign
        self._turn: object = None
        self._attacker = Picker(desk, "Damage by", everyone, "Anything")
        self._victim = Picker(desk, "Damage to", woundable, "Nobody yet")
        self._attack = ChoiceInput("Attack")
        self._dice = NumberInput("Damage dice", 1, MOST_DAMAGE_DICE, 2, suffix="d10")
        hits = hit_rows(desk, campaign)
        self.setLayout(
            column(
                row((captioned("By", self._attacker), 1), (captioned("To", self._victim), 1)),
                row((self._attack, 1), self._dice, spacing=4),
                damage_options(campaign),
                Flow(
                    button("Roll damage", lambda: roll_hit(self, desk, self._hit), primary=True),
                    button(
                        "Type it", lambda: hits.add(self._hit), tip="Damage or healing, unrolled"
                    ),
                    button("Hit location", self._locate, tip="Roll only for where it lands."),
                    spacing=4,
                ),
                LastRollView(desk, campaign),
                hits,
            )
        )
        self._attacker.activated.connect(self._take_attacker)
        self._attack.activated.connect(self._take_attack)
        for part in (
            campaign.field(lambda it: it.characters),
            campaign.field(lambda it: it.hundred_lite.conflict),
        ):
            part.watch(self, self._follow)

    @property
    def _hit(self) -> Hit:
        campaign = self._campaign.value
        attack = replace(self._attack.chosen or Attack(), dice=self._dice.value())
        attacker, victim = (person(campaign, it.chosen) for it in (self._attacker, self._victim))
        return hit_by(attacker, attack, victim)

    def _follow(self, _: object) -> None:
        exchange = exchange_of(self._campaign.value)
        turn = exchange and (
            exchange.attacker.id,
            exchange.target and exchange.target.id,
            exchange.attack,
        )
        if exchange and turn != self._turn:
            self._attacker.choose(exchange.attacker.id)
            self._victim.choose(exchange.target.id if exchange.target else None)
            self._offer_attacks()
            self._attack.choose(exchange.attack)
            self._dice.setValue(exchange.attack.dice)
        self._turn = turn
        self._offer_attacks()

    def _offer_attacks(self) -> None:
        attacker = person(self._campaign.value, self._attacker.chosen)
        attacks = attacker.attacks if attacker else ()
        self._attack.offer([*((it, it.summary) for it in attacks), (None, "Any attack")])

    def _take_attacker(self) -> None:
        self._offer_attacks()
        self._attack.setCurrentIndex(0)
        self._take_attack()

    def _take_attack(self) -> None:
        if self._attack.chosen:
            self._dice.setValue(self._attack.chosen.dice)

    def _locate(self) -> None:
        if location := self._desk.roll(self, roll_location):
            self._desk.document.apply("Roll a hit location", record_location(location))

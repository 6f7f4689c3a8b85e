"""A d100 check, plain or opposed, with its odds before the roll."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.hundred_lite.attributes import HIGHEST_RATING
from rustbelt_desktop.campaign.hundred_lite.degrees import SUCCESSES
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.hundred_lite.checks import check_odds, success_chance
from rustbelt_desktop.games.hundred_lite.exchange import exchange_of
from rustbelt_desktop.games.hundred_lite.opposition import opposed_odds, skills_of, stances
from rustbelt_desktop.games.hundred_lite.people import everyone, person
from rustbelt_desktop.games.hundred_lite.plans import Plan, turn_plan
from rustbelt_desktop.model.wording import percent
from ui.games.hundred_lite.rolling.at_once import make_check
from ui.games.hundred_lite.rolling.check_picker import CheckPicker
from ui.games.hundred_lite.rolling.outcome_view import LastRollView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, Child, Flow, add_to, captioned, column, holding, row
from ui.widgets.odds_chart import Bar, OddsChart
from ui.widgets.picker import Picker
from ui.widgets.typed_dice import FacesField

NEITHER = ("neither", "Neither")


class CheckRoller(QWidget):
    """In a fight it follows the turn. Add a result or a chart to `body`."""

    odds_changed = Signal(object)
    """With the bars of a chart."""

    def __init__(self, desk: Desk, campaign: Part[Campaign], *beside_roll: Child) -> None:
        super().__init__()
        self._desk, self._campaign = desk, campaign
        self._turn: object = None
        self._stance = ""
        self.picker = CheckPicker(desk, "Who rolls")
        self._against = Picker(desk, "Against", everyone, "Anyone")
        self._skill = ChoiceInput("Their skill")
        self._opposed = QCheckBox("The GM rolls too")
        self._opposition = NumberInput("Opposition", 0, HIGHEST_RATING, suffix="%")
        self._chance, self._faces = label("", "bold"), FacesField(desk)
        self._faces.returnPressed.connect(self._roll)
        rival = row(
            (captioned("Against", self._against), 1),
            (captioned("Their skill", self._skill), 1),
            spacing=4,
        )
        opposed = column(STRETCH, row(self._opposed, self._opposition, STRETCH), spacing=0)
        self.body = column(
            self.picker,
            Flow(holding(rival), holding(opposed), column_width=220),
            row(
                self._faces,
                button("Roll d100", self._roll, primary=True),
                *beside_roll,
                STRETCH,
                self._chance,
                spacing=4,
            ),
        )
        self.setLayout(self.body)
        self.setFocusProxy(self.picker.who)
        self._against.activated.connect(self._offer_skills)
        self._skill.activated.connect(self._take_stance)
        self._opposed.toggled.connect(self._take_stance)
        self._opposition.valueChanged.connect(self.show_odds)
        self.picker.changed.connect(self.show_odds)
        for part in (
            campaign.field(lambda it: it.characters),
            campaign.field(lambda it: it.hundred_lite.conflict),
        ):
            part.watch(self, self._follow)

    @property
    def plan(self) -> Plan:
        opposition = self._opposition.value() if self._opposed.isChecked() else None
        return replace(self.picker.plan, against=self._against.chosen, opposition=opposition)

    def take(self, plan: Plan) -> None:
        self._against.choose(plan.against)
        self._opposed.setChecked(plan.opposition is not None)
        self._skill.choose(NEITHER)
        self._offer_skills()
        self.picker.take(plan)
        if plan.opposition is not None:
            self._opposition.setValue(plan.opposition)

    def _follow(self, _: object) -> None:
        campaign = self._campaign.value
        exchange = exchange_of(campaign)
        turn = exchange and (
            campaign.hundred_lite.conflict.round,
            exchange.attacker.id,
            exchange.target and exchange.target.id,
            exchange.attack.id,
        )
        if exchange and turn != self._turn:
            opposition = stances()["neither"].opposition if self._opposed.isChecked() else None
            self.take(replace(turn_plan(exchange), opposition=opposition))
        self._turn = turn
        self._offer_skills()

    def _offer_skills(self) -> None:
        rival = person(self._campaign.value, self._against.chosen)
        skills = skills_of(rival.character if rival else None)
        self._skill.offer((skill, skill[1]) for skill in (NEITHER, *skills))
        if self._skill.chosen[0] != self._stance:
            self._take_stance()

    def _take_stance(self) -> None:
        """A skill bends the player's roll or the GM's, never both."""
        self._stance = self._skill.chosen[0]
        stance, opposed = stances()[self._stance], self._opposed.isChecked()
        self.picker.set_difficulty("normal" if opposed else stance.difficulty)
        self._opposition.setValue(stance.opposition)
        self._opposition.setEnabled(opposed)
        self.show_odds()

    def show_odds(self) -> None:
        plan = self.plan
        if plan.opposition is not None:
            verdicts = opposed_odds(plan.target, plan.difficulty, plan.opposition)
            bars = [Bar(key.title(), chance, key == "wins") for key, chance in verdicts.items()]
            self._chance.setText(f"{percent(verdicts['wins'])} to win")
        else:
            degrees = check_odds(plan.target, plan.difficulty)
            bars = [Bar(key.title(), chance, key in SUCCESSES) for key, chance in degrees.items()]
            chance = success_chance(plan.target, plan.difficulty)
            self._chance.setText(f"{percent(chance)} to succeed")
        self.odds_changed.emit(bars)

    def _roll(self) -> None:
        make_check(self, self._desk, self.plan, faces=self._faces)


def charted_roller(desk: Desk, campaign: Part[Campaign]) -> CheckRoller:
    """With the last roll and the odds of each degree under it."""
    roller, chart = CheckRoller(desk, campaign), OddsChart("Odds of the check")
    add_to(roller.body, LastRollView(desk, campaign), chart)
    roller.odds_changed.connect(chart.show_bars)
    roller.show_odds()
    return roller

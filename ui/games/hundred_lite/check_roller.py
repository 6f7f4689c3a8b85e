"""A d100 check, plain or opposed, with its odds before the roll."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.attributes import HIGHEST_RATING
from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES, SUCCESSES
from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.hundred_lite.checks import check_odds, roll_check, success_chance
from rustbelt_desktop.games.hundred_lite.opposition import Contest, opposed_odds, skills_of, stances
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import percent
from ui.games.hundred_lite.check_picker import CheckPicker, check_dice
from ui.games.hundred_lite.outcome_view import OutcomeView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, captioned, column, row
from ui.widgets.odds_chart import Bar, OddsChart


class CheckRoller(QWidget):
    rolled = Signal(object)

    def __init__(self, desk: Desk, characters: Part[Cast]) -> None:
        super().__init__()
        self._desk, self._characters = desk, characters
        self.picker = CheckPicker(desk, "Who rolls")
        self._against, self._skill = ChoiceInput("Against"), ChoiceInput("Their skill")
        self._opposed = QCheckBox("The GM rolls too")
        self._opposition = NumberInput("Opposition", 0, HIGHEST_RATING, suffix="%")
        self._chance, self._chart = label("", "bold"), OddsChart("Odds of the check")
        self._outcome = OutcomeView(desk.settings)
        self._stance: str | None = None
        roll = button("Roll d100", self._roll, primary=True)
        rival = (
            (captioned("Against", self._against), 1),
            (captioned("Their skill", self._skill), 1),
        )
        self.setLayout(
            column(
                self.picker,
                row(*rival),
                row(self._opposed, self._opposition, STRETCH),
                row(roll, STRETCH, self._chance),
                self._outcome,
                self._chart,
            )
        )
        self.setFocusProxy(self.picker.who)
        self._against.activated.connect(self._offer_skills)
        self._skill.activated.connect(self._take_stance)
        self._opposed.toggled.connect(self._take_stance)
        self._opposition.valueChanged.connect(self._show_odds)
        self.picker.changed.connect(self._show_odds)
        desk.document.replaced.connect(self._outcome.hide)
        characters.watch(self, self._offer_rivals)

    def _offer_rivals(self, characters: tuple[Any, ...]) -> None:
        npcs = ((each.id, each.title) for each in characters if not each.is_player_character)
        self._against.offer([(None, "Anyone"), *npcs])
        self._offer_skills()

    def _offer_skills(self) -> None:
        skills = skills_of(find(self._characters.value, self._against.chosen))
        self._skill.offer((skill, skill[1]) for skill in (("neither", "Neither"), *skills))
        if self._skill.chosen[0] != self._stance:
            self._take_stance()

    def _take_stance(self) -> None:
        """A skill bends the player's roll or the GM's, never both."""
        self._stance = self._skill.chosen[0]
        stance, opposed = stances()[self._skill.chosen[0]], self._opposed.isChecked()
        self.picker.set_difficulty("normal" if opposed else stance.difficulty)
        self._opposition.setValue(stance.opposition)
        self._opposition.setEnabled(opposed)
        self._show_odds()

    def _show_odds(self) -> None:
        target, difficulty = self.picker.target.value(), self.picker.difficulty.chosen
        if self._opposed.isChecked():
            verdicts = opposed_odds(target, difficulty, self._opposition.value())
            bars = [Bar(key.title(), chance, key == "wins") for key, chance in verdicts.items()]
            self._chance.setText(f"{percent(verdicts['wins'])} to win")
        else:
            degrees = check_odds(target, difficulty)
            bars = [Bar(key.title(), chance, key in SUCCESSES) for key, chance in degrees.items()]
            self._chance.setText(f"{percent(success_chance(target, difficulty))} to succeed")
        self._chart.show_bars(bars)

    def _contest(self, dice: Dice) -> Contest:
        check = self.picker.roll(dice)
        if not self._opposed.isChecked():
            return Contest(check)
        return Contest(check, roll_check(dice, self._opposition.value(), purpose="the opposition"))

    def _roll(self) -> None:
        if contest := self._desk.roll(self, self._contest):
            rival = find(self._characters.value, self._against.chosen)
            entry = contest.entry(self.picker.character, self.picker.attribute_name, rival)
            self._desk.document.apply("Roll a check", add_to_log(entry))
            theirs = [Die(contest.opposition.face, SIDES)] if contest.opposition else []
            dice = [*check_dice(contest.check), *theirs]
            self._outcome.show_outcome(dice, contest.outcome.capitalize(), contest.working)
            self.rolled.emit(contest.check)

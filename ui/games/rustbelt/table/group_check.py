"""One mandated check for everyone who is ticked."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.play import Act
from rustbelt_desktop.games.rustbelt.checks import checks, mandated_checks
from rustbelt_desktop.games.rustbelt.play.declaring import in_the_round, the_round
from rustbelt_desktop.games.rustbelt.play.rolling import roll_checks
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.rustbelt.settling.line import Lines
from ui.games.rustbelt.settling.steps import steps_of
from ui.games.rustbelt.spells.casting.manaburn_dialog import offer_manaburn
from ui.games.rustbelt.task_setup import challenge_input
from ui.games.rustbelt.typed_rolls import die_field
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import Hint, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, add_to, clear, row
from ui.widgets.tick_list import ElidedCheckBox


class _Member(QWidget):
    def __init__(self, desk: Desk, name: str, ticked: bool) -> None:
        super().__init__()
        self.tick, self.typed = ElidedCheckBox(name), die_field(desk, name)
        self.tick.setAccessibleName(f"Check {name}")
        self.tick.setChecked(ticked)
        self.setLayout(row((self.tick, 1), self.typed, spacing=2))


class GroupCheck(Panel):
    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__("Group check")
        self._desk = desk
        self._members: dict[str, _Member] = {}
        self._names: list[tuple[str, str]] = []
        kinds = ((key, check.name) for key, check in mandated_checks().items())
        self._kind = ChoiceInput("Kind of group check", kinds)
        self._ability = ChoiceInput(
            "Ability of the group", ((it, it.title()) for it in ABILITY_KEYS)
        )
        self._challenge = challenge_input("Challenge of the group check")
        self._roll = button("Roll for all ticked", self._roll_all)
        self._terms, self._hint = quiet(), Hint()
        self._ticks, self._results = (
            Flow(column_width=170, spacing=4),
            Lines("The group's results", offer_manaburn),
        )
        self._results.afterwards = self._roll
        controls = row(self._kind, self._ability, self._challenge, STRETCH, self._roll, spacing=4)
        add_to(self.body, controls, self._terms, self._ticks, self._hint, self._results)
        self._kind.activated.connect(self._show_terms)
        campaign.watch(self, self._show)
        self._show_terms()

    def _show_terms(self) -> None:
        check = checks()[self._kind.chosen]
        show_if(self._challenge, not check.against_rust)
        show_if(self._ability, check.ability is None)
        paid = "Manaburn" if self._kind.chosen == "magic" else check.terms.summary
        self._terms.setText(f"{check.when}. {check.rolled}. A Push: {paid}.")

    def _show(self, campaign: Campaign) -> None:
        people = [
            it for it in in_the_round(campaign).values() if not (it.dead or it.tracks.in_shock)
        ]
        if (names := [(it.id, it.title) for it in people]) != self._names:
            ticks = {key: member.tick.isChecked() for key, member in self._members.items()}
            self._names, self._members = names, {}
            clear(self._ticks)
            for who in people:
                ticked = ticks.get(who.id, who.is_player_character)
                self._members[who.id] = _Member(
                    self._desk, shorten(who.title, BUTTON_LIMIT), ticked
                )
                self._ticks.addWidget(self._members[who.id])
            self._roll.setEnabled(bool(people))
        latest = [play for play in campaign.rustbelt.plays if play.kind == "group"][-1:]
        self._results.show_lines(
            [it for play in latest for it in steps_of(self._desk, campaign, play)]
        )

    def _roll_all(self) -> None:
        campaign, key = self._desk.document.campaign, self._kind.chosen
        check = checks()[key]
        told = {act.who for act in the_round(campaign).acts if act.always_gives}
        acts = [
            Act(
                who=each,
                ability=check.ability or self._ability.chosen,
                challenge=scene_rust(campaign) if check.against_rust else self._challenge.value(),
                always_gives=each in told,
                typed=member.typed.text(),
            )
            for each, member in self._members.items()
            if member.tick.isChecked()
        ]
        try:
            if not acts:
                raise InputError("Tick those who make the check.")
            edit = roll_checks(campaign, "group", key, acts, self._desk.dice)
        except InputError as error:
            self._hint.say(str(error))
            return
        self._hint.say("")
        for member in self._members.values():
            member.typed.clear()
        if self._desk.document.apply("Group check", edit):
            self._results.focus_next_step()

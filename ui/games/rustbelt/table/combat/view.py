"""The Combat tab. Whether a blow lands is a conflict; this is what it then does."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.games.rustbelt.combat.attack import CONCUSSION, Attack, ways_to_fight
from rustbelt_desktop.games.rustbelt.combat.damage import Damage
from rustbelt_desktop.games.rustbelt.price import pay_price
from rustbelt_desktop.games.rustbelt.strain import strain_working, total_strain
from rustbelt_desktop.games.rustbelt.task import Task
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.rustbelt.big_button import big_button
from ui.games.rustbelt.receipt import Receipt, commit
from ui.games.rustbelt.requests import SetUpTask
from ui.games.rustbelt.setup_or_result import SetupOrResult
from ui.games.rustbelt.table.combat.attack_panel import AttackPanel
from ui.games.rustbelt.table.combat.damage_result import DamageResult
from ui.games.rustbelt.table.combat.death import DeathChoice
from ui.games.rustbelt.table.combat.malfunction_panel import MalfunctionPanel
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import Hint, label, quiet
from ui.widgets.layouts import STRETCH, Flow, Panel, Scrolled, column, holding, row


class CombatView(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._panel, self._malfunction = AttackPanel(self.campaign), MalfunctionPanel(desk)
        self._dice, self._hint = label("", "numeral", wrap=True), Hint()
        self._roll_button = big_button("Roll damage", self._roll)
        self._helpless = quiet()
        self._death = DeathChoice(
            desk.document, lambda: (self._panel.target.character, "a Killing Blow")
        )
        blast = Panel(
            "Blast indoors",
            quiet(f"Tough against {CONCUSSION.challenge}, or the target is knocked out."),
            row(button("Concussion check", self._concussion), STRETCH),
        )
        endings = column(Panel("Killing Blow", self._helpless, self._death), (blast, 1))
        extras = Flow(self._guide(), holding(endings), column_width=280)
        body = Scrolled(column(self._panel, self._malfunction, extras, STRETCH))
        footer = row((column(self._dice, self._hint, spacing=0), 1), self._roll_button)
        setup = holding(column((body, 1), footer, spacing=4))
        self._flow = SetupOrResult(desk, setup, "Back to the damage not yet taken")
        self.setLayout(column(self._flow))
        self._panel.changed.connect(self._show_attack)
        self._panel.target.activated.connect(self._death.start_afresh)
        self._malfunction.changed.connect(self._show_attack)
        self._malfunction.hurt.connect(self._show_damage)
        present = set(self.campaign.value.stage.present)
        here = [it.id for it in self.campaign.value.characters if it.id in present and can_roll(it)]
        self._panel.pick(here[0] if here else None, here[-1] if here else None, None)
        self.campaign.field(lambda it: it.log).watch(self, lambda _: self._show_attack())

    def load(self, attacker: str | None, target: str | None, weapon: str | None) -> None:
        self._start_afresh()
        self._panel.pick(attacker, target, weapon)

    def _guide(self) -> QWidget:
        rows = []
        for way in ways_to_fight().values():
            load = button(way.ability.title(), partial(self._fight_with, way.ability))
            load.setAccessibleName(f"Fight with {way.ability.title()}")
            rows.append(row(load, (quiet(way.how), 1)))
        return Panel("Which Ability?", column(*rows, spacing=2), STRETCH)

    def _fight_with(self, ability: str) -> None:
        self.desk.ask_tray(SetUpTask(Task(self._panel.attacker.chosen, ability, "fight")))

    def _concussion(self) -> None:
        task = replace(CONCUSSION, character=self._panel.target.chosen)
        self.desk.ask_tray(SetUpTask(task))

    @property
    def _attack(self) -> Attack | None:
        fault = self._malfunction.fault
        return self._panel.attack(fault.arms_lost if fault else 0)

    def _show_attack(self) -> None:
        self._malfunction.show_for(self._panel.attacker.character, self._panel.weapon.chosen)
        attack = self._attack
        self._roll_button.setEnabled(attack is not None)
        self._death.setEnabled(attack is not None)
        who = shorten(attack.target.title, LABEL_LIMIT) if attack else "the target"
        self._helpless.setText(f"If {who} is helpless there is no roll. The attacker chooses:")
        if attack is None:
            self._dice.setText("")
            self._hint.say("Nobody can fight yet. Make characters on the Cast page.")
            return
        self._panel.hardening.show_largest(attack.gamble.largest)
        hard = f" + {attack.hard}" if attack.hard else ""
        self._dice.setText(f"Level {attack.level}: {attack.gamble.summary}{hard}")
        self._hint.say(self._malfunction.advice)

    def _roll(self) -> None:
        attack = self._attack
        if not attack or not (damage := self.desk.roll(self, attack.roll)):
            return
        who, strains = attack.attacker, self._panel.strains.ticked
        entry = attack.entry(damage, strain_working(who, strains) if who else "")
        edits = [pay_price(who, total_strain(strains))] if who else []
        result = self._show_damage(attack, damage, commit(self.document, "Roll", entry, *edits))
        result.finished.connect(self._start_afresh)

    def _show_damage(self, attack: Attack, damage: Damage, rolled: Receipt) -> DamageResult:
        result = DamageResult(self.desk, attack, damage)
        result.finished.connect(self._flow.set_aside)
        self._flow.show_result(result, rolled)
        return result

    def _start_afresh(self) -> None:
        for part in (self._panel, self._malfunction, self._death):
            part.start_afresh()
        self._flow.set_aside()
        self._show_attack()

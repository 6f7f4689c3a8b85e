"""Rolling damage, and then dealing it. The roll and the harm are separate undo steps."""

from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS, HIGHEST_RATING
from rustbelt_desktop.campaign.hundred_lite.character import MOST_DAMAGE_DICE, HundredLiteCharacter
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.hundred_lite.damage import Blow, roll_damage, roll_location
from rustbelt_desktop.games.hundred_lite.victims import Victim, victims
from rustbelt_desktop.log.lines import add_to_log
from ui.games.hundred_lite.outcome_view import OutcomeView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.fields import CheckField
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import Hint, label, quiet, set_tip
from ui.widgets.layouts import STRETCH, Flow, captioned, column, holding, row

LETHAL = "a critical attack, or a fumbled defense"


class DamageRoller(QWidget):
    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._desk, self._campaign = desk, campaign
        self._victims: dict[str | None, Victim] = {}
        self._aimed: tuple[object, ...] = ()
        records = campaign.field(lambda it: it.hundred_lite)
        self._attack, self._who = ChoiceInput("Attack"), ChoiceInput("Who is hit")
        self._dice = NumberInput("Damage dice", 1, MOST_DAMAGE_DICE, 2, suffix="d10")
        self._harms = ChoiceInput("Harms", ((key, key.title()) for key in ATTRIBUTE_KEYS))
        self._amount = NumberInput("Damage", 0, HIGHEST_RATING)
        self._resisted = NumberInput("Resisted", 0, HIGHEST_RATING)
        self._lethal = QCheckBox("Lethal blow")
        self._outcome, self._hint = OutcomeView(desk.settings), Hint()
        self._change = label("", "bold", wrap=True)
        self._apply, self._heal = button("Apply", self._deal), button("Heal", self._restore)
        faster = CheckField(records.field(lambda it: it.faster_damage), "Faster damage")
        set_tip(faster, "Roll one d10 and multiply it by the number of dice.")
        set_tip(self._lethal, f"With a deadly weapon, {LETHAL} takes the attribute to 0.")
        set_tip(self._heal, "Give this much back, up to the rating.")
        self._nobody = quiet("To deal damage, add someone to the conflict on the Oracle page.")
        numbers = row(captioned("Damage", self._amount), captioned("Resisted", self._resisted))
        self._dealing = holding(
            column(
                Flow(
                    holding(
                        row((captioned("Who is hit", self._who), 1), captioned("In", self._harms))
                    ),
                    holding(row(numbers, column(STRETCH, self._lethal), STRETCH)),
                    column_width=200,
                ),
                self._hint,
                row((self._change, 1), self._heal, self._apply, spacing=4),
            )
        )
        self.setLayout(
            column(
                row((self._attack, 1), self._dice, spacing=4),
                Flow(
                    faster,
                    CheckField(records.field(lambda it: it.hit_locations), "With hit location"),
                ),
                row(
                    button("Roll damage", self._roll, primary=True),
                    button("Hit location", self._locate, tip="Roll only for where it lands."),
                    STRETCH,
                    spacing=4,
                ),
                self._outcome,
                self._dealing,
                self._nobody,
            )
        )
        self._attack.activated.connect(self._take_attack)
        for choice in (self._who, self._harms):
            choice.activated.connect(self._show)
        for signal in (self._amount.valueChanged, self._resisted.valueChanged):
            signal.connect(self._show)
        self._lethal.toggled.connect(self._show)
        desk.document.replaced.connect(self._outcome.hide)
        for part in (
            campaign.field(lambda it: it.characters),
            records.field(lambda it: it.conflict),
        ):
            part.watch(self, self._offer)

    def aim_at(self, victim_id: str) -> None:
        self._who.choose(victim_id)
        self._show()

    @property
    def _victim(self) -> Victim | None:
        return self._victims.get(self._who.chosen)

    @property
    def _blow(self) -> Blow:
        return Blow(self._amount.value(), self._resisted.value(), self._lethal.isChecked())

    def _offer(self, _: object) -> None:
        campaign = self._campaign.value
        self._victims = {each.id: each for each in victims(campaign)}
        self._who.offer((key, each.name) for key, each in self._victims.items())
        npcs = (each for each in campaign.characters if isinstance(each, HundredLiteCharacter))
        attacks = (
            ((npc.id, attack), f"{npc.title}: {attack.summary}")
            for npc in npcs
            for attack in npc.attacks
        )
        self._attack.offer([(None, "Any attack"), *attacks])
        self._show()

    def _take_attack(self) -> None:
        if self._attack.chosen:
            _, attack = self._attack.chosen
            self._dice.setValue(attack.dice)
            self._harms.choose(attack.harms)
        self._show()

    def _show(self) -> None:
        victim, key = self._victim, self._harms.chosen
        self._dealing.setVisible(victim is not None)
        self._nobody.setVisible(victim is None)
        if victim is None:
            return
        if self._aimed != (aimed := (victim.id, key, victim.resistance(key))):
            self._aimed = aimed
            self._resisted.show_value(victim.resistance(key))
        before = victim.attributes[key]
        after = self._blow.dealt_to(before)
        hurts = after.current != before.current
        self._change.setText(
            victim.change_text(key, after) if hurts else f"{key.title()} {after.current}"
        )
        self._apply.setEnabled(hurts)
        self._heal.setEnabled(bool(self._amount.value() and before.damage))
        deadly = self._attack.chosen and self._attack.chosen[1].lethal
        self._hint.say(f"Lethal on {LETHAL}." if deadly else "")

    def _roll(self) -> None:
        records, count = self._campaign.value.hundred_lite, self._dice.value()
        damage = self._desk.roll(
            self,
            lambda dice: roll_damage(dice, count, records.faster_damage, records.hit_locations),
        )
        if damage:
            attacker, attack = self._attack.chosen or (None, None)
            entry = damage.entry(attack.text if attack else "", attacker)
            self._desk.document.apply("Roll damage", add_to_log(entry))
            dice = [Die(face, marked=True) for face in damage.faces]
            dice += [Die(damage.location.face)] if damage.location else []
            self._outcome.show_outcome(dice, damage.outcome, damage.working)
            self._amount.setValue(damage.total)

    def _locate(self) -> None:
        if location := self._desk.roll(self, roll_location):
            self._desk.document.apply("Roll a hit location", add_to_log(location.entry))
            self._outcome.show_outcome([Die(location.face)], location.name, location.working)

    def _deal(self) -> None:
        if victim := self._victim:
            key, blow = self._harms.chosen, self._blow
            edit = victim.change(key, blow.dealt_to(victim.attributes[key]), blow.working)
            self._settle("Apply damage", edit)

    def _restore(self) -> None:
        if victim := self._victim:
            key, amount = self._harms.chosen, self._amount.value()
            edit = victim.change(key, victim.attributes[key].lowered(-amount), f"{amount} healed")
            self._settle("Heal", edit)

    def _settle(self, label: str, edit: Edit) -> None:
        """The numbers are cleared, so that a second click cannot deal the same blow again."""
        if self._desk.document.apply(label, edit):
            self._amount.setValue(0)
            self._lethal.setChecked(False)

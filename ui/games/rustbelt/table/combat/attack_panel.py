"""Who hits whom with what, and the dice that come of it."""

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.games.rustbelt.combat.attack import Attack, armor_of, hazards, weapons_of
from ui.games.rustbelt.pickers.character_choice import CharacterChoice
from ui.games.rustbelt.pickers.effort_picker import StrainList
from ui.games.rustbelt.pickers.hardening_picker import HardeningPicker
from ui.games.rustbelt.table.gear_choice import GearChoice
from ui.state.part import Part
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import Flow, Panel, add_to, captioned, holding, row

ADVICE = (
    "Adjust for range or a cramped room. Armor of the wrong kind is worth less; "
    "a plated vehicle, 1 more."
)


class AttackPanel(Panel):
    changed = Signal()

    def __init__(self, campaign: Part[Campaign]) -> None:
        super().__init__("Attack")
        cast = campaign.field(lambda it: it.characters)
        self.attacker = CharacterChoice(cast, "Attacker", "Nobody: an accident")
        self.target = CharacterChoice(cast, "Target")
        self.weapon, self._armor = GearChoice("Weapon"), GearChoice("Armor")
        self._armed: Gear | None = None
        self._armored: Gear | None = None
        self._arms_level = NumberInput("Arms Level of the attack", 0, 10)
        self._adjustment = NumberInput("Adjustment", -10, 10)
        self._armor_value = NumberInput("Armor Value of the target", 0, 20)
        self._hard = NumberInput("Hard Damage built in", 0, 99)
        self.hardening = HardeningPicker()
        self.strains = StrainList("Tick what was not paid with a roll:", due=False)
        who = (
            row((captioned("Attacker", self.attacker), 1), (captioned("With", self.weapon), 1)),
            row((captioned("Target", self.target), 1), (captioned("Behind", self._armor), 1)),
        )
        numbers = (
            captioned("Arms Level", self._arms_level),
            captioned("Adjustment", self._adjustment),
            captioned("Armor Value", self._armor_value),
            captioned("Hard, built in", self._hard),
        )
        add_to(
            self.body,
            Flow(*map(holding, who), spacing=12, column_width=290),
            Flow(*map(holding, numbers), column_width=104),
            quiet(ADVICE),
            label("Hardening", "bold"),
            self.hardening,
            self.strains,
        )
        for choice in (self.attacker, self.target):
            choice.changed.connect(self._show_gear)
        for gear in (self.weapon, self._armor):
            gear.activated.connect(self._show_gear)
        for number in (self._arms_level, self._adjustment, self._armor_value, self._hard):
            number.valueChanged.connect(self.changed)
        self.hardening.changed.connect(self.changed)
        self._show_gear()

    def attack(self, arms_lost: int = 0) -> Attack | None:
        """`arms_lost` is to a malfunction."""
        weapon, target = self.weapon.gear, self.target.character
        if not weapon or not target:
            return None
        return Attack(
            self.attacker.character,
            weapon.name,
            target,
            self._arms_level.value(),
            self._armor_value.value(),
            self._adjustment.value() - arms_lost,
            self.hardening.hardening,
            self._hard.value(),
        )

    def pick(self, attacker: str | None, target: str | None, weapon: str | None) -> None:
        """Whatever is None stays as it is."""
        if attacker:
            self.attacker.pick(attacker)
        if target:
            self.target.pick(target)
        if weapon:
            self.weapon.choose(weapon)
        self._show_gear()

    def start_afresh(self) -> None:
        self._adjustment.setValue(0)
        self.hardening.reset()
        self.strains.reset()

    def _show_gear(self) -> None:
        """A figure that the GM has typed stands until the gear behind it changes."""
        attacker, target = self.attacker.character, self.target.character
        self.weapon.stock(
            self.attacker.chosen, [*(weapons_of(attacker) if attacker else ()), *hazards()]
        )
        self._armor.stock(self.target.chosen, armor_of(target) if target else ())
        if (weapon := self.weapon.gear) and weapon != self._armed:
            self._armed = weapon
            self._arms_level.show_value(weapon.arms_level)
            self._hard.show_value(weapon.hard_damage)
        if (armor := self._armor.gear) and armor != self._armored:
            self._armored = armor
            self._armor_value.show_value(armor.armor_value)
        self.strains.offer(attacker, True, self.weapon.chosen)
        self.changed.emit()

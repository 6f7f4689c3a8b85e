"""The malfunction roll, and the choice from its table."""

from functools import partial

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.games.rustbelt.combat.malfunction import GunMalfunction, roll_malfunction
from ui.games.rustbelt.receipt import Receipt, commit
from ui.games.rustbelt.table.gear_choice import GearChoice
from ui.state.desk import Desk
from ui.widgets.buttons import button
from ui.widgets.dice_view import DiceView, highest_marked
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet, set_tip, show_if
from ui.widgets.layouts import Flow, Panel, add_to, clear, column, holding, row


class MalfunctionPanel(Panel):
    changed = Signal()
    hurt = Signal(object, object, object)
    """The shooter is hit: the Attack, its Damage, and the Receipt of that roll."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("Malfunction")
        self._desk = desk
        self._who: RustbeltCharacter | None = None
        self._weapon: str | None = None
        self._rolled_for: str | None = None
        self._rolled = self._chosen = Receipt()
        self._fault: GunMalfunction | None = None
        self._gear = GearChoice("Gun or device")
        self._trait_dice = NumberInput("Trait dice held back", 0, 99, prefix="Trait dice ")
        set_tip(self._trait_dice, "Those that were not rolled for Performance. The highest counts.")
        self._roll_button = button("Roll", self._roll)
        self._roll_button.setAccessibleName("Roll for malfunction")
        self._dice, self._told = DiceView(desk.settings), label(wrap=True)
        self._choices = Flow(spacing=4, column_width=280)
        self._choosing = holding(
            column(
                quiet("The player picks; a worse one is allowed. For a device, read by severity."),
                self._choices,
            )
        )
        self._result = holding(column(row((self._told, 1), (self._dice, 1)), self._choosing))
        add_to(self.body, row((self._gear, 1), self._trait_dice, self._roll_button), self._result)
        self._gear.activated.connect(self._show_rate)

    @property
    def fault(self) -> GunMalfunction | None:
        """What has befallen the weapon of this attack."""
        return self._fault if self._chosen and self._rolled_for == self._weapon else None

    @property
    def advice(self) -> str:
        """About the weapon of this attack."""
        if fault := self.fault:
            return f"{fault.name}: no shot." if fault.stops_the_shot else ""
        if self._gear.gear is None or self._gear.chosen != self._weapon:
            return ""
        if not self._rolled or self._rolled_for != self._weapon:
            return "This weapon can malfunction: roll for that first."
        return "Pick the malfunction first." if self._choices.count() else ""

    def show_for(self, who: RustbeltCharacter | None, weapon: str | None) -> None:
        fallible = [gear for gear in who.gear if gear.malfunction_rate] if who else []
        self._gear.stock(who.id if who else None, fallible)
        if weapon != self._weapon or (who and who.id) != (self._who and self._who.id):
            self._gear.choose(weapon)
            self._rolled = self._chosen = Receipt()
        self._who, self._weapon = who, weapon
        show_if(self, bool(fallible))
        self._show_rate()
        self.follow()

    def start_afresh(self) -> None:
        self._rolled = self._chosen = Receipt()
        self._trait_dice.setValue(0)
        self.follow()

    def follow(self) -> None:
        self._told.setText((self._chosen or self._rolled).words)
        show_if(self._result, bool(self._rolled))
        show_if(self._choosing, bool(self._choices.count()) and not self._chosen)

    def _show_rate(self) -> None:
        if gear := self._gear.gear:
            self._roll_button.setText(f"Roll {gear.malfunction_rate} or more")

    def _roll(self) -> None:
        who, gear, extra = self._who, self._gear.gear, self._trait_dice.value()
        if not who or not gear:
            return
        rate = gear.malfunction_rate
        if not (roll := self._desk.roll(self, lambda dice: roll_malfunction(dice, rate, extra))):
            return
        verdict = f"malfunctions, by {roll.difference}" if roll.difference else "works"
        entry = LogEntry(
            text=f"{who.title}'s {gear.name} {verdict}", working=roll.working, about=(who.id,)
        )
        self._rolled, self._chosen = commit(self._desk.document, "Roll", entry), Receipt()
        self._rolled_for = gear.id
        self._dice.show_dice(highest_marked(roll.faces))
        clear(self._choices)
        for fault in roll.choices:
            choice = button(
                f"{fault.name}: {fault.result(rate)}", partial(self._choose, who, gear, fault)
            )
            choice.setAccessibleName(fault.name)
            self._choices.addWidget(choice)
        self.follow()
        self.changed.emit()

    def _choose(self, who: RustbeltCharacter, gear: Gear, fault: GunMalfunction) -> None:
        backlash = fault.backlash(who, gear)
        damage = self._desk.roll(self, backlash.roll) if fault.hurts else None
        if fault.hurts and not damage:
            return
        result = fault.result(gear.malfunction_rate)
        entry = LogEntry(
            text=f"{who.title}'s {gear.name}: {fault.name}, {result}",
            working=damage.working if damage else "",
            about=(who.id,),
        )
        chosen = commit(self._desk.document, "Malfunction", entry, fault.befall(who.id, gear))
        self._fault, self._chosen = fault, chosen
        self.follow()
        self.changed.emit()
        if damage:
            self.hurt.emit(backlash, damage, chosen)

"""Working out a spell's Power from one of the book's guides."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QListWidget, QWidget

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.power import MOST_POWER, power_guides
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, column, row

LEAVES = {
    "combat": "Casting it will roll its damage.",
    "trance": "Casting it will leave the bonus on the caster, as an Effect.",
}


class PowerHelper(FormDialog):
    def __init__(self, parent: QWidget, spell: Spell) -> None:
        self._keys = list(power_guides())
        self._guides = QListWidget()
        self._guides.setAccessibleName("Guide")
        self._guides.addItems([guide.name for guide in power_guides().values()])
        self._guides.setSpacing(3)
        self._guides.setFixedWidth(19 * GRID)
        self._rule, self._caption = label(wrap=True), label("", "bold")
        self._measure = NumberInput("Measure", 1, MOST_POWER)
        self._specific = QCheckBox("It serves one effect only")
        self._bound = QCheckBox("Evoking a bound spirit: half Power")
        self._result = label("", "title")
        details = column(
            self._rule,
            row(self._caption, self._measure, STRETCH),
            self._specific,
            self._bound,
            STRETCH,
            self._result,
        )
        body = row(self._guides, (details, 1), spacing=2 * GRID)
        super().__init__(parent, "Work out the Power", "Use it", body)
        self.resize(520, 300)
        self._guides.currentRowChanged.connect(self._show_guide)
        for signal in (self._measure.valueChanged, self._specific.toggled, self._bound.toggled):
            signal.connect(self._show_power)
        self._guides.setCurrentRow(self._keys.index(spell.guide or "utility"))

    @property
    def key(self) -> str:
        return self._keys[self._guides.currentRow()]

    @property
    def power(self) -> int:
        return power_guides()[self.key].power(
            self._measure.value(),
            specific=self._specific.isChecked(),
            bound_spirit=self._bound.isChecked(),
        )

    def _show_guide(self) -> None:
        guide = power_guides()[self.key]
        self._rule.setText(f"{guide.rule} {LEAVES.get(self.key, '')}")
        self._caption.setText(guide.measure)
        self._measure.setRange(guide.least, guide.most)
        self._measure.setValue(guide.start)
        show_if(self._specific, bool(guide.times_if_specific))
        self._show_power()

    def _show_power(self) -> None:
        self._result.setText(f"Power {self.power}")


def choose_power(parent: QWidget, spell: Part[Spell]) -> None:
    helper = PowerHelper(parent, spell.value)
    if helper.run():
        spell.update("Change Power", lambda it: replace(it, power=helper.power, guide=helper.key))

"""Counter magic: two spells against each other."""

from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.rustbelt.play import Act, Stranger
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Lingering
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.power import MOST_POWER
from rustbelt_desktop.games.rustbelt.play.rolling import put_in_play
from rustbelt_desktop.games.rustbelt.play.spellwork import counter_magic
from ui.games.rustbelt.spells.casting.play_dialog import PlayDialog
from ui.state.desk import Desk
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import STRETCH, Panel, column, holding, row
from ui.widgets.picker import Picker

OPENING = "If the two effects are opposed, neither happens until one Power has beaten the other."


class _Side(Panel):
    def __init__(
        self, desk: Desk, which: str, magic: Spell | Lingering | None, magician: str | None
    ) -> None:
        campaign = desk.document.shown
        self._stranger = f"The {which.lower()} magician"
        offered = [
            (None, "Another spell"),
            *((it, f"Lingering: {it.title}") for it in campaign.workshop.lingering),
            *((it, it.title) for it in campaign.spells),
        ]
        self._spell = ChoiceInput(f"{which} spell", offered)
        self._magician = Picker(desk, f"{which} magician", rustbelt_cast, self._stranger)
        self._power = NumberInput(f"{which} Power", 0, MOST_POWER, 10, prefix="Power ")
        self._power.setFont(font("numeral"))
        self.casting = QCheckBox("Still casting")
        self.casting.setAccessibleName(f"{which} still casting")
        set_tip(self.casting, "Magic that is finished, and only lingers, cannot be Pushed")
        super().__init__(
            "", row((self._spell, 1), (self._magician, 1)), row(self._power, STRETCH, self.casting)
        )
        self._spell.choose(magic)
        self._magician.choose(magician)
        self._take_spell()
        self._spell.activated.connect(self._take_spell)

    @property
    def act(self) -> Act:
        magic: Spell | Lingering | None = self._spell.chosen
        return Act(
            who=self._magician.chosen,
            stranger=None if self._magician.chosen else Stranger(name=self._stranger),
            does="casts",
            using=magic.spell if isinstance(magic, Lingering) else magic.id if magic else None,
            sustains=magic.id if isinstance(magic, Lingering) else None,
            power=self._power.value(),
        )

    def _take_spell(self) -> None:
        magic: Spell | Lingering | None = self._spell.chosen
        self.casting.setChecked(not isinstance(magic, Lingering))
        if isinstance(magic, Lingering):
            self._power.setValue(magic.power)
            self._magician.choose(magic.caster)
        elif magic:
            self._power.setValue(cost_as_cast(magic, 0).power)
            if magic.known_by and self._magician.chosen is None:
                self._magician.choose(magic.known_by[0])


class CounterDialog(PlayDialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        spell: Spell,
        magician: Bearer,
        against: Lingering | None = None,
    ) -> None:
        super().__init__(parent, desk, "Counter magic")
        self._sides = _Side(desk, "First", spell, magician.id), _Side(desk, "Second", against, None)
        begin = button("Pit them against each other", self._start, primary=True)
        sides = row((self._sides[0], 1), label("against"), (self._sides[1], 1))
        self.open_with(
            label(OPENING, "bold", wrap=True), holding(column(sides, row(begin, STRETCH)))
        )

    def _start(self) -> None:
        first, second = self._sides
        casting = first.casting.isChecked(), second.casting.isChecked()
        play, clash = counter_magic((first.act, second.act), casting)
        self.begin("Counter magic", play.id, put_in_play(play, [clash]))

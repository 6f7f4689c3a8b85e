"""Who casts: one magician, or several whose Performances add."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.campaign.rustbelt.abilities import AVERAGE, HIGHEST_SCORE
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.games.rustbelt.magic.arts import ability_for, layman_ability
from rustbelt_desktop.games.rustbelt.magic.casting import Caster
from rustbelt_desktop.games.rustbelt.performance import Aid, Pool
from ui.games.rustbelt.pickers.pool_picker import PoolPicker
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row

MOST_CASTERS = 13


class _Seat(QWidget):
    """The choice of one caster."""

    def __init__(self, characters: Part[Cast]) -> None:
        super().__init__()
        self.picker = PoolPicker(characters, "Caster")
        self.layman = QCheckBox("A layman")
        self.leave = IconButton("close", "Remove this caster", text="Remove")
        self.rolls: tuple[str | None, str] | None = None
        """Who was last given the spell's Ability, and which. The user may then pick another."""
        set_tip(self.layman, "Unschooled, and following the ritual as written: rolls Thorough")
        self.setLayout(column(self.picker, row(self.layman, STRETCH, self.leave), spacing=2))


class Casters(Panel):
    """Chooses who casts the open spell."""

    changed = Signal()
    seated = Signal(object)
    """The widget of a caster who has joined."""

    def __init__(self, characters: Part[Cast]) -> None:
        self._characters = characters
        self._spell, self._art = Spell(), Art()
        self._seats: list[_Seat] = []
        self._column = column()
        self._score = NumberInput("Caster's Ability", 0, HIGHEST_SCORE, AVERAGE, prefix="Ability ")
        self._dice = NumberInput("Caster's dice", 1, 99, 1, suffix="d10")
        advice = quiet("With a character from the Cast page, you can call on Traits and Psyche.")
        self._anyone = holding(column(row(self._score, self._dice, STRETCH), advice))
        self._add = IconButton("plus", "Add a caster, for group magic", self._seat, text="Group")
        super().__init__("Caster", self._column, self._anyone, actions=(self._add,))
        self._score.valueChanged.connect(self.changed)
        self._dice.valueChanged.connect(self.changed)
        self._seat()

    @property
    def casters(self) -> tuple[Caster, ...]:
        """Someone picked twice casts once."""
        picked = ((seat.picker.pool, seat.picker.character) for seat in self._seats)
        found = {who.id: Caster(pool, who) for pool, who in picked if pool and who}
        extra = Aid("", "", "extra dice", self._dice.value() - 1)
        ability = ability_for(self._spell, self._art).title()
        anyone = Caster(Pool(self._score.value(), (extra,) if extra.dice else (), ability))
        return tuple(found.values()) or (anyone,)

    def show_spell(self, spell: Spell, art: Art) -> None:
        """Without emitting a change. Someone who knows it takes the first seat."""
        first = self._seats[0].picker
        other = (spell.id, spell.known_by) != (self._spell.id, self._spell.known_by)
        self._spell, self._art = spell, art
        with QSignalBlocker(self):
            if other and spell.known_by and first.who.chosen not in spell.known_by:
                first.pick(spell.known_by[0])
            self._settle()

    def _seat(self) -> None:
        seat = _Seat(self._characters)
        taken = {each.picker.who.chosen for each in self._seats}
        able = [it.id for it in self._characters.value if can_roll(it)]
        free = (each for each in (*self._spell.known_by, *able) if each not in taken)
        seat.picker.pick(next(free, None))
        seat.picker.changed.connect(self._settle)
        seat.layman.clicked.connect(self._settle)
        seat.leave.clicked.connect(partial(self._unseat, seat))
        self._seats.append(seat)
        self._column.addWidget(seat)
        self._settle()
        self.seated.emit(seat)

    def _unseat(self, seat: _Seat) -> None:
        self._seats.remove(seat)
        seat.hide()
        seat.deleteLater()
        self._settle()

    def _settle(self) -> None:
        anybody = self._seats[0].picker.character is not None
        for seat in self._seats:
            ability = ability_for(self._spell, self._art, seat.layman.isChecked())
            if seat.rolls != (seat.picker.who.chosen, ability):
                seat.rolls = seat.picker.who.chosen, ability
                seat.picker.ability.choose(ability)
            show_if(seat, anybody)
            show_if(seat.layman, layman_ability(self._art) is not None)
            show_if(seat.leave, len(self._seats) > 1)
        show_if(self._anyone, not anybody)
        self._add.setEnabled(anybody and len(self._seats) < MOST_CASTERS)
        self.changed.emit()

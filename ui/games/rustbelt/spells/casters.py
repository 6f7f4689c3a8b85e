"""Who casts: one magician, or a group whose Performances add. The spell keeps them."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice, zip_longest
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import AVERAGE, HIGHEST_SCORE, AbilityKey
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.spell import MOST_CASTERS, Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.cast import can_roll, rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.arts import ability_for, layman_ability
from rustbelt_desktop.games.rustbelt.magic.describing import title
from rustbelt_desktop.games.rustbelt.magic.group import (
    group_of,
    group_shortfall,
    with_group,
    with_stand_in,
)
from rustbelt_desktop.games.rustbelt.magic.workshop_edits import SPELLS
from rustbelt_desktop.games.rustbelt.performance import Aid, Pool, abilities_of, aids_of, pool_of
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import Hint, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row
from ui.widgets.picker import Offered, Picker
from ui.widgets.tick_list import TickList

if TYPE_CHECKING:
    from rustbelt_desktop.games.rustbelt.magic.casting import Caster

MOST_OFFERED = 100


class _Seat(QWidget):
    """One caster. What they call on is only tried out here, and is forgotten with the spell."""

    def __init__(self, desk: Desk, who: RustbeltCharacter, offered: Offered) -> None:
        super().__init__()
        self.who = who
        self.picker, self.ability = (
            Picker(desk, "Caster", offered, chosen=who.id),
            ChoiceInput("Ability"),
        )
        self.aids, self.layman = TickList(), QCheckBox("A layman")
        self.leave = IconButton("close", "Remove this caster")
        self._calls_on = IconButton("dice", "Show what they can call on", text="Calls on")
        self._calls_on.setCheckable(True)
        self._calls_on.toggled.connect(self.aids.setVisible)
        self._brings = quiet()
        self._turned_to: object = None
        self._shown: object = None
        set_tip(self.layman, "Unschooled, and following the ritual as written: rolls Thorough")
        top = row((self.picker, 1), self.ability, self.leave, spacing=2)
        options = row(self.layman, (self._brings, 9), STRETCH, self._calls_on, spacing=4)
        self.setLayout(column(top, options, self.aids, spacing=2))

    def pool(self, ability: str) -> Pool:
        return pool_of(self.who, ability, self.aids.ticked)

    def show_caster(self, spell: Spell, art: Art, alone: bool) -> None:
        who, layman = self.who, self.who.id in spell.laymen
        ability = ability_for(spell, art, layman)
        things = "; ".join(title(it) for it in spell.components if it.brought_by == who.id)
        shown = who, spell.id, art, ability, layman, alone, things
        if shown == self._shown:
            return
        self._shown = shown
        self._offer(ability, spell.id)
        self.layman.setChecked(layman)
        self._brings.setText(f"Brings: {clip(things, LINE_LIMIT)}")
        show_if(self._brings, bool(things) and not alone)
        show_if(self.layman, layman_ability(art) is not None)
        show_if(self.leave, not alone)
        show_if(self._calls_on, not alone)
        show_if(self.aids, alone or self._calls_on.isChecked())

    def _offer(self, ability: AbilityKey, spell_id: str) -> None:
        abilities = islice(abilities_of(self.who).items(), MOST_OFFERED)
        self.picker.choose(self.who.id)
        self.ability.offer((key, f"{name} {score}") for key, (name, score) in abilities)
        self.aids.offer(
            [(aid.id, aid.name, aid.worth) for aid in islice(aids_of(self.who), MOST_OFFERED)]
        )
        if (spell_id, self.who.id, ability) != self._turned_to:
            self._turned_to = spell_id, self.who.id, ability
            self.ability.choose(ability)

    def forget_choices(self) -> None:
        self.aids.tick(())
        self._calls_on.setChecked(False)
        self._shown = self._turned_to = None


class Casters(Panel):
    """The open spell's group."""

    changed = Signal()
    """A caster rolls something else, though the spell is as it was."""
    seated = Signal(object)
    """The widget of a caster who has joined."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._gesture = desk, Gesture()
        self._spell, self._art = Spell(), Art()
        self._seats: list[_Seat] = []
        self._column, self._too_few = column(), Hint()
        self._score = NumberInput("Caster's Ability", 0, HIGHEST_SCORE, AVERAGE, prefix="Ability ")
        self._dice = NumberInput("Caster's dice", 1, 99, 1, suffix="d10")
        advice = quiet("With a character from the Cast page, you can call on Traits and Psyche.")
        self._anyone = holding(column(row(self._score, self._dice, STRETCH), advice))
        self._needs = NumberInput("Casters needed", 1, MOST_CASTERS, 1, prefix="Needs ")
        set_tip(self._needs, "It cannot be cast by fewer people than this")
        self._add = IconButton("plus", "Add a caster, for group magic", self._join, text="Group")
        actions = self._needs, self._add
        super().__init__("Cast by", self._too_few, self._column, self._anyone, actions=actions)
        self._score.valueChanged.connect(self.changed)
        self._dice.valueChanged.connect(self.changed)
        self._needs.valueChanged.connect(self._need)
        self._needs.editingFinished.connect(self._gesture.end)

    @property
    def group(self) -> list[RustbeltCharacter]:
        return [seat.who for seat in self._seats]

    @property
    def pools(self) -> list[Pool]:
        """What each rolls. With nobody in the cast, there is one caster who has no sheet."""
        return [seat.pool(seat.ability.chosen) for seat in self._seats] or [self._pool_of_anyone()]

    @property
    def uncanny_pools(self) -> list[Pool]:
        return [seat.pool("uncanny") for seat in self._seats] or [self._pool_of_anyone()]

    def casters(self) -> "list[Caster]":
        from rustbelt_desktop.games.rustbelt.magic.casting import Caster

        return [Caster(pool, who) for pool, who in zip_longest(self.pools, self.group)]

    def _pool_of_anyone(self) -> Pool:
        extra = Aid("", "", "extra dice", self._dice.value() - 1)
        ability = ability_for(self._spell, self._art).title()
        return Pool(self._score.value(), (extra,) if extra.dice else (), ability)

    @property
    def _ids(self) -> list[str]:
        return [seat.who.id for seat in self._seats]

    def show_spell(self, campaign: Campaign, spell: Spell, art: Art) -> None:
        group, is_another = group_of(campaign, spell), spell.id != self._spell.id
        self._spell, self._art = spell, art
        for seat in self._seats[len(group) :]:
            seat.hide()
            seat.deleteLater()
        self._seats[len(group) :] = []
        self._seats += [self._new_seat(at, group[at]) for at in range(len(self._seats), len(group))]
        for seat, who in zip(self._seats, group, strict=True):
            seat.who = who  # all of them first, since each picker leaves the others out
        for seat in self._seats:
            if is_another:
                seat.forget_choices()
            seat.show_caster(spell, art, alone=len(group) == 1)
        self._needs.show_value(spell.casters)
        self._too_few.say(group_shortfall(spell, max(1, len(group))))
        show_if(self._anyone, not group)
        self._add.setEnabled(0 < len(group) < MOST_CASTERS)

    def _new_seat(self, at: int, who: RustbeltCharacter) -> _Seat:
        def offered(campaign: Campaign) -> Iterable[RustbeltCharacter]:
            """Nobody can take two seats."""
            others = {each for place, each in enumerate(self._ids) if place != at}
            return (it for it in filter(can_roll, campaign.characters) if it.id not in others)

        seat = _Seat(self._desk, who, offered)
        seat.picker.activated.connect(lambda: self._swap(seat))
        seat.layman.clicked.connect(lambda: self._mark_layman(seat))
        seat.leave.clicked.connect(lambda: self._leave(seat))
        seat.ability.activated.connect(self.changed)
        seat.aids.changed.connect(self.changed)
        self._column.addWidget(seat)
        return seat

    def _change(self, label: str, change: Callable[[Spell], Spell], key: object = None) -> None:
        address = SPELLS.item(self._spell.id)
        merge_key = None if key is None else (address, key)
        self._desk.document.apply(label, address.update(change), merge_key, address=address)

    def _need(self, count: int) -> None:
        change = partial(replace, casters=count)
        self._change("Change casters needed", change, self._gesture.key())

    def _join(self) -> None:
        """Someone who knows the spell comes first, and then someone in the scene."""
        free = [it for it in rustbelt_cast(self._desk.document.shown) if it.id not in self._ids]
        able = [it.id for it in free if not (it.archived or it.dead)]
        if not able:
            self._desk.notice.emit("Everyone in the cast is casting already.")
            return
        group = [*self._ids, min(able, key=lambda each: each not in self._spell.known_by)]
        self._change("Add caster", lambda spell: with_group(spell, group))
        self.seated.emit(self._seats[-1])

    def _leave(self, seat: _Seat) -> None:
        group = [each for each in self._ids if each != seat.who.id]
        self._change("Remove caster", lambda spell: with_group(spell, group))

    def _swap(self, seat: _Seat) -> None:
        group, old, new = self._ids, seat.who.id, seat.picker.chosen
        self._change("Change caster", lambda spell: with_stand_in(spell, group, old, new))

    def _mark_layman(self, seat: _Seat) -> None:
        group = self._ids
        laymen = tuple(it.who.id for it in self._seats if it.layman.isChecked())
        self._change("Change layman", lambda it: replace(with_group(it, group), laymen=laymen))

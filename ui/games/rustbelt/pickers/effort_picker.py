"""A pool, with the Injuries that hinder it and what it costs to act at all."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.strain import Strain, hindering_injuries, strains_of
from rustbelt_desktop.games.rustbelt.task import Effort
from ui.games.rustbelt.pickers.pool_picker import MOST_OFFERED, PoolPicker
from ui.state.part import Part
from ui.widgets.labels import Hint, quiet, show_if
from ui.widgets.layouts import add_to, column
from ui.widgets.tick_list import TickList


class StrainList(QWidget):
    """With `due`, each is ticked until the GM waives it; without, until the GM ticks it."""

    def __init__(self, caption: str, *, due: bool = True) -> None:
        super().__init__()
        self._due = due
        self._strains: list[Strain] = []
        self._flipped: set[str] = set()
        self._ticks = TickList()
        self._ticks.changed.connect(self._note_ticks)
        self.setLayout(column(quiet(caption), self._ticks, spacing=2))
        self.hide()

    @property
    def ticked(self) -> tuple[Strain, ...]:
        return tuple(each for each in self._strains if self._due != (each.id in self._flipped))

    def offer(self, who: RustbeltCharacter | None, fighting: bool, weapon: str | None) -> None:
        strains = strains_of(who, fighting=fighting, weapon=weapon)[:MOST_OFFERED] if who else []
        if strains != self._strains:
            self._strains = strains
            self._ticks.offer([(it.id, it.reason, it.payment.words(who)) for it in strains if who])
            self.reset()
            show_if(self, bool(strains))

    def reset(self, flipped: bool = False) -> None:
        self._flipped = {each.id for each in self._strains if flipped}
        self._ticks.tick([each.id for each in self.ticked])

    def _note_ticks(self) -> None:
        ticked = self._ticks.ticked
        self._flipped = {each.id for each in self._strains if self._due != (each.id in ticked)}


class EffortPicker(PoolPicker):
    """Chooses who rolls, with what, and which strains and Injuries count."""

    def __init__(self, characters: Part[Cast], role: str, *, tiles: bool = False) -> None:
        super().__init__(characters, role, tiles=tiles)
        self._fighting = False
        self._weapon: str | None = None
        self.injuries = TickList()
        self._strains = StrainList("Paid with the roll:")
        self._state = Hint()
        self.body.insertWidget(1, self._state)
        add_to(self.body, self.injuries, self._strains)
        self._show_burdens()
        self.who.changed.connect(self._show_burdens)
        self.injuries.changed.connect(self.changed)

    @property
    def effort(self) -> Effort | None:
        who, pool = self.character, self.pool
        if not who or not pool:
            return None
        ticked = self.injuries.ticked
        injuries = tuple(each for each in who.effects if each.id in ticked)
        return Effort(who, pool, injuries, self._strains.ticked)

    def set_fight(self, fighting: bool, weapon: str | None = None) -> None:
        self._fighting, self._weapon = fighting, weapon
        self._strains.offer(self.character, fighting, weapon)

    def waive_strains(self, waived: bool) -> None:
        self._strains.reset(flipped=waived)

    def untick(self) -> None:
        self.injuries.tick(())
        self._strains.reset()
        self.pick(aids=())

    def _show_burdens(self) -> None:
        who = self.character
        hurts = hindering_injuries(who.effects)[:MOST_OFFERED] if who else []
        self.injuries.offer(
            [(each.id, each.text, f"Hinders by {each.challenge}") for each in hurts]
        )
        self._strains.offer(who, self._fighting, self._weapon)
        if who and who.dead:
            self._state.say("Dead.")
        elif who and who.tracks.in_shock:
            self._state.say("In shock: can act only by a Last Push, which only another can stop.")
        else:
            self._state.say("")
        self.changed.emit()

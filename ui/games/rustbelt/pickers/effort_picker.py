"""A pool, with the Injuries that hinder it and what it costs to act at all."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.strain import Strain, hindering_injuries, strains_of
from rustbelt_desktop.games.rustbelt.task import Effort
from ui.games.rustbelt.pickers.pool_picker import MOST_OFFERED, PoolPicker
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.labels import Hint, quiet, show_if
from ui.widgets.layouts import add_to, column
from ui.widgets.tick_list import TickList


class StrainList(QWidget):
    """Each is ticked until the GM waives it."""

    def __init__(self) -> None:
        super().__init__()
        self._strains: list[Strain] = []
        self._ticks = TickList()
        self.setLayout(column(quiet("Paid with the roll:"), self._ticks, spacing=2))
        self.hide()

    @property
    def ticked(self) -> tuple[Strain, ...]:
        return tuple(each for each in self._strains if each.id in self._ticks.ticked)

    def offer(self, who: RustbeltCharacter | None, fighting: bool) -> None:
        strains = strains_of(who, fighting=fighting)[:MOST_OFFERED] if who else []
        if strains != self._strains:
            self._strains = strains
            self._ticks.offer([(it.id, it.reason, it.payment.words(who)) for it in strains if who])
            self.reset()
            show_if(self, bool(strains))

    def reset(self) -> None:
        self._ticks.tick([each.id for each in self._strains])


class EffortPicker(PoolPicker):
    """Chooses who rolls, with what, and which strains and Injuries count."""

    def __init__(self, desk: Desk, characters: Part[Cast], role: str) -> None:
        super().__init__(desk, characters, role)
        self._fighting = False
        self.injuries = TickList()
        self._strains = StrainList()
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

    def set_fight(self, fighting: bool) -> None:
        self._fighting = fighting
        self._strains.offer(self.character, fighting)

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
        self._strains.offer(who, self._fighting)
        if who and who.dead:
            self._state.say("Dead.")
        elif who and who.tracks.in_shock:
            self._state.say("In shock: can act only by a Last Push, which only another can stop.")
        else:
            self._state.say("")
        self.changed.emit()

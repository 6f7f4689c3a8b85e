"""A drop-down list of gear that goes back to its first item for each new owner."""

from collections.abc import Sequence

from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.model.records import find
from ui.widgets.inputs import ChoiceInput


class GearChoice(ChoiceInput):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._owner: str | None = None
        self._gear: Sequence[Gear] = ()

    @property
    def gear(self) -> Gear | None:
        return find(self._gear, self.chosen)

    def stock(self, owner: str | None, gear: Sequence[Gear]) -> None:
        self._gear = gear
        self.offer((each.id, each.name or "Unnamed") for each in gear)
        if owner != self._owner:
            self._owner = owner
            self.choose(None)

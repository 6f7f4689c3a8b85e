"""What a campaign keeps for this game besides its characters and spells."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.clock import FIRST_MORNING, LATEST
from rustbelt_desktop.campaign.rustbelt.debt import Debt, Hit, Settlement
from rustbelt_desktop.campaign.rustbelt.play import Play
from rustbelt_desktop.campaign.rustbelt.trace import Trace
from rustbelt_desktop.model.records import MANY, Amount, OwnerLink, Record


class Patient(Record, frozen=True, kw_only=True):
    """Someone in shock."""

    who: OwnerLink
    scenes: Amount = 0
    """How many have ended with them untreated."""
    treated: bool = False


class RustbeltRecords(Record, frozen=True, kw_only=True):
    """Play in progress."""

    plays: Annotated[tuple[Play, ...], MANY] = ()
    """Oldest first. One that is settled stays until the next of its kind."""
    hits: Annotated[tuple[Hit, ...], MANY] = ()
    debts: Annotated[tuple[Debt, ...], MANY] = ()
    settled: Annotated[tuple[Settlement, ...], MANY] = ()
    """The latest, oldest first."""
    traces: Annotated[tuple[Trace, ...], MANY] = ()
    """Oldest first."""
    patients: Annotated[tuple[Patient, ...], MANY] = ()
    scene_began: Annotated[int, Meta(ge=0, le=LATEST)] = FIRST_MORNING
    """On the clock. Tolls are counted from then."""

    @property
    def round(self) -> Play | None:
        return next((play for play in self.plays if play.kind == "round"), None)

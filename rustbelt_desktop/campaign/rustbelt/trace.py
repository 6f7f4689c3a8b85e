"""What a result has changed, kept for as long as the result can be corrected."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.clock import LATEST
from rustbelt_desktop.campaign.rustbelt.condition import Effect, Minutes, Tracks, Wound
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.play import Ids
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.campaign.rustbelt.workshop import Lingering
from rustbelt_desktop.model.records import MANY, Amount, Id, OwnerLink, Record

Difference = Annotated[int, Meta(ge=-9999, le=9999)]


class GearChange(Record, frozen=True, kw_only=True):
    """One piece of gear that was made, used, dented or lost."""

    gear: Id
    doses: Difference = 0
    """How many it gained."""
    armor_lost: Amount = 0
    made: bool = False
    lost: Gear | None = None
    """A copy under another id, so that nothing goes on linking to it."""


class EffectChange(Record, frozen=True, kw_only=True):
    """One Effect that began, worsened, ran down or ended."""

    effect: Id
    worse_by: Amount = 0
    wound_was: Wound | None = None
    bonus: Difference = 0
    """What it gained, as a trance does when its spell is cast again."""
    minutes_gone: Minutes = 0
    began: bool = False
    ended: Effect | None = None


class SheetChange(Record, frozen=True, kw_only=True):
    """What happened to one character."""

    who: OwnerLink
    marks: Tracks = Tracks()
    gear: Annotated[tuple[GearChange, ...], MANY] = ()
    effects: Annotated[tuple[EffectChange, ...], MANY] = ()


class Dispelled(Record, frozen=True, kw_only=True):
    """Lingering magic that was countered."""

    was: Id
    magic: Lingering
    """A copy under another id."""


class Trace(Record, frozen=True, kw_only=True):
    """What one payment, or one conflict's outcome, did to the campaign."""

    source: Id
    """The conflict or the hit."""
    sheets: Annotated[tuple[SheetChange, ...], MANY] = ()
    seconds: Annotated[int, Meta(ge=0, le=LATEST)] = 0
    made: Ids = ()
    """Familiars and lingering magic."""
    dispelled: Annotated[tuple[Dispelled, ...], MANY] = ()
    secret_prices: Annotated[tuple[ReservedPrice, ...], MANY] = ()
    """The reserved Prices that were used up."""

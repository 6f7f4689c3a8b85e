"""What a campaign keeps for this game besides its characters."""

from typing import Annotated

from rustbelt_desktop.campaign.hundred_lite.conflict import Conflict
from rustbelt_desktop.campaign.hundred_lite.oracle import Oracle
from rustbelt_desktop.campaign.hundred_lite.rolls import Finding, Hit, ShownRoll
from rustbelt_desktop.model.records import MANY, Record


class HundredLiteRecords(Record, frozen=True, kw_only=True):
    oracle: Oracle = Oracle()
    conflict: Conflict = Conflict()
    faster_damage: bool = False
    hit_locations: bool = False
    last_roll: ShownRoll | None = None
    hits: Annotated[tuple[Hit, ...], MANY] = ()
    findings: Annotated[tuple[Finding, ...], MANY] = ()

"""On-going and composite tasks."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.character import LISTED
from rustbelt_desktop.campaign.c2020.modes import Modes
from rustbelt_desktop.campaign.c2020.setup import (
    MODIFIERS,
    USUAL_TN,
    Claim,
    Difficulty,
    Modifier,
    Source,
)
from rustbelt_desktop.campaign.c2020.traits import OnTrait, Rating
from rustbelt_desktop.campaign.clock import DAY
from rustbelt_desktop.model.records import Entry, Item, Link, Text

MOST_PARTS = 12
LONGEST_TASK = 999 * DAY

Total = Annotated[int, Meta(ge=-99_999, le=99_999)]
Seconds = Annotated[int, Meta(ge=0, le=LONGEST_TASK)]


class TaskPart(OnTrait, frozen=True, kw_only=True):
    """One step of a composite task: what it rolls, and how hard it is."""

    difficulty: Difficulty = USUAL_TN


class Attempt(Item, frozen=True, kw_only=True):
    """One check in a task's chain, with the particulars that the next starts from."""

    part: Link | None = None
    difficulty: Difficulty = USUAL_TN
    circumstances: Annotated[tuple[Modifier, ...], MODIFIERS] = ()
    modes: Modes = Modes()
    claims: Annotated[tuple[Claim, ...], MODIFIERS] = ()
    rating: Rating | None = None
    default: Source | None = None
    facing: Source = ""
    result: Total
    tn: Total
    complicated: bool = False
    doomed: bool = False
    """It failed with no roll, being Panicked with no Default."""


class Task(Entry, frozen=True, kw_only=True):
    """On-going, and composite if it has several parts. Its last check is the prospective result."""

    character: Link
    parts: Annotated[tuple[TaskPart, ...], Meta(max_length=MOST_PARTS)] = ()
    attempts: Annotated[tuple[Attempt, ...], LISTED] = ()
    interrupted: bool = False
    tools: Text = ""
    seconds: Seconds = 0
    """How long it is expected to take; 0 if nobody has said."""
    spent: Seconds = 0

    @property
    def running(self) -> bool:
        return bool(self.attempts) and not self.interrupted

    @property
    def seconds_left(self) -> int:
        return max(0, self.seconds - self.spent)

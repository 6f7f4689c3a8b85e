"""What a campaign keeps for this game besides its characters."""

from collections.abc import Container
from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.character import LISTED
from rustbelt_desktop.campaign.c2020.stats import Amendment
from rustbelt_desktop.campaign.c2020.traits import (
    DEEP_COMPLEXITY,
    Complexity,
    OnTrait,
    Points,
    Rating,
)
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.model.records import MANY, Entry, Item, Link, Record, Text

HIGHEST_TN = 99
USUAL_TN = 9
MOST_MODIFIERS = 20
MOST_PARTS = 12

Difficulty = Annotated[int, Meta(ge=1, le=HIGHEST_TN)]
Total = Annotated[int, Meta(ge=-99_999, le=99_999)]


class RatedRelationship(Relationship, frozen=True, kw_only=True):
    """One Trait that both characters use and improve."""

    rating: Rating = 0
    points: Points = 0
    complexity: Complexity = DEEP_COMPLEXITY

    @property
    def caption(self) -> str:
        return f"{self.name or 'Relationship'} {self.rating}"

    def other_than(self, own_ids: Container[str]) -> str:
        return self.second if self.first in own_ids else self.first


class Modifier(Record, frozen=True, kw_only=True):
    """A number added to a check, with the reason for it."""

    reason: Text = ""
    amount: Amendment = 0


class TaskPart(OnTrait, frozen=True, kw_only=True):
    """One step of a composite task: what it rolls, and how hard it is."""

    difficulty: Difficulty = USUAL_TN


class Attempt(Item, frozen=True, kw_only=True):
    """One check in a task's chain."""

    part: Link | None = None
    difficulty: Difficulty = USUAL_TN
    circumstances: Annotated[tuple[Modifier, ...], Meta(max_length=MOST_MODIFIERS)] = ()
    result: Total
    tn: Total
    complicated: bool = False


class Task(Entry, frozen=True, kw_only=True):
    """On-going, and composite if it has several parts. Its last check is the prospective result."""

    character: Link
    parts: Annotated[tuple[TaskPart, ...], Meta(max_length=MOST_PARTS)] = ()
    attempts: Annotated[tuple[Attempt, ...], LISTED] = ()
    interrupted: bool = False


class C2020Records(Record, frozen=True, kw_only=True):
    relationships: Annotated[tuple[RatedRelationship, ...], MANY] = ()
    tasks: Annotated[tuple[Task, ...], MANY] = ()

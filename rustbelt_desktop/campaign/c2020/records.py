"""What a campaign keeps for this game besides its characters."""

from collections.abc import Container
from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.roll import Roll
from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.campaign.c2020.task import Task
from rustbelt_desktop.campaign.c2020.traits import (
    DEEP_COMPLEXITY,
    Complexity,
    Points,
    Rating,
)
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.model.records import MANY, Link, Record

LAST_ROUND = 9999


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


class Turns(Record, frozen=True, kw_only=True):
    """Who of those in the scene has had the spotlight."""

    round: Annotated[int, Meta(ge=1, le=LAST_ROUND)] = 1
    acting: Link | None = None
    acted: Annotated[tuple[Link, ...], MANY] = ()


class OpenCheck(Record, frozen=True, kw_only=True):
    """A check that has been set up, and not yet rolled."""

    setup: Setup = Setup()
    waiting: Setup | None = None
    """The check that a compel or an inspiration has held up."""


class C2020Records(Record, frozen=True, kw_only=True):
    relationships: Annotated[tuple[RatedRelationship, ...], MANY] = ()
    tasks: Annotated[tuple[Task, ...], MANY] = ()
    last_roll: Roll | None = None
    secret_check: OpenCheck | None = None
    turns: Turns = Turns()

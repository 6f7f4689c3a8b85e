"""The last check, kept whole so that it can be corrected, kept as a task or followed up."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.modes import MOST_EXTRA_DICE
from rustbelt_desktop.campaign.c2020.setup import USUAL_TN, Difficulty, Modifier, Setup
from rustbelt_desktop.campaign.c2020.traits import Rating
from rustbelt_desktop.model.records import MANY, Item, OwnerLink, Text

Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=20)], ...], MANY]


class Roll(Item, frozen=True, kw_only=True):
    """Its id is also that of its Perk trigger, its Practical Experience and its task's Attempt."""

    character: OwnerLink | None = None
    setup: Setup = Setup()
    waiting: Setup | None = None
    """The check that a compel or an inspiration has held up."""
    doing: Text = ""
    trait: Text = ""
    """The name of the Trait rolled."""
    rating: Rating = 0
    difficulty: Difficulty = USUAL_TN
    modifiers: Annotated[tuple[Modifier, ...], MANY] = ()
    chains: Annotated[tuple[Faces, ...], Meta(max_length=MOST_EXTRA_DICE + 1)] = ()
    """For each die, its first face and those that its explosions added."""
    doomed: bool = False
    """It failed with no roll, being Panicked with no Default."""
    kept: bool = False
    """As a task, which can be done once, even if that task has since ended."""
    secret: bool = False

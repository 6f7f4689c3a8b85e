"""What the table has said about a check, by ids and numbers alone."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.modes import Modes
from rustbelt_desktop.campaign.c2020.stats import Amendment
from rustbelt_desktop.campaign.c2020.traits import Rating
from rustbelt_desktop.model.records import Record, Text

HIGHEST_TN = 99
USUAL_TN = 9
MOST_MODIFIERS = 20
MODIFIERS = Meta(max_length=MOST_MODIFIERS)

Difficulty = Annotated[int, Meta(ge=1, le=HIGHEST_TN)]
Source = Annotated[str, Meta(max_length=64)]
"""A Stat's key or an id. It is no link: if what it names is gone, a default stands in."""
Purpose = Literal["check", "compel", "inspiration", "recognition"]
Move = Literal["begin", "continue", "self_interrupt", "next_part", "retry"]
ClaimKind = Literal[
    "support", "assistant", "perk", "gear", "distraction", "equipment", "tactics", "retry", "other"
]


class Modifier(Record, frozen=True, kw_only=True):
    """A number added to a check, with the reason for it."""

    reason: Text = ""
    amount: Amendment = 0


class Claim(Record, frozen=True):
    """A personal modifier that someone asks for."""

    kind: ClaimKind
    source: Source = ""
    """The Trait, the Perk or the gear that it is worked out from."""
    assistant: Source = ""
    reason: Text = ""
    amount: Amendment | None = None
    """Typed, in place of what is worked out."""


class Circumstance(Record, frozen=True):
    """Something in the fiction that makes a check easier or harder."""

    reason: Text = ""
    amount: Amendment = 1
    secret: bool = False


class Setup(Record, frozen=True):
    """What the GM has chosen for a check."""

    character: Source = ""
    trait: Source = ""
    purpose: Purpose = "check"
    rating: Rating | None = None
    """Typed, in place of that of the Trait rolled."""
    difficulty: Difficulty | None = None
    """Typed, in place of the usual one for the purpose."""
    modes: Modes = Modes()
    default: Source | None = None
    """The Trait to Default to: None for the likeliest, and empty if there is none."""
    compel: Source = ""
    facing: Source = ""
    claims: Annotated[tuple[Claim, ...], MODIFIERS] = ()
    circumstances: Annotated[tuple[Circumstance, ...], MODIFIERS] = ()
    gut: Annotated[int, Meta(ge=-1, le=1)] = 0
    task: Source = ""
    move: Move = "begin"
    prepared: Source = ""
    """The scene's check that this is."""

"""What the GM prepares for a scene: Challenges, Prices in reserve and pressure."""

from typing import Literal

from rustbelt_desktop.campaign.rustbelt.abilities import AbilityKey
from rustbelt_desktop.model.records import Amount, Item, Link, Prose

CheckKey = Literal[
    "task", "fight", "carnage", "weirdness", "injury", "endurance", "concentration", "magic", "rust"
]
SpecialForm = Literal["injury", "loss", "time", "danger"]
"""The forms of Price that are not a track, and whose worth the GM judges."""


class Obstacle(Item, frozen=True, kw_only=True):
    """A task that the GM has prepared: its Challenge, and the Danger of Giving."""

    text: Prose = ""
    challenge: Amount = 10
    danger: Prose = ""
    check: CheckKey = "task"
    """In a check against the Rust, the scene's Rust stands in for the Challenge."""
    ability: AbilityKey | None = None


class ReservedPrice(Item, frozen=True, kw_only=True):
    """A special Price, kept up the GM's sleeve."""

    text: Prose = ""
    value: Amount = 5
    form: SpecialForm = "danger"


class Pressure(Item, frozen=True, kw_only=True):
    """A scene leans on this Psyche entry."""

    entry: Link
    how: Prose = ""

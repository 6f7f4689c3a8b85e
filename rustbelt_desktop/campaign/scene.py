"""A scene that the GM has prepared."""

from typing import Annotated, Literal, get_args

from rustbelt_desktop.campaign.hundred_lite.clues import Clue
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, Pressure, ReservedPrice
from rustbelt_desktop.model.records import MANY, Entry, Link, Text

ActKey = Literal["exposition", "conflict", "escalation", "climax", "denouement"]
ACT_KEYS: tuple[ActKey, ...] = get_args(ActKey)


class Scene(Entry, frozen=True, kw_only=True):
    """All of it is the GM's secret, since it stands in a Yarn's `secret_scenes`."""

    act: ActKey = "exposition"
    place: Link | None = None
    present: Annotated[tuple[Link, ...], MANY] = ()
    purpose: Text = ""
    opening: Text = ""
    """Words to read aloud."""
    notes: Text = ""
    pressures: Annotated[tuple[Pressure, ...], MANY] = ()
    obstacles: Annotated[tuple[Obstacle, ...], MANY] = ()
    prices: Annotated[tuple[ReservedPrice, ...], MANY] = ()
    secret_clues: Annotated[tuple[Clue, ...], MANY] = ()
    played: bool = False

"""The scene that is on the Table page."""

from typing import Annotated

from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, ReservedPrice
from rustbelt_desktop.model.records import MANY, Amount, Link, Record, Text


class Stage(Record, frozen=True, kw_only=True):
    title: Text = ""
    present: Annotated[tuple[Link, ...], MANY] = ()
    place: Link | None = None
    scene: Link | None = None
    """The scene of a Yarn that was loaded, if any."""
    rust: Amount | None = None
    """The GM's own figure, in place of the map's."""
    secret_obstacles: Annotated[tuple[Obstacle, ...], MANY] = ()
    secret_prices: Annotated[tuple[ReservedPrice, ...], MANY] = ()

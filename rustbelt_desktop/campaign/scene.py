"""A scene that the GM has prepared."""

from typing import Annotated, Literal, get_args

from rustbelt_desktop.campaign.c2020.scene import C2020Scene
from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.hundred_lite.scene import HundredLiteScene
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, Pressure, ReservedPrice
from rustbelt_desktop.model.records import MANY, Filed, Link, Prose

ActKey = Literal["exposition", "conflict", "escalation", "climax", "denouement"]
ACT_KEYS: tuple[ActKey, ...] = get_args(ActKey)


class Scene(Filed, frozen=True, kw_only=True):
    """All of it is the GM's secret, since it stands in a Yarn's `secret_scenes`."""

    act: ActKey = "exposition"
    place: Link | None = None
    present: Annotated[tuple[Link, ...], MANY] = ()
    purpose: Prose = ""
    opening: Prose = ""
    """Words to read aloud."""
    notes: Prose = ""
    pressures: Annotated[tuple[Pressure, ...], MANY] = ()
    obstacles: Annotated[tuple[Obstacle, ...], MANY] = ()
    prices: Annotated[tuple[ReservedPrice, ...], MANY] = ()
    secret_clues: Annotated[tuple[Clue, ...], MANY] = ()
    hundred_lite: HundredLiteScene = HundredLiteScene()
    c2020: C2020Scene = C2020Scene()
    played: bool = False
    happened: Prose = ""
    """What came of it at the table."""

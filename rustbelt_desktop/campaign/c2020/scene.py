"""What a scene holds for C2020 Redux."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.c2020.modes import CIRCUMSTANCE_CAP
from rustbelt_desktop.campaign.c2020.setup import MODIFIERS, USUAL_TN, Difficulty
from rustbelt_desktop.campaign.c2020.stats import StatKey
from rustbelt_desktop.campaign.c2020.task import Seconds
from rustbelt_desktop.campaign.expected_check import ExpectedCheck
from rustbelt_desktop.model.records import MANY, Item, Record, Text


class PreparedCircumstance(Item, frozen=True, kw_only=True):
    reason: Text = ""
    amount: Annotated[int, Meta(ge=-2 * CIRCUMSTANCE_CAP, le=2 * CIRCUMSTANCE_CAP)] = 1
    unknown: bool = False
    """The characters do not know of it until the roll."""


class SceneCheck(ExpectedCheck, frozen=True, kw_only=True):
    trait: Text = ""
    """Its name, which is looked up on the sheet of whoever rolls."""
    stat: StatKey = "int"
    """Rolled if no Trait is named, and Defaulted to by someone who lacks that Trait."""
    difficulty: Difficulty = USUAL_TN
    circumstances: Annotated[tuple[PreparedCircumstance, ...], MODIFIERS] = ()
    seconds: Seconds = 0
    tools: Text = ""
    """These two go to the task, if the roll is kept as one."""


class C2020Scene(Record, frozen=True, kw_only=True):
    """What the GM has prepared in a scene for this game."""

    checks: Annotated[tuple[SceneCheck, ...], MANY] = ()

"""What a scene holds for Hundred Lite."""

from typing import Annotated

from rustbelt_desktop.campaign.expected_check import ExpectedCheck
from rustbelt_desktop.campaign.hundred_lite.attributes import AttributeKey, Rating
from rustbelt_desktop.campaign.hundred_lite.degrees import Difficulty
from rustbelt_desktop.model.records import MANY, Record, Text


class PreparedCheck(ExpectedCheck, frozen=True, kw_only=True):
    skill: Text = ""
    """The name of a skill or an attribute, which is looked up on the sheet of whoever rolls."""
    attribute: AttributeKey = "body"
    """For someone who lacks that skill."""
    difficulty: Difficulty = "normal"
    opposition: Rating = 0
    """The GM's target in an opposed roll; 0 if the GM does not roll."""


class HundredLiteScene(Record, frozen=True, kw_only=True):
    """What the GM has prepared in a scene for this game."""

    checks: Annotated[tuple[PreparedCheck, ...], MANY] = ()

"""A scene's prepared check, for where its texts cannot be styled or linked."""

from typing import TypeVar

from msgspec.structs import replace

from rustbelt_desktop.campaign.expected_check import ExpectedCheck
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import plain_text

Check = TypeVar("Check", bound=ExpectedCheck)


def in_plain_words(campaign: Campaign, check: Check) -> Check:
    """A copy to show or to log, and never to store."""
    return replace(
        check,
        text=plain_text(campaign, check.text),
        success=plain_text(campaign, check.success),
        failure=plain_text(campaign, check.failure),
    )

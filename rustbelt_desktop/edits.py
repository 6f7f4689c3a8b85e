"""An edit is a pure function from one campaign to the next. These are the commonest pieces."""

from collections.abc import Callable
from functools import reduce

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.address import Address

Edit = Callable[[Campaign], Campaign]
CAMPAIGN: Address[Campaign] = Address()
CHARACTERS = CAMPAIGN.field(lambda it: it.characters)
STAGE = CAMPAIGN.field(lambda it: it.stage)
LOG = CAMPAIGN.field(lambda it: it.log)


def in_one_step(*edits: Edit) -> Edit:
    return lambda campaign: reduce(lambda so_far, edit: edit(so_far), edits, campaign)


def no_change(campaign: Campaign) -> Campaign:
    return campaign

"""The last roll: keeping it, and saying whose it was."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.rolls import ShownRoll
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.hundred_lite.people import person
from rustbelt_desktop.log.rolls import log_roll
from rustbelt_desktop.model.limits import NAME_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip, shorten

LAST_ROLL = CAMPAIGN.field(lambda it: it.hundred_lite.last_roll)


def show_roll(entry: LogEntry, roll: ShownRoll) -> Edit:
    """Log a roll and keep it as the last, with the working of its line."""
    kept = replace(
        roll,
        what=shorten(roll.what, NAME_LIMIT),
        working=clip(entry.working, PARAGRAPH_LIMIT),
        secret_meaning=clip(roll.secret_meaning, PARAGRAPH_LIMIT),
        secret=entry.secret,
    )

    def keep(campaign: Campaign) -> Campaign:
        # A line about several people is a secret while any of them is, and so is its working.
        several = roll.roller is None and any(
            it.secret for it in campaign.characters if it.id in entry.about
        )
        return LAST_ROLL.set(replace(kept, secret=True) if several else kept)(campaign)

    return in_one_step(log_roll(entry, roll.dice), keep)


def roll_title(campaign: Campaign, roll: ShownRoll) -> str:
    """Such as "Ada: Climbing, against Wolf"."""
    roller, rival = person(campaign, roll.roller), person(campaign, roll.against)
    what = f"{roll.what}, against {rival.name}" if rival else roll.what
    return f"{roller.name}: {what}" if roller else what

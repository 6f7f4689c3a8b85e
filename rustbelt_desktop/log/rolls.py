"""Logging a roll, which also puts it on the players' screen."""

from collections.abc import Iterable

from msgspec.structs import replace

from rustbelt_desktop.campaign.die import MOST, Die, most_telling
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.screen import MOST_DICE_SHOWN, LastRoll
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.log.lines import add_to_log

LAST_ROLL = CAMPAIGN.field(lambda it: it.screen.last_roll)


def log_roll(entry: LogEntry, dice: Iterable[Die] = (), of: str | None = None) -> Edit:
    """A roll that is secret, or is made in private, leaves the screen as it is."""
    drawable = [die for die in dice if max(abs(die.face), die.sides) <= MOST]
    shown = most_telling(drawable, MOST_DICE_SHOWN)

    def edit(campaign: Campaign) -> Campaign:
        if entry.secret or campaign.screen.private:
            return add_to_log(replace(entry, secret=True))(campaign)
        last = LastRoll(line=entry.id, of=of, dice=tuple(shown))
        return in_one_step(add_to_log(entry), LAST_ROLL.set(last))(campaign)

    return edit

"""Putting something on the players' screen."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.kinds import Holding

SCREEN = CAMPAIGN.field(lambda it: it.screen)


def show_exhibit(exhibit: Exhibit | None) -> Edit:
    """With None, the screen goes back to the scene. Either way the last roll leaves it."""
    return SCREEN.update(lambda it: replace(it, exhibit=exhibit, last_roll=None))


def roll_in_private(games: Games, private: bool) -> Edit:
    """A roll that is still open when privacy ends stays off the screen."""

    def edit(campaign: Campaign) -> Campaign:
        moments = (game.moment(campaign) for game in games.values())
        withheld = None if private else next((it.key for it in moments if it), None)
        return SCREEN.update(lambda it: replace(it, private=private, withheld=withheld))(campaign)

    return edit


class _Screen(Holding):
    noun, address, searched = "players' screen", SCREEN, False


SCREEN_HOLDING = _Screen()

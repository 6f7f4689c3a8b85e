"""Putting something on the players' screen."""

from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.interface.kinds import Holding

SCREEN = CAMPAIGN.field(lambda it: it.screen)


def show_exhibit(exhibit: Exhibit | None) -> Edit:
    return SCREEN.field(lambda it: it.exhibit).set(exhibit)


class _Screen(Holding):
    noun, address, searched = "players' screen", SCREEN, False


SCREEN_HOLDING = _Screen()

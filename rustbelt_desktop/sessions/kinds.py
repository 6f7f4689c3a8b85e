"""Sessions, as a kind of entry."""

from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.kinds import Holding, Kind


class _Sessions(Kind[Session]):
    key, noun, address = "sessions", "session", CAMPAIGN.field(lambda it: it.sessions)
    searched = False


SESSION_KIND = _Sessions()


class _Known(Holding):
    noun, address = "what the players know", CAMPAIGN.field(lambda it: it.known)
    searched = False


KNOWN_HOLDING = _Known()
SESSION_HOLDINGS = (SESSION_KIND, KNOWN_HOLDING)

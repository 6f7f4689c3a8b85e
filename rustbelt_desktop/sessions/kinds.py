"""Sessions, as a kind of entry."""

from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.kinds import Kind


class _Sessions(Kind[Session]):
    key, noun, address = "sessions", "session", CAMPAIGN.field(lambda it: it.sessions)
    searched = False


SESSION_KIND = _Sessions()

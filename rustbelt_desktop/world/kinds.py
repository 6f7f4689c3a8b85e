"""Notes, as a kind of entry."""

from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.kinds import Holding, Kind


class _Notes(Kind[Note]):
    key, noun, address = "notes", "note", CAMPAIGN.field(lambda it: it.notes)
    searched = False


NOTE_KIND = _Notes()
WORLD_HOLDINGS: tuple[Holding, ...] = (NOTE_KIND,)

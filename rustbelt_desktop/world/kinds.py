"""Notes as a kind of entry, and the situation's board."""

from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.kinds import Holding, Kind

NOTES = CAMPAIGN.field(lambda it: it.notes)


class _Notes(Kind[Note]):
    key, noun, address = "notes", "note", NOTES
    searched = False


NOTE_KIND = _Notes()
WORLD_HOLDINGS: tuple[Holding, ...] = (NOTE_KIND,)


def factions(campaign: Campaign) -> list[Note]:
    return [note for note in campaign.notes if note.is_faction]


def open_threads(campaign: Campaign) -> list[Note]:
    return [note for note in campaign.notes if note.is_open_thread]

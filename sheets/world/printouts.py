"""What can be printed of the World. Importing this does not load ReportLab."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.world.kinds import NOTE_KIND
from sheets.interface.pieces import Chapter
from sheets.interface.printout import Printout

if TYPE_CHECKING:
    from sheets.kit.book import Book


def _write(book: "Book", campaign: Campaign, notes: Sequence[Note]) -> None:
    from sheets.world.notes import write_notes

    write_notes(book, campaign, notes)


NOTES_CHAPTER = Chapter(NOTE_KIND, "The World", _write)


def notes_printout(label: str, ids: Collection[str], title: str, picked: bool = False) -> Printout:
    """Notes that the GM has `picked` are in the players' copy even if they are secret."""

    def write(book: "Book", campaign: Campaign) -> None:
        _write(book, campaign, [note for note in campaign.notes if note.id in ids])

    return Printout(label, write, title, asked_for=ids if picked else ())

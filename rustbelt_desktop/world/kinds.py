"""Notes as a kind of entry, and the situation's board."""

from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.kinds import Holding, Kind
from rustbelt_desktop.rules.kind import HOUSE_RULE_KIND

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile

NOTES = CAMPAIGN.field(lambda it: it.notes)
BOARD = CAMPAIGN.field(lambda it: it.board)


class _Notes(Kind[Note]):
    key, noun, address = "notes", "note", NOTES
    exported = copied = printed_when_named = True

    def picture(self, campaign: Campaign, entry: Note) -> tuple[str, bytes] | None:
        return (".jpg", entry.picture.jpeg) if entry.picture else None

    def write(self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: Note) -> None:
        from rustbelt_desktop.world.markdown import write_note

        write_note(file, campaign, entry)


class _Board(Holding):
    noun, address, markdown_title = "on the board", BOARD, "The situation"

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        from rustbelt_desktop.world.markdown import write_board

        write_board(file, campaign)


NOTE_KIND, BOARD_HOLDING = _Notes(), _Board()
WORLD_HOLDINGS: tuple[Holding, ...] = (NOTE_KIND, BOARD_HOLDING, HOUSE_RULE_KIND)


def factions(campaign: Campaign) -> list[Note]:
    return [note for note in campaign.notes if note.is_faction]


def open_threads(campaign: Campaign) -> list[Note]:
    return [note for note in campaign.notes if note.is_open_thread]

"""The log on paper."""

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.log.lines import log_entries
from sheets.interface.printout import Printout
from sheets.kit.blocks import Text, labelled, page_title, table
from sheets.kit.book import Book
from sheets.kit.layout import Block, Stack
from sheets.kit.options import MM
from sheets.kit.text import BODY, CAPTION, SMALL


def log_printout(label: str, words: str = "") -> Printout:
    """The entries that mention the words, oldest first."""

    def write(book: Book, campaign: Campaign) -> None:
        entries = (entry for entry in log_entries(campaign.log) if entry.mentions(words))
        if rows := [(Text(entry.when, CAPTION), _account(entry)) for entry in entries]:
            book.flow("Log", Stack([page_title("Log", campaign.title), table((), rows, [27 * MM])]))

    return Printout(label, write, "Log")


def _account(entry: LogEntry) -> Block:
    return Stack(
        [
            Text(entry.text, BODY),
            Text(entry.working, CAPTION) if entry.working else None,
            labelled("Secret", entry.secret_working, CAPTION) if entry.secret_working else None,
            labelled("Note", entry.note, SMALL) if entry.note else None,
        ]
    )

"""The log on paper."""

from functools import partial

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.log.lines import by_session
from sheets.interface.printout import Printout
from sheets.kit.blocks import Text, labelled, page_title, subheading, table
from sheets.kit.book import Book
from sheets.kit.layout import Block, Headed, Lazily, Stack
from sheets.kit.options import MM
from sheets.kit.prose import paragraphs
from sheets.kit.text import BODY, CAPTION, SMALL


def log_printout(label: str, words: str = "") -> Printout:
    return Printout(label, partial(write_log, words=words), "Log")


def write_log(book: Book, campaign: Campaign, words: str = "") -> None:
    """The entries that mention the words, oldest first and by session."""
    stretches = []
    for title, entries in by_session(campaign):
        if found := [entry for entry in entries if entry.mentions(words)]:
            rows = table((), Lazily(partial(_row, campaign), found), [27 * MM])
            stretches.append(Headed(subheading(title), rows) if title else rows)
    if stretches:
        book.flow("Log", Stack([page_title("Log", campaign.title), *stretches], 3 * MM))


def _row(campaign: Campaign, entry: LogEntry) -> tuple[Block, Block]:
    account = [
        Text(entry.text, BODY) if entry.text else None,
        Text(entry.working, CAPTION) if entry.working else None,
        labelled("Secret", entry.secret_working, CAPTION) if entry.secret_working else None,
        paragraphs(campaign, entry.note, SMALL, "Note" if entry.text else "")
        if entry.note
        else None,
    ]
    when = f"{entry.when}\nSecret" if entry.secret else entry.when
    return Text(when, CAPTION), Stack(account)

"""Something that can be printed, and the one way that it becomes a PDF."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.secrecy.players import players_campaign
from sheets.kit.options import PrintOptions, Progress

if TYPE_CHECKING:
    from sheets.kit.book import Book


@dataclass(frozen=True, slots=True)
class Printout:
    label: str
    """What the print dialog calls it."""
    write: Callable[["Book", Campaign], None]
    """Takes entries from the campaign that it is handed: for players, that one has no secrets."""
    title: str = ""
    """The PDF's title and suggested file name, if not the label."""
    can_fill: bool = False
    asked_for: Collection[str] = ()
    """The ids of entries that the GM picked out, which players get even if they are secret."""


def make_pdf(
    printout: Printout, campaign: Campaign, options: PrintOptions, progress: Progress | None = None
) -> bytes:
    from sheets.kit.book import Book

    if options.player:
        campaign = players_campaign(campaign, printout.asked_for)
    with Book(printout.title or printout.label, options, progress) as book:
        printout.write(book, campaign)
        return book.finish()

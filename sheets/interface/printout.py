"""Something that can be printed, and the one way that it becomes a PDF."""

from collections.abc import Callable, Collection, Mapping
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
    keeps_secrets: bool = False
    """It is handed the whole campaign even for players, and takes the secrets out itself."""


@dataclass(frozen=True, slots=True)
class Made:
    pdf: bytes
    whole: bool
    """It was not stopped after its first pages."""
    sheets: Collection[str]
    """The ids of the characters whose sheets are in it."""
    anchors: Mapping[str, int]
    """The page, from 1, of each entry and each part of a packet."""


class _Enough(Exception):
    pass


def make_document(
    printout: Printout,
    campaign: Campaign,
    options: PrintOptions,
    progress: Progress | None = None,
    most_pages: int | None = None,
) -> Made:
    from sheets.kit.book import Book

    def turning_to(page: int) -> None:
        if progress:
            progress(page)
        if most_pages and page > most_pages:
            raise _Enough

    if options.player and not printout.keeps_secrets:
        campaign = players_campaign(campaign, printout.asked_for)
    with Book(printout.title or printout.label, options, turning_to) as book:
        whole = True
        try:
            printout.write(book, campaign)
        except _Enough:
            whole = False
        anchors = book.anchors  # before finishing, which gives a page to those never reached
        return Made(book.finish(), whole, book.sheets, anchors)


def make_pdf(
    printout: Printout, campaign: Campaign, options: PrintOptions, progress: Progress | None = None
) -> bytes:
    return make_document(printout, campaign, options, progress).pdf

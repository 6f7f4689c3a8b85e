"""What can be printed of the sessions. Importing this does not load ReportLab."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sessions.kinds import SESSION_KIND
from rustbelt_desktop.sessions.sheet_changes import previous_session
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.interface.pieces import Chapter, Handout, PacketPart
from sheets.interface.printout import Printout

if TYPE_CHECKING:
    from sheets.kit.book import Book


def _write_recaps(book: "Book", campaign: Campaign, sessions: Sequence[Session]) -> None:
    from sheets.sessions.previously import write_story_so_far

    write_story_so_far(book, campaign, sessions)


SESSIONS_CHAPTER = Chapter(SESSION_KIND, "Sessions", _write_recaps)


def session_printouts(campaign: Campaign, chosen: Session | None) -> list[Printout]:
    """With none chosen, what was logged outside any session leads."""

    def write_chosen(book: "Book", campaign: Campaign) -> None:
        from sheets.sessions.journal import write_session

        write_session(book, campaign, find(campaign.sessions, chosen.id) if chosen else None)

    def write_recaps(book: "Book", campaign: Campaign) -> None:
        _write_recaps(book, campaign, campaign.sessions)

    def write_all(book: "Book", campaign: Campaign) -> None:
        from sheets.sessions.journal import write_session

        for session in campaign.sessions:
            write_session(book, campaign, session)

    first = Printout("This journal", write_chosen, chosen.title if chosen else "Journal")
    others = [
        Printout("Every recap", write_recaps, "The story so far"),
        Printout("Every journal", write_all, "Sessions"),
    ]
    return [first, *others] if campaign.sessions else [first]


def _write_known(book: "Book", campaign: Campaign) -> None:
    from sheets.sessions.previously import write_known

    write_known(book, campaign)


KNOWN_PRINTOUT = Printout("What the players know", _write_known)


def tapestry_printout(games: Games, everything: bool = False) -> Printout:
    def write(book: "Book", campaign: Campaign) -> None:
        from sheets.sessions.tapestry import write_tapestry

        write_tapestry(book, games, campaign, everything)

    return Printout("The tapestry", write)


def _previous(contents: PacketContents) -> list[Session]:
    session = previous_session(contents.campaign)
    return [session] if session and (session.recap + session.secret_recap).strip() else []


def _previously(contents: PacketContents) -> Iterator[Handout]:
    from sheets.sessions.previously import write_previously

    for session in _previous(contents):
        yield Handout(partial(write_previously, campaign=contents.campaign, session=session))


PREVIOUSLY_PART = PacketPart(
    "previously",
    "Previously",
    15,
    _previous,
    _previously,
    advice="End a session, and its recap opens the next packet.",
)

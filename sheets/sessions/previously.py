"""Recaps on paper, and what the players know."""

from collections.abc import Iterable

from rustbelt_desktop.campaign.clue import Known
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.model.records import find
from sheets.kit.blocks import Text, page_title, section, subheading, table
from sheets.kit.book import Book
from sheets.kit.layout import Block, Headed, Stack
from sheets.kit.options import MM
from sheets.kit.prose import paragraphs
from sheets.kit.text import CAPTION


def when_played(campaign: Campaign, session: Session) -> str:
    yarn = find(campaign.yarns, session.yarn)
    return " · ".join(filter(None, (yarn.title if yarn else "", session.date)))


def recap_blocks(campaign: Campaign, session: Session) -> list[Block]:
    """In the players' campaign, there is no GM's part."""
    blocks = [paragraphs(campaign, session.recap)] if session.recap.strip() else []
    if session.secret_recap.strip():
        blocks.append(section("For the GM only", paragraphs(campaign, session.secret_recap)))
    return blocks


def write_previously(book: Book, campaign: Campaign, session: Session) -> None:
    """What was learned in that session is in its recap, so only the rest is listed."""
    subtitle = " · ".join(filter(None, (session.title, when_played(campaign, session))))
    rest = [it for it in campaign.known if it.session != session.id and it.text.strip()]
    known = section("Also known", _known_table(campaign, rest)) if rest else None
    blocks = [page_title("Previously", subtitle), *recap_blocks(campaign, session), known]
    book.flow("Previously", Stack(blocks, 2.5 * MM))


def write_story_so_far(book: Book, campaign: Campaign, sessions: Iterable[Session]) -> None:
    recaps = [
        Headed(
            subheading(session.title, when_played(campaign, session)),
            Stack(blocks, 3 * MM),
        )
        for session in sessions
        if (blocks := recap_blocks(campaign, session))
    ]
    if recaps:
        title = "The story so far"
        book.flow(title, Stack([page_title(title, campaign.title), *recaps], 6 * MM))


def write_known(book: Book, campaign: Campaign) -> None:
    if known := [it for it in campaign.known if it.text.strip()]:
        title = "What the players know"
        book.flow(title, Stack([page_title(title, campaign.title), _known_table(campaign, known)]))


def _known_table(campaign: Campaign, known: Iterable[Known]) -> Block:
    titles: dict[str | None, str] = {it.id: it.title for it in campaign.sessions}
    rows = [
        (paragraphs(campaign, it.text), Text(titles.get(it.session, ""), CAPTION)) for it in known
    ]
    return table((), rows, [None, 30 * MM])

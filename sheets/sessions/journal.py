"""A session on paper: its recap, and then its journal, scene by scene."""

from functools import partial

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.log.lines import OUTSIDE_SESSIONS
from rustbelt_desktop.sessions.journal import JournalScene, by_scene, journal_of, scene_title
from sheets.kit.blocks import SUBHEADING, Text, gap, heading, labelled, page_title
from sheets.kit.book import Book
from sheets.kit.layout import Block, Columns, Headed, Lazily, Stack
from sheets.kit.options import MM
from sheets.kit.prose import paragraphs
from sheets.kit.text import CAPTION, SMALL, SMALL_BOLD
from sheets.sessions.previously import recap_blocks, when_played


def write_session(book: Book, campaign: Campaign, session: Session | None) -> None:
    """With None, what was logged outside any session."""
    lines = journal_of(campaign.log, session.id if session else None)
    scenes = [_scene(campaign, scene) for scene in by_scene(lines)]
    title = session.title if session else OUTSIDE_SESSIONS
    blocks = [
        page_title(title, when_played(campaign, session) if session else campaign.title),
        *(recap_blocks(campaign, session) if session else ()),
        Headed(Stack([heading("Journal"), gap(2)]), Stack(scenes, 4 * MM)) if scenes else None,
    ]
    if session or scenes:
        book.flow(title, Stack(blocks, 4 * MM))


def _scene(campaign: Campaign, scene: JournalScene) -> Block:
    lines = Stack(Lazily(partial(_line, campaign), scene.lines), 1.5 * MM)
    if scene.heading is None:
        return lines
    opening = paragraphs(campaign, scene.heading.note) if scene.heading.note else gap(0)
    return Headed(Text(scene_title(scene.heading), SUBHEADING), Stack([opening, lines], 1.5 * MM))


def _line(campaign: Campaign, line: LogEntry) -> Block:
    """The GM's paragraphs stand at the margin, and what the app wrote is set in."""
    secret = "Secret" if line.secret else ""
    if line.kind == "paragraph":
        return paragraphs(campaign, line.note, label=secret)
    style = SMALL_BOLD if line.kind == "oracle" else SMALL
    account = [
        labelled(secret, line.text, style) if secret else Text(line.text, style),
        Text(line.working, CAPTION) if line.working else None,
        labelled("Secret", line.secret_working, CAPTION) if line.secret_working else None,
        paragraphs(campaign, line.note) if line.note else None,
    ]
    return Columns([Text(line.when.partition(" ")[2], CAPTION), Stack(account)], [10 * MM], 2 * MM)

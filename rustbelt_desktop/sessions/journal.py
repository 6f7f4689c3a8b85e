"""A session's share of the log, read as a story and written in."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.log import PAGE_LENGTH, Log, LogEntry, LogPage
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import LOG, STAGE, Edit
from rustbelt_desktop.log.lines import (
    SCENE_PREFIX,
    add_to_log,
    log_entries,
    running_session,
    scene_line,
    story_of,
    with_room,
)


class JournalScene(Struct, frozen=True):
    """The lines from one change of scene to the next."""

    heading: LogEntry | None
    """None for what comes before the first scene."""
    lines: list[LogEntry]


def pages_of(log: Log, session_id: str | None) -> Log:
    """With None, all that was logged outside any session."""
    return tuple(page for page in log if page.session == session_id)


def journal_of(log: Log, session_id: str | None) -> Iterator[LogEntry]:
    """Oldest first."""
    return log_entries(pages_of(log, session_id))


def scene_title(heading: LogEntry) -> str:
    return heading.text.removeprefix(SCENE_PREFIX)


def by_scene(lines: Iterable[LogEntry]) -> list[JournalScene]:
    scenes: list[JournalScene] = []
    for line in lines:
        if line.kind == "scene":
            scenes.append(JournalScene(line, []))
        elif scenes:
            scenes[-1].lines.append(line)
        else:
            scenes.append(JournalScene(None, [line]))
    return scenes


def write_in_journal(session_id: str | None, line: LogEntry, after: str | None = None) -> Edit:
    """After the line that has this id, or else at the end of the session's journal."""

    def insert(log: Log) -> Log:
        log = with_room(log)
        own = [at for at, page in enumerate(log) if page.session == session_id]
        for at in own if after else ():
            ids = [each.id for each in log[at].entries]
            if after in ids:
                return _with_line(log, at, ids.index(after) + 1, line)
        if own and (session_id or own[-1] == len(log) - 1):
            return _with_line(log, own[-1], PAGE_LENGTH, line)
        return (*log, LogPage(entries=(line,), session=session_id))

    return LOG.update(insert)


def _with_line(log: Log, at: int, index: int, line: LogEntry) -> Log:
    page = log[at]
    lines = (*page.entries[:index], line, *page.entries[index:])
    overflow = (
        [LogPage(entries=rest, session=page.session)] if (rest := lines[PAGE_LENGTH:]) else []
    )
    return (*log[:at], replace(page, entries=lines[:PAGE_LENGTH]), *overflow, *log[at + 1 :])


def drop_rolls(session_id: str | None) -> Edit:
    """Its scenes, its paragraphs and any roll with a note stay."""

    def thin(log: Log) -> Log:
        pages = (story_of(page) if page.session == session_id else page for page in log)
        return tuple(page for page in pages if page.entries)

    return LOG.update(thin)


def name_scene(title: str) -> Edit:
    """Give the scene on the Table a title, and with it its heading in the journal.

    A scene that was on the Table, unnamed, as the session began gets its heading here.
    """

    def edit(campaign: Campaign) -> Campaign:
        campaign = STAGE.field(lambda it: it.title).set(title)(campaign)
        session, named = running_session(campaign), scene_line(title, campaign.stage.scene)
        for page in reversed(pages_of(campaign.log, session.id if session else None)):
            for line in reversed(page.entries):
                if line.kind == "scene":
                    stored = LOG.item(page.id).field(lambda it: it.entries).item(line.id)
                    return stored.field(lambda it: it.text).set(named.text)(campaign)
        return add_to_log(named)(campaign) if session else campaign

    return edit

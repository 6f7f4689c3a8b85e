"""Reading the log, and adding to it."""

from collections.abc import Collection, Iterator
from itertools import groupby

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import PAGE_LENGTH, Log, LogEntry, LogPage, length_of
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.edits import LOG, Edit
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.wording import shorten

SCENE_PREFIX = "Scene: "
OUTSIDE_SESSIONS = "Outside any session"
NEARLY_FULL = 0.9


def running_session(campaign: Campaign) -> Session | None:
    last = campaign.sessions[-1] if campaign.sessions else None
    return last if last and last.running else None


def add_to_log(entry: LogEntry) -> Edit:
    """It goes into the journal of the session that is being played, if there is one."""

    def edit(campaign: Campaign) -> Campaign:
        session = running_session(campaign)
        return replace(campaign, log=appended(campaign.log, entry, session.id if session else None))

    return edit


def scene_line(title: str, scene_id: str | None = None) -> LogEntry:
    """The line that heads a scene in the journal."""
    about = (scene_id,) if scene_id else ()
    return LogEntry(
        text=SCENE_PREFIX + (shorten(title, limits.LINE_LIMIT) or "Untitled"),
        kind="scene",
        about=about,
    )


def paragraph(words: str, secret: bool = False) -> LogEntry:
    """The GM's own words, standing among the rolls."""
    return LogEntry(text="", kind="paragraph", note=words[: limits.TEXT_LENGTH], secret=secret)


def appended(log: Log, entry: LogEntry, session_id: str | None = None) -> Log:
    """Texts built from users' own could pass the limit for one field, and are cut to it."""
    texts = ("text", "working", "secret_working")
    entry = replace(entry, **{name: getattr(entry, name)[: limits.TEXT_LENGTH] for name in texts})
    log = with_room(log)
    if log and log[-1].session == session_id and len(log[-1].entries) < PAGE_LENGTH:
        return (*log[:-1], replace(log[-1], entries=(*log[-1].entries, entry)))
    return (*log, LogPage(entries=(entry,), session=session_id))


def with_room(log: Log) -> Log:
    """A full log never stops play: its oldest rolls give way, and the GM's words go last."""
    if len(log) * PAGE_LENGTH < limits.LOG_ENTRIES or length_of(log) < limits.LOG_ENTRIES:
        return log
    for at, page in enumerate(log):
        if (story := story_of(page)) != page:
            return (*log[:at], *([story] if story.entries else []), *log[at + 1 :])
    return log[1:]


def story_of(page: LogPage) -> LogPage:
    """Without the rolls, but for those that the GM has written beside."""
    return replace(page, entries=tuple(it for it in page.entries if it.note or it.kind == "scene"))


def fullness_warning(log: Log) -> str:
    length = length_of(log)
    if length < NEARLY_FULL * limits.LOG_ENTRIES:
        return ""
    return (
        f"The log has {length:,} lines of {limits.LOG_ENTRIES:,}. When it is full, the oldest "
        "rolls give way. You can print old sessions and drop their rolls under Yarns, Sessions."
    )


def log_entries(log: Log) -> Iterator[LogEntry]:
    """Oldest first."""
    for page in log:
        yield from page.entries


def by_session(campaign: Campaign) -> Iterator[tuple[str, list[LogEntry]]]:
    """Each stretch of the log, oldest first, under its session's title if it has one."""
    titles: dict[str | None, str] = {it.id: it.title for it in campaign.sessions}
    between = OUTSIDE_SESSIONS if titles else ""
    for session_id, pages in groupby(campaign.log, lambda page: page.session):
        yield titles.get(session_id, between), list(log_entries(tuple(pages)))


def newest_first(log: Log) -> Iterator[LogEntry]:
    for page in reversed(log):
        yield from reversed(page.entries)


def address_in_log(log: Log, entry_id: str | None) -> tuple[str, str] | None:
    """The ids of the entry's page and of the entry."""
    places = ((page.id, entry.id) for page in reversed(log) for entry in page.entries)
    return next((place for place in places if place[1] == entry_id), None) if entry_id else None


def without_entry(log: Log, entry_id: str) -> Log:
    place = address_in_log(log, entry_id)

    def thinned(page: LogPage) -> LogPage:
        return replace(page, entries=tuple(it for it in page.entries if it.id != entry_id))

    pages = (thinned(page) if place and page.id == place[0] else page for page in log)
    return tuple(page for page in pages if page.entries)


def delete_line(entry_id: str) -> Edit:
    return LOG.update(lambda log: without_entry(log, entry_id))


def mark_lines_about(ids: Collection[str], secret: bool) -> Edit:
    """For lines that have the words of something which is being hidden, or revealed."""

    def marked(page: LogPage) -> LogPage:
        told = {line.id for line in page.entries if any(it in ids for it in line.about)}
        lines = (replace(it, secret=secret) if it.id in told else it for it in page.entries)
        return replace(page, entries=tuple(lines)) if told else page

    return LOG.update(lambda log: tuple(map(marked, log)))

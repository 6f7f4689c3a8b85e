"""Reading the log, and adding to it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import PAGE_LENGTH, Log, LogEntry, LogPage
from rustbelt_desktop.edits import LOG, Edit
from rustbelt_desktop.model import limits


def appended(log: Log, entry: LogEntry) -> Log:
    """Texts built from users' own could pass the limit for one field, and are cut to it."""
    texts = ("text", "working", "secret_working")
    entry = replace(entry, **{name: getattr(entry, name)[: limits.TEXT_LENGTH] for name in texts})
    if log and len(log[-1].entries) < PAGE_LENGTH:
        return (*log[:-1], replace(log[-1], entries=(*log[-1].entries, entry)))
    return (*log, LogPage(entries=(entry,)))


def log_entries(log: Log) -> Iterator[LogEntry]:
    """Oldest first."""
    for page in log:
        yield from page.entries


def newest_first(log: Log) -> Iterator[LogEntry]:
    for page in reversed(log):
        yield from reversed(page.entries)


def address_in_log(log: Log, entry_id: str | None) -> tuple[str, str] | None:
    """The ids of the entry's page and of the entry."""
    places = ((page.id, entry.id) for page in reversed(log) for entry in page.entries)
    return next((place for place in places if place[1] == entry_id), None) if entry_id else None


def without_entry(log: Log, entry_id: str) -> Log:
    pages = (
        replace(page, entries=tuple(it for it in page.entries if it.id != entry_id)) for page in log
    )
    return tuple(
        old if new == old else new for old, new in zip(log, pages, strict=True) if new.entries
    )


def add_to_log(entry: LogEntry) -> Edit:
    return LOG.update(lambda log: appended(log, entry))
